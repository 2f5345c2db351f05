import type { Context } from '@deepseek-ai/cordis'

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

let watched: Context['fiber'] | undefined
let shuttingDown = false

/** A shutdown closes DSH's services all at once. Failures then are expected, so `warn` prints none. */
export function keepQuietAtShutdown(root: Context): void {
  if (watched === root.fiber) return
  watched = root.fiber
  shuttingDown = false
  root.effect(() => () => void (shuttingDown = true))
}

/** Tells the person who started DSH. Its own logger has no printer in the shipped profiles. */
export function warn(message: string, cause?: unknown): void {
  if (shuttingDown) return
  console.warn(`dsh-subagent-suite: ${message}${cause === undefined ? '' : `: ${messageOf(cause)}`}`)
}

/** Lets work go on unattended. DSH exits on an unhandled rejection, so a failure becomes a warning. */
export function inBackground(what: string, work: Promise<unknown>): void {
  work.catch((error: unknown) => warn(`could not ${what}`, error))
}

/** Runs a job now, and turns its error into a warning. DSH would exit on an error in a timer's callback. */
export function contained(what: string, job: () => void): void {
  try {
    job()
  } catch (error) {
    warn(`could not ${what}`, error)
  }
}
