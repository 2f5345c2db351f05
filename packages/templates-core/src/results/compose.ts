// Turns a report into what the parent gets: runs the `result` hook, cuts a long text, and adds the facts and notes.
import type { Note } from '@dsh-subagent-suite/delivery-channel'
import { readLogEvents } from '@dsh-subagent-suite/host/log'
import { spill } from '@dsh-subagent-suite/host/tools'
import { finishesWithin, warn } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Json, Outcome, Result, TurnResult } from '../api.ts'
import type { Deps } from '../children/deps.ts'
import type { ChildKind } from '../children/kind.ts'
import { LogSummary } from '../children/log-summary.ts'
import { outcomeOf } from '../children/state.ts'
import { recordOfTurn, type Turn } from '../children/turn.ts'
import { skippedText } from '../children/waiting.ts'
import { FactSheet, factsIn, withinLimit, wordingOf } from './facts.ts'
import { addTurnFacts, cut, PHRASES, type Report, reportOf } from './report.ts'

/** A listener that hangs must not keep a result from its parent. */
const HOOK_PATIENCE_MS = 60_000

interface EndedTurn {
  record: ChildRecord
  turn: Turn
  report: Report
}

/** A report after the `result` hook. */
export interface FullReport extends Report {
  /** The facts, then the plain notes. */
  notes: Note[]
  value?: Json
  quiet?: boolean
}

/** Stores an outcome that a listener gave. Once a turn has failed it stays so, however often the hook runs. */
async function settleOutcome(deps: Deps, { record, turn, report }: EndedTurn, given: Outcome): Promise<Outcome> {
  const { corrected } = deps.store.get(record.id) ?? record
  const before = corrected?.turn === turn.number ? (corrected.outcome as Outcome) : report.outcome
  const hasFailed = before === 'failed' && report.outcome !== 'failed'
  if (hasFailed || given === before || !Object.hasOwn(PHRASES, given)) return before
  await deps.transitions.correctOutcome(record.id, turn.number, given)
  return given
}

async function runResultHook(deps: Deps, ended: EndedTurn): Promise<FullReport> {
  const { record, turn, report } = ended
  const { id } = record
  const { registry } = deps
  const sheet = new FactSheet()
  const working = registry.childrenOf(id).filter(each => each.busy || each.reporting)
  addTurnFacts(
    sheet,
    turn,
    working.map(({ name }) => name),
  )
  const result: Result = {
    child: registry.view(deps.store.get(id) ?? record),
    turn: turn.number,
    ...recordOfTurn(deps, turn),
    outcome: report.outcome,
    text: report.text,
    get facts() {
      return factsIn(sheet.notes)
    },
    addFact: sheet.add,
    notes: [],
  }
  if (!(await finishesWithin(deps.hooks.run('result', result), HOOK_PATIENCE_MS))) {
    warn(`a listener of subagent-templates/result took too long, so the result of subagent ${id} goes without it`)
  }
  const lacking = result.outcome === 'answered' && record.requiredFacts?.find(key => !(key in result.facts))
  if (lacking) result.notes.push(`Its ${lacking} has no verdict, because the plugin for that is not loaded or failed.`)
  const outcome = await settleOutcome(deps, ended, lacking ? 'failed' : result.outcome)
  const text = typeof result.text === 'string' ? result.text : report.text
  return {
    ...report,
    ...(outcome !== report.outcome && { outcome, phrase: PHRASES[outcome], limit: undefined }),
    ...(text !== report.text && { text, bodyStart: undefined }),
    ...(result.value !== undefined && { value: result.value }),
    ...(result.quiet === true && outcome === 'answered' && { quiet: true }),
    notes: [...sheet.notes, ...result.notes.map(note => ({ text: String(note) }))],
  }
}

/** The last result as a program reads it, which is never cut. `omit` names facts to leave out. */
export async function lastResultOf(
  deps: Deps,
  kind: ChildKind,
  record: ChildRecord,
  omit: readonly string[] = [],
): Promise<TurnResult | undefined> {
  const reason = record.waiting?.skipped
  if (reason !== undefined)
    return { outcome: 'failed', text: skippedText(reason), facts: { skipped: { reason } }, notes: [] }
  const turn = await kind.lastTurnOf(record)
  if (!turn) return undefined
  const report = reportOf(turn)
  if (!report) return outcomeOf(turn) && { turn: turn.number, outcome: 'stopped', text: '', facts: {}, notes: [] }
  const { outcome, text, value, notes: all } = await runResultHook(deps, { record, turn, report })
  const notes = all.filter(({ key }) => key === undefined || !omit.includes(key))
  return {
    turn: turn.number,
    outcome,
    text,
    facts: factsIn(notes),
    notes: wordingOf(notes),
    ...(value !== undefined && { value }),
    ...(recordOfTurn(deps, turn).awaitsAnswer && { awaitsAnswer: true }),
  }
}

export async function turnTextsOf({ ctx }: Deps, id: string): Promise<string[]> {
  const turns = new LogSummary().applyAll((await readLogEvents(ctx, id)) ?? [])
  return turns.flatMap(turn => reportOf(turn)?.text ?? [])
}

/** The result as the parent's model reads it. */
export async function compose(deps: Deps, ended: EndedTurn): Promise<FullReport> {
  const whole = await runResultHook(deps, ended)
  const notes = withinLimit(whole.notes)
  const { maxResultChars } = deps.config()
  if (whole.text.length <= maxResultChars) return { ...whole, notes }
  const path = await spill(deps.ctx, deps.lineage.ownerOf(ended.record), whole.text).catch(() => undefined)
  const { text, note } = cut(whole.text, maxResultChars, path)
  return { ...whole, text, notes: [note, ...notes] }
}
