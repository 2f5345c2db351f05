// What a parent is told about one turn.
import type { Note, Outgoing } from '@dsh-subagent-suite/delivery-channel'
import type { Outcome, ResultFacts } from '../api.ts'
import { outcomeOf } from '../children/state.ts'
import type { Turn } from '../children/turn.ts'
import type { FactSheet } from './facts.ts'

export interface Report {
  outcome: Outcome
  /** The outcome in words. It completes `subagent "scout" …`. */
  phrase: string
  text: string
  /** How much of `text` is the suite's lead-in. A card leaves that out, and words the outcome and facts itself. */
  bodyStart?: number
  /** With `cut-off`. */
  limit?: Outgoing['limit']
}

/** A provider's error can be a whole web page. */
const MAX_ERROR_CHARS = 4000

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
  if (turn.given) {
    const { facts: _facts, ...given } = turn.given
    return { ...given, phrase: phraseOf(given.outcome, given.limit) }
  }
  if (!outcome || outcome === 'stopped') return undefined
  const limit = ending.kind === 'limit' && ending.limit !== 'stoppedAbove' ? ending.limit : undefined
  const phrase = phraseOf(outcome, limit)
  const said = paragraphs(...answers, partial)
  const text = outcome === 'answered' ? said : paragraphs(detailOf(turn, outcome), said && `Its text so far:\n${said}`)
  return {
    outcome,
    phrase,
    text,
    ...(text !== said && { bodyStart: text.length - said.length }),
    ...(outcome === 'cut-off' && limit !== 'maxExchanges' && { limit: limit ?? 'maxTokens' }),
  }
}

/** `path` is where all of it can be read. */
export function cut(whole: string, max: number, path: string | undefined): { text: string; note: Note } {
  const text = whole.slice(0, max).replace(/[\uD800-\uDBFF]$/, '')
  const data: ResultFacts['cut'] = { shown: text.length, total: whole.length, ...(path && { path }) }
  const rest = path ? `The whole result is in ${path}` : "The whole result is in the subagent's session."
  return { text, note: { key: 'cut', data, text: `Cut after ${data.shown} of ${data.total} characters. ${rest}` } }
}

/** What the core itself knows of a turn. */
export function addTurnFacts({ add }: FactSheet, turn: Turn, stillWorking: string[]): void {
  const { ending, given } = turn
  for (const [key, data] of Object.entries(given?.facts ?? {})) add(key as keyof ResultFacts, data)
  if (ending.kind === 'error' && outcomeOf(turn) === 'failed')
    add('error', { code: ending.code, message: ending.message.slice(0, MAX_ERROR_CHARS).toWellFormed() })
  const switches = turn.switches.slice(-5).map(([from, to]) => ({ from, to }))
  const moves = switches.map(({ from, to }) => `Its route ${from} failed, so it switched to ${to}.`)
  if (switches.length > 0) add('switches', switches, moves.join(' '))
  const pending = `Its own subagents still work: ${JSON.stringify(stillWorking)}. It reports again after them.`
  if (stillWorking.length > 0) add('stillWorking', stillWorking, pending)
}
