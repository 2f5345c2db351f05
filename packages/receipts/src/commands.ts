// Which commands a receipt names. Nothing here touches the host.
import type { CommandRun, ReceiptFact } from './api.ts'

const MAX_STORED_CHARS = 200
const MAX_LISTED = 20

/** A command that only looks at files says little about whether the work is right. */
const ONLY_LOOKS =
  /^(?:cd|ls|pwd|cat|head|tail|wc|grep|rg|find|tree|sort|which|echo|sed -n|git (?:status|diff|log|show|grep|ls-files))(?:\s|$)/
const SEPARATOR = /&&|\|\||[;|]/

/** Cuts in the middle, because the end of a command can change its exit code, as `|| true` does. */
export function shorten(command: string, max: number): string {
  if (command.length <= max) return command
  const tail = Math.floor(max / 3)
  return `${command.slice(0, max - tail - 1)}…${command.slice(-tail)}`.toWellFormed()
}

/** The form in which a command is stored. */
export const oneLine = (command: string): string =>
  shorten(
    command
      .split('\n')
      .map(line => line.trim())
      .filter(Boolean)
      .join('; '),
    MAX_STORED_CHARS,
  )

export const hasFailed = ({ end }: CommandRun): boolean => end !== undefined && end !== 0

/**
 * Each command once, with how its last run ended, oldest first. `started` comes from the child's log, so a command
 * is named even if its end was never seen.
 */
export function lastRuns(ended: readonly CommandRun[], started: readonly string[] = []): CommandRun[] {
  const endsOf = Map.groupBy(ended, ({ command }) => command)
  const unended = started.filter(command => !endsOf.get(command)?.pop())
  const runs = new Map<string, CommandRun>()
  for (const run of [...ended, ...unended.map(command => ({ command }))]) {
    runs.delete(run.command)
    runs.set(run.command, run)
  }
  return [...runs.values()]
}

/** The latest `count` in their order, where those that only look at files give way to the others. */
export function mostTelling(runs: readonly CommandRun[], count: number): CommandRun[] {
  const onlyLooks = ({ command }: CommandRun): boolean =>
    command.split(SEPARATOR).every(part => ONLY_LOOKS.test(part.trim()))
  const ranked = [...runs.filter(onlyLooks), ...runs.filter(run => !onlyLooks(run))]
  const chosen = new Set(ranked.slice(-count))
  return runs.filter(run => chosen.has(run))
}

export const summaryOf = (runs: readonly CommandRun[]): ReceiptFact['commands'] => ({
  total: runs.length,
  failed: runs.filter(hasFailed).length,
  listed: mostTelling(runs, MAX_LISTED),
})
