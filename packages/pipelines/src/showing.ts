// What the list tool and the panel show of a child that has `after`.
import type { Context } from '@deepseek-ai/cordis'
import { servePanel } from '@dsh-subagent-suite/kit/web'
import type { Child, ChildFact } from '@dsh-subagent-suite/templates-core'
import type { Place } from './api.ts'
import { afterOf } from './record.ts'
import { quoted, tellCause } from './wording.ts'

function placeOf(child: Child | undefined): Place | undefined {
  const after = afterOf(child)
  if (!child || !after) return undefined
  const names = child.waitsFor ?? quoted(after.predecessors.map(({ name }) => name))
  return {
    names,
    waiting: child.waitsFor !== undefined,
    ...(child.skipped !== undefined && { obstacle: after.obstacle }),
  }
}

function factsOf(child: Child | undefined): ChildFact[] {
  const place = placeOf(child)
  if (!place) return []
  if (place.obstacle) return [{ label: 'did not start', text: tellCause(place.obstacle) }]
  return [{ label: place.waiting ? 'waits for' : 'after', text: place.names }]
}

export function show(ctx: Context, id: string): void {
  const templates = ctx.subagentTemplates
  // The core says what a queued child waits for.
  ctx.effect(() => templates.addFacts(child => (child.state === 'queued' && child.waitsFor ? [] : factsOf(child))))
  servePanel(ctx, {
    id,
    rowData: childId => placeOf(templates.child(childId)),
    drawnFacts: childId => factsOf(templates.child(childId)),
  })
}
