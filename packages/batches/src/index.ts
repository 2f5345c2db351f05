import type { Context } from '@deepseek-ai/cordis'
import { eachAgent } from '@dsh-subagent-suite/kit/agents'
import { requireCore, startFeature, unloadSignal } from '@dsh-subagent-suite/kit/plugin'
import { servePanel } from '@dsh-subagent-suite/kit/web'
import type { Child, ChildFact, Json } from '@dsh-subagent-suite/templates-core'
import { checkItems, hasPlaceholder } from './items.ts'
import { callsOf } from './panel.ts'
import { ID } from './protocol.ts'
import { Runner } from './runner.ts'

export type * from './api.ts'

export const name = 'subagent-batches'

export async function apply(ctx: Context): Promise<void> {
  return startFeature(ctx, { name, needs: ['agents', 'subagentTemplates'], start })
}

const isBatch = (child: Child | undefined): child is Child => child?.group?.option === 'items'

function factsOf(child: Child | undefined): ChildFact[] {
  if (!isBatch(child) || !child.group?.total) return []
  const { done, total, failed } = child.group
  return [{ label: 'items', text: `${done} of ${total} done${failed > 0 ? `, ${failed} failed` : ''}` }]
}

function start(ctx: Context): void {
  const templates = ctx.subagentTemplates
  requireCore(templates, 4)
  const runner = new Runner(templates, unloadSignal(ctx))
  ctx.effect(() =>
    templates.addOption({
      name: 'items',
      schema: {
        type: 'array',
        items: {},
        description: 'Runs prompt once for each, as {{item}} or {{item.field}}. One result.',
      },
      help: 'A list of up to 1,000 strings or objects. One child works on each.',
      translatedHelp: { zh: '最多 1,000 个字符串或对象，每项由一个子代理处理。' },
      only: 'call',
      check: items => checkItems(items as Json[]),
      group: runner,
    }),
  )
  ctx.effect(() => templates.addFacts(factsOf))
  servePanel(ctx, { id: ID, calls: callsOf(ctx, runner), drawnFacts: id => factsOf(templates.child(id)) })

  // A change of an item's own child can finish the item, so look up the whole line of ancestors.
  ctx.on('subagent-templates/change', (id, parentId) => {
    for (let child = templates.child(id) ?? templates.child(parentId); child; child = templates.child(child.parentId)) {
      if (isBatch(child)) runner.advanceSoon(child.id)
    }
  })
  eachAgent(ctx, ({ id }) => {
    for (const batch of templates.descendantsOf(id).filter(isBatch)) runner.advanceSoon(batch.id)
  })
  ctx.on('subagent-templates/removed', removal => (isBatch(removal.child) ? runner.remove(removal) : undefined))
  noteMissingItems(ctx)
}

/** An empty list counts as no list. The call is not refused, because a task about page templates may hold `{{item}}`. */
function noteMissingItems(ctx: Context): void {
  ctx.effect(() =>
    ctx.subagentTemplates.addListener('prepare', -10, ({ request, notes }) => {
      if (!request.groupId && hasPlaceholder(request.prompt))
        notes.push('There were no items, so it is one subagent, and reads {{item}} as it is.')
    }),
  )
}
