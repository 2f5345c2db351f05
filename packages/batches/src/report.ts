// The one result of a batch. Nothing here touches the host.
import type { GroupResult, Json, Outcome, ResultFacts, SubagentTemplates } from '@dsh-subagent-suite/templates-core'
import type { BatchFact } from './api.ts'
import type { Entry } from './files.ts'
import { shorten, textOf } from './items.ts'
import { rank, tellAttempt } from './ranking.ts'

const MAX_LABEL_CHARS = 80
const MAX_FAILURE_CHARS = 400
/** Kept free for the line that says what was left out. */
const FOOTER_CHARS = 60
const MAX_RANKED = 10
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/g

/** One line of the results file. */
export interface Row {
  number: number
  item: Json
  /** `unfinished`: its child was interrupted, and is kept. */
  outcome: Outcome | 'unfinished' | 'not-run'
  text?: string
  value?: Json
  facts?: Partial<ResultFacts>
  notes?: string[]
  tokens?: number
  sessionId?: string
}

export type RowState = Omit<Row, 'number' | 'item'>

/** `open` has the items whose latest run has no entry. */
export function rowsOf(items: readonly Json[], entries: readonly Entry[], open?: ReadonlyMap<number, RowState>): Row[] {
  const latest = new Map(entries.map(({ number, round: _round, ...state }) => [number, state]))
  return items.map((item, index) => {
    const number = index + 1
    return { number, item, ...(open?.get(number) ?? latest.get(number) ?? { outcome: 'not-run' }) }
  })
}

/** A fence that is longer than any run of its character in the texts, so that no answer can pass for a heading or a note. */
function fenceFor(texts: readonly string[]): string {
  const runs = texts.flatMap(text => text.match(/^=+/gm) ?? [])
  return '='.repeat(runs.reduce((longest, run) => Math.max(longest, run.length), 1) + 1)
}

const bodyOf = ({ outcome, text = '' }: Row): string =>
  outcome === 'answered' ? text : shorten(text, MAX_FAILURE_CHARS)

export type SpentBudget = NonNullable<ReturnType<SubagentTemplates['spentBudgetOf']>>

/** Why a run ended before its last item. */
export interface Ending {
  isStopped?: boolean
  spent?: SpentBudget
  hopeless?: string
}

export interface Setting extends Ending {
  /** The batch's. */
  name?: string
  path: string
  maxChars: number
  /** The name of an item whose child was kept, such as one with a worktree to merge. */
  kept?: string
}

function outcomeOf({ isStopped, spent, hopeless }: Ending, hasAnswer: boolean): Omit<GroupResult, 'text'> {
  if (isStopped) return { outcome: 'stopped' }
  if (spent) return { outcome: 'cut-off', limit: spent.name }
  return { outcome: hasAnswer && !hopeless ? 'answered' : 'failed' }
}

const COUNTED_APART: readonly string[] = ['answered', 'stopped', 'unfinished', 'not-run']

/** Counts, then any ranking with its answers, then failures, then answers in item order, for as long as whole ones fit. */
export function reportOf(rows: readonly Row[], { name = '', path, maxChars, kept, ...ending }: Setting): GroupResult {
  const { spent, hopeless } = ending
  const {
    answered = [],
    failed = [],
    stopped = [],
    unfinished = [],
    'not-run': notRun = [],
  } = Object.groupBy(rows, ({ outcome }) => (COUNTED_APART.includes(outcome) ? outcome : 'failed'))
  const counts = [
    `${answered.length} of ${rows.length} answered`,
    failed.length > 0 && `${failed.length} failed`,
    stopped.length > 0 && `${stopped.length} stopped`,
    unfinished.length > 0 && `${unfinished.length} unfinished`,
    notRun.length > 0 && `${notRun.length} not run`,
  ]
  const lines = [
    `${counts.filter(Boolean).join(', ')}. All results: ${path}`,
    hopeless && `Stopped early. ${hopeless}`,
    spent && `The subagents have spent their ${spent.limit} (${spent.name}). The user has to raise it first.`,
    answered.length < rows.length && 'A message to this batch runs the rest again.',
    unfinished.length > 0 && 'Unfinished items keep their work, and go on from there.',
    kept && `To merge or message one item, name it like ${JSON.stringify(kept)}.`,
  ].filter(line => typeof line === 'string')
  const best = rank(name, rows).slice(0, MAX_RANKED)
  const batch: BatchFact = {
    total: rows.length,
    answered: answered.length,
    failed: failed.length,
    ...(stopped.length > 0 && { stopped: stopped.length }),
    unfinished: unfinished.length,
    notRun: notRun.length,
    path,
    ...(hopeless && { stoppedEarly: hopeless }),
    ...(best.length > 0 && { ranking: best }),
  }
  if (best.length > 0) {
    const places = best.map((attempt, at) => `${at + 1}. ${tellAttempt(attempt)}`)
    lines.push('Ranking, passes first and then the smallest change:', ...places)
  }
  const bodyStart = lines.join('\n').length + 1
  const winners = best.flatMap(({ number }) => answered.find(row => row.number === number) ?? [])
  const shown = [...new Set([...winners, ...failed, ...stopped, ...answered])].map(row => ({ row, body: bodyOf(row) }))
  const fence = fenceFor(shown.map(({ body }) => body))
  let room = maxChars - FOOTER_CHARS - lines.join('\n').length - 1
  for (const [index, { row, body }] of shown.entries()) {
    const label = JSON.stringify(shorten(textOf(row.item), MAX_LABEL_CHARS))
    const heading = `${fence} #${row.number} ${label}${row.outcome === 'answered' ? '' : ` ${row.outcome}`}`
    const notes = (row.notes ?? []).map(note => `${fence} [${note.replace(LINE_BREAK, '\n  ')}]`)
    const block = [heading, body, ...notes].filter(Boolean).join('\n')
    if ((room -= block.length + 1) < 0) {
      lines.push(`${fence} ${shown.length - index} more are only in the file.`)
      break
    }
    lines.push(block)
  }
  return { ...outcomeOf(ending, answered.length > 0), text: lines.join('\n'), facts: { batch }, bodyStart }
}
