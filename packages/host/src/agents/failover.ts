// Moves a request that failed to another route, without ending its turn.
import { type LlmCallConfig, LlmError } from '@deepseek-ai/dsh-llm'
import type { Agent, Disposer, Route } from '../dsh.ts'
import { onLogEventOf } from '../log/read.ts'
import { moveNote } from '../log/step-notes.ts'
import type { NewerAgent } from '../newer.ts'
import { together } from '../plugin/context.ts'
import { failureOf, type RequestFailure } from './failures.ts'
import { isSameModel, routeOf } from './routes.ts'
import { skipStep } from './skip-step.ts'

export interface FailedAttempt {
  failure: RequestFailure
  route: Route
  /** Where each failed attempt of this step went, this one included. */
  failed: readonly Route[]
}

/** `stay` leaves it to DSH's own retries. If those fail too, `why` opens the turn's error. */
export type Recovery = { kind: 'move'; route: Route } | { kind: 'stay'; why?: string }

export interface FailoverPolicy {
  /** Undefined if the route is not at fault. The attempt then does not count as failed. */
  recover(attempt: FailedAttempt): Promise<Recovery | undefined>
  /** A route that had failed in this step has answered after all. */
  recovered(route: Route): void
}

/** The tools of earlier steps have run and are logged, so trying this step's request again repeats none. */
export function failOver(agent: Agent & NewerAgent, policy: FailoverPolicy): Disposer {
  let failed: Route[] = []
  /** Where this step's next attempt goes. */
  let movedTo: Route | undefined
  /** The next step is a retry of this one on another route, so it keeps the list of failed routes. */
  let movesByStep = false

  function move(from: Route, to: Route): void {
    if (!agent.model) return void (movedTo = to)
    // From DSH 0.2.2 a retry cannot leave its step's route. So the retry is skipped, and a new step is the attempt.
    movesByStep = true
    skipStep(agent, moveNote(from))
    agent.model.select(to)
  }

  // Ahead of DSH's retries, and of the web host, which sends every retry where the step began.
  const first = { prepend: true }
  const listeners = [
    agent.ctx.on(
      'agent/request-error',
      async ({ failure, signal }, next) => {
        if (signal.aborted) return next()
        const route = routeOf(agent)
        const recovery = await policy.recover({ route, failure: failureOf(failure), failed: [...failed, route] })
        if (!recovery) return next()
        failed.push(route)
        if (signal.aborted) return next()
        if (recovery.kind === 'move') {
          move(route, recovery.route)
          return { kind: 'retry' }
        }
        const action = await next()
        if (action || signal.aborted || !recovery.why) return action
        throw new LlmError(`${recovery.why} ${failure.message}`, failure.code, failure)
      },
      first,
    ),
    agent.ctx.on(
      'agent/request',
      async (_, next) => {
        const proposed = await next()
        if (!movedTo) return proposed
        const { reasoningEffort: _effort, ...config } = proposed
        return { ...config, ...movedTo } as LlmCallConfig
      },
      first,
    ),
    onLogEventOf(agent, event => {
      if (event.kind === 'reply' && !event.interrupted) {
        const answered = routeOf(agent)
        if (failed.some(route => isSameModel(route, answered))) policy.recovered(answered)
      }
      // From the next step on, DSH follows the logged route by itself, unless the user picks another.
      if (event.kind === 'step-start') [failed, movedTo] = [movesByStep ? failed : [], undefined]
      if (event.kind === 'step-start' || event.kind === 'turn-end') movesByStep = false
    }),
  ]
  return together(...listeners)
}
