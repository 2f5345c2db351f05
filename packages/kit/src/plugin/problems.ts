// What the user has to put right. Any plugin reports it here, and the core lists it in its catalogue.
import type { Context } from '@deepseek-ai/cordis'
import { type Disposer, rootOf, sharedSlot, warn } from '@dsh-subagent-suite/host/plugin'

export interface Problem {
  location: string
  /** What happened, and what to do. */
  message: string
  /** While it lasts, no child may start work. */
  blocking?: boolean
}

const PROBLEMS = sharedSlot<Map<string, Problem>>('problems')

const registryOf = (ctx: Context): Map<string, Problem> => PROBLEMS.ensure(rootOf(ctx).fiber, () => new Map())

/** Prints a problem once. It is listed until DSH ends, or the returned function is called. */
export function reportProblem(ctx: Context, problem: Problem): Disposer {
  const problems = registryOf(ctx)
  const line = `${problem.location}: ${problem.message}`
  if (!problems.has(line)) warn(line)
  problems.set(line, problem)
  return () => void problems.delete(line)
}

export const problemsOf = (ctx: Context): Problem[] => [...registryOf(ctx).values()]
