import type { Context } from '@deepseek-ai/cordis'
import { onCommandEnd } from '@dsh-subagent-suite/kit/agents'
import { type Bill, onBill } from '@dsh-subagent-suite/kit/models'
import { emitSafely } from '@dsh-subagent-suite/kit/plugin'
import { nativeRootOf } from '@dsh-subagent-suite/kit/unstable'
import type { Activity, Child, SubagentTemplates } from '@dsh-subagent-suite/templates-core'
import type { LiveActivity, Phase } from './api.ts'
import type { Books } from './books.ts'
import { type CallSummary, summarizeCall } from './calls.ts'
import { oneLine } from './commands.ts'

/** A child that is busy now. */
interface Busy {
  phase?: Phase
  thinkingSince: number
  /** Its turn is open with no step, as while its check runs. */
  isBetweenSteps?: boolean
  calls: Map<string, CallSummary & { tool: string; since: number }>
}

function phaseOf({ state, asking }: Child, busy: Busy | undefined): Phase | undefined {
  if (state === 'queued') return 'queued'
  if (state !== 'working' && state !== 'needs-user') return undefined
  return state === 'needs-user' || asking || busy?.calls.values().some(({ waits }) => waits) ? 'waiting' : 'working'
}

/** Enters what every descendant does and spends, as it happens. */
export class Recorder {
  readonly #ctx: Context
  readonly #templates: SubagentTemplates
  readonly #books: Books
  readonly #busy = new Map<string, Busy>()

  constructor(ctx: Context, books: Books) {
    this.#ctx = ctx
    this.#templates = ctx.subagentTemplates
    this.#books = books
    onBill(
      ctx,
      id => books.topOf(id) !== id,
      bill => this.#bill(bill),
    )
    onCommandEnd(ctx, ({ sessionId: id, command, end }) => {
      if (this.#templates.child(id)) books.add(id, { kind: 'ran', command: oneLine(command), end })
    })
    ctx.on('subagent-templates/change', id => this.#look(id))
    ctx.on('subagent-templates/activity', (id, activity) => this.#follow(id, activity))
  }

  activityOf(id: string): LiveActivity | undefined {
    const busy = this.#busy.get(id)
    if (!busy || busy.isBetweenSteps || busy.phase === 'queued' || this.#templates.child(id)?.group) return undefined
    const { tool, subject, since = busy.thinkingSince } = [...busy.calls.values()].at(-1) ?? {}
    return { ...(tool && { tool }), ...(subject && { subject }), since }
  }

  #bill({ sessionId: id, route, usage, isStep }: Bill): void {
    const parentId = nativeRootOf(this.#ctx, id)
    const native = parentId !== id || undefined
    if (native) this.#join(id, { parentId, name: '', native })
    this.#books.add(id, { kind: 'request', ...route, tokens: usage, isStep, native })
  }

  #join(id: string, who: { parentId: string; name: string; native?: boolean }): void {
    if (this.#books.ledgerOf(this.#books.topOf(id)).entriesOf(id).length === 0)
      this.#books.add(id, { kind: 'joined', ...who })
  }

  #look(id: string): void {
    const child = this.#templates.child(id)
    const busy = this.#busy.get(id)
    const phase = child && phaseOf(child, busy)
    if (phase === busy?.phase) return
    if (phase) this.#busy.set(id, { thinkingSince: Date.now(), calls: new Map(), ...busy, phase })
    else this.#busy.delete(id)
    if (!child) return
    this.#join(id, { parentId: child.parentId, name: child.name })
    if (!busy) this.#closeLeftSpan(id)
    this.#books.add(id, { kind: 'phase', phase })
  }

  /** The time between a crash and the next turn was not spent working. */
  #closeLeftSpan(id: string): void {
    const entries = this.#books
      .ledgerOf(this.#books.topOf(id))
      .entriesOf(id)
      .filter(({ kind }) => kind !== 'result')
    if (entries.findLast(entry => entry.kind === 'phase')?.phase)
      this.#books.add(id, { kind: 'phase' }, entries.at(-1)?.at)
  }

  #follow(id: string, activity: Activity): void {
    this.#look(id)
    const busy = this.#busy.get(id)
    if (!busy) return
    busy.isBetweenSteps = activity.kind === 'step-end'
    if (busy.isBetweenSteps) return
    busy.thinkingSince = Date.now()
    if (activity.kind === 'call-start') {
      busy.calls.set(activity.callId, {
        tool: activity.tool,
        since: Date.now(),
        ...summarizeCall(activity.tool, activity.args),
      })
    } else if (activity.kind === 'call-end') {
      const file = busy.calls.get(activity.callId)?.writes
      busy.calls.delete(activity.callId)
      if (file && !activity.failed) this.#books.add(id, { kind: 'wrote', file })
    }
    this.#look(id)
    emitSafely(this.#ctx, 'subagent-receipts/change', this.#books.topOf(id))
  }
}
