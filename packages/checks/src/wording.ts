// What the models are told.
import type { CheckFact, Failure, Stage, TestChange } from './api.ts'
import { lastLines, type Room, shorten } from './output.ts'
import { MAX_ROUNDS } from './policy.ts'
import type { FailedRun } from './run.ts'

const MAX_COMMAND_CHARS = 200
const MAX_NAMED = 8

/** The child has to find the cause. The parent only decides what happens next. */
const CHILDS_ROOM: Room = { lines: 120, chars: 8000 }
export const PARENTS_ROOM: Room = { lines: 20, chars: 1500 }
/** A batch's one result is shared by all its items. */
const ITEMS_LINES = 5

/** JSON leaves these line breaks as they are. */
const RARE_BREAKS = /[\u0085\u2028\u2029]/g

export const quote = (text: string): string =>
  JSON.stringify(shorten(text, MAX_COMMAND_CHARS)).replace(RARE_BREAKS, ' ')

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ')

const ENDS = { timeout: 'ran out of time', killed: 'was killed' }

const tellEnd = (end: Failure['end']): string => (typeof end === 'number' ? `exited with ${end}` : ENDS[end])

/** Each line is marked, because the child's code wrote it, and it must not pass for the suite's or the parent's. */
const tellOutput = (output: string, lines = Infinity): string =>
  output === '' ? 'It printed nothing.' : ['Its last lines:', ...output.split('\n').slice(-lines)].join('\n| ')

const tellChange = ({ path, status, duringRepair }: TestChange): string =>
  `${quote(path)} (${status}${duringRepair ? ' after the check failed' : ''})`

function tellChangedTests({ total, listed, incomplete }: CheckFact['changedTests']): string {
  const named = listed.slice(0, MAX_NAMED).map(tellChange)
  const more = total > named.length ? ` and ${total - named.length} more` : ''
  return sentences(
    total > 0 && `Tests or their config changed: ${named.join(', ')}${more}.`,
    incomplete && 'Not all changes to tests could be seen.',
  )
}

const tellBefore = (failedBefore: boolean | undefined): string | false =>
  failedBefore !== undefined && (failedBefore ? 'It already failed before this work.' : 'It passed before this work.')

export const briefing = (command: string): string =>
  `When you answer, this check of your work is run in your folder, and your parent is told its result: ${JSON.stringify(command)}`

export const askToRepair = (
  command: string,
  failed: FailedRun,
  { rounds, failedBefore }: Pick<CheckFact, 'rounds' | 'failedBefore'>,
): string =>
  [
    sentences(
      `The check of your work failed, in round ${rounds} of ${MAX_ROUNDS}: ${quote(command)} ${tellEnd(failed.end)}.`,
      tellBefore(failedBefore),
      tellOutput(lastLines(failed, CHILDS_ROOM)),
    ),
    sentences(
      'Fix the cause, and answer again. Do not weaken the tests: changes to them are reported.',
      'If it cannot be done, or is no part of your task, call no tool and say why.',
      'Your earlier answer is kept, so add only what is new.',
    ),
  ].join('\n\n')

function headlineOf({ command, status, rounds, failure, problem }: CheckFact): string {
  const name = quote(command)
  if (status === 'passed') return `Check passed in round ${rounds}: ${name}.`
  if (failure) return `Check failed in round ${rounds}: ${name} ${tellEnd(failure.end)}.`
  if (status === 'pending') return `Not checked yet: ${name} runs when it reports again.`
  return problem === undefined
    ? `Not checked: its turn ended before ${name} had tested this work.`
    : `Not checked: ${name} could not be run: ${JSON.stringify(problem)}.`
}

export const tellVerdict = (fact: CheckFact, { isItem }: { isItem: boolean }): string =>
  sentences(
    headlineOf(fact),
    fact.gaveUp && 'The subagent then gave up.',
    tellBefore(fact.failedBefore),
    tellChangedTests(fact.changedTests),
    fact.failure && tellOutput(fact.failure.output, isItem ? ITEMS_LINES : Infinity),
  )

export const tellMergeVerdict = ({
  command,
  failure,
  failedBefore,
  changedTests,
}: Pick<CheckFact, 'command' | 'failure' | 'failedBefore' | 'changedTests'>): string =>
  sentences(
    failure
      ? `Check failed on your files with this work: ${quote(command)} ${tellEnd(failure.end)}.`
      : `Check passed on your files with this work: ${quote(command)}.`,
    tellBefore(failedBefore),
    tellChangedTests(changedTests),
    failure && tellOutput(failure.output),
  )

/** For `list_subagents`. */
export const STAGES: Record<Stage, string> = {
  due: 'due',
  checking: 'running',
  repairing: 'failed, and being repaired',
  pending: 'due',
  passed: 'passed',
  failed: 'failed',
  unchecked: 'not checked',
}
