// What a parent is told about one turn. Nothing here touches the host.
import type { Outgoing } from '@dsh-subagent-suite/delivery-channel'
import type { Json, Outcome } from '../api.ts'
import { outcomeOf } from '../children/state.ts'
import type { Turn } from '../children/turn.ts'

export interface Report {
  outcome: Outcome
  /** The outcome in words. It completes `subagent "scout" …`. */
  phrase: string
  text: string
  /** `text` without what plugins added, and those additions. Programs get them apart. */
  output?: string
  notes?: string[]
  value?: Json
  /** With `cut-off`. */
  limit?: Outgoing['limit']
}

export const PHRASES: Record<Outcome, string> = {
  answered: 'answered',
  'no-text': 'finished with no text',
  'cut-off': 'was cut off at its token limit',
  failed: 'failed',
  refused: 'was refused by a hook or policy',
  died: 'died with the host before it finished',
  stopped: 'was stopped',
}

const AT_LIMIT: Record<string, string> = {
  maxSteps: 'was cut off at its step limit (maxSteps)',
  maxMinutes: 'was cut off at its time limit (maxMinutes)',
  maxRepeats: 'was cut off for repeating a call that fails (maxRepeats)',
  maxTreeTokens: "was cut off at its tree's token limit (maxTreeTokens)",
  maxExchanges: 'was cut off at the limit of exchanges with you (maxExchanges)',
}

const phraseOf = (outcome: Outcome, limit: string | undefined): string =>
  limit ? (AT_LIMIT[limit] ?? `was cut off at its tree's limit (${limit})`) : PHRASES[outcome]

const paragraphs = (...parts: string[]): string => parts.filter(part => part !== '').join('\n\n')

function detailOf({ ending }: Turn, outcome: Outcome): string {
  if (outcome === 'died') return 'A message to it resumes the work.'
  return outcome === 'failed' && ending.kind === 'error' ? `${ending.code}: ${ending.message}` : ''
}

/** Undefined for a turn that reports nothing. */
export function reportOf(turn: Turn): Report | undefined {
  const { ending, answers, partial } = turn
  const outcome = outcomeOf(turn)
  if (turn.given) return { ...turn.given, phrase: phraseOf(turn.given.outcome, turn.given.limit) }
  if (!outcome || outcome === 'stopped') return undefined
  const limit = ending.kind === 'limit' && ending.limit !== 'stoppedAbove' ? ending.limit : undefined
  const phrase = phraseOf(outcome, limit)
  const said = paragraphs(...answers, partial)
  const text = outcome === 'answered' ? said : paragraphs(detailOf(turn, outcome), said && `Its text so far:\n${said}`)
  return {
    outcome,
    phrase,
    text,
    ...(outcome === 'cut-off' && limit !== 'maxExchanges' && { limit: limit ?? 'maxTokens' }),
  }
}

/** `whole` says where all of it can be read. */
export function cut(text: string, max: number, whole: string | undefined): string {
  const start = text.slice(0, max).replace(/[\uD800-\uDBFF]$/, '')
  const rest = whole ? `The whole result is in ${whole}` : "The whole result is in the subagent's session."
  return `${start}\n\n[Cut after ${start.length} of ${text.length} characters. ${rest}]`
}

/** What the core has to say under a result, which the child's own words may not. */
export function notesOn({ switches }: Turn, stillWorking: readonly string[]): string[] {
  const moves = switches.slice(-5).map(([from, to]) => `Its route ${from} failed, so it switched to ${to}.`)
  const pending = `Its own subagents still work: ${JSON.stringify(stillWorking)}. It reports again after them.`
  return stillWorking.length > 0 ? [...moves, pending] : moves
}

export const withNotes = (text: string, notes: readonly string[]): string =>
  paragraphs(text, ...notes.map(note => `[${note}]`))
