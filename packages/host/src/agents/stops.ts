// Hearing a stop, and keeping a stopped agent from starting again.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent, Disposer, UserMessage } from '../dsh.ts'
import { endingOf } from '../log/endings.ts'
import { isFromUser } from '../log/messages.ts'
import { PATCHES } from '../patches/index.ts'
import { together } from '../plugin/context.ts'
import { contained } from '../plugin/warnings.ts'

export interface StopListener {
  /** Somebody asked to stop the agent. It comes for an idle agent too, whose log shows nothing. */
  stopped(): void
  /** The user wrote to the agent. It comes before the message is in the inbox. */
  userWrote(): void
  /** While this is true, a message reaches the inbox but starts no turn. */
  isHeld(): boolean
}

/** A stop pauses a goal, so a goal's next round means that the user has resumed it. */
const isUsersAct = (message: UserMessage): boolean => isFromUser(message) || (message.source.kind as string) === 'goal'

export function watchStops(agent: Agent, listener: StopListener): Disposer {
  const controls = PATCHES.agentControls.use(agent)
  return together(
    controls?.cancel((stock, reason, options) => {
      stock(reason, options)
      if (endingOf({ kind: 'aborted', reason }).kind !== 'stopped') return
      contained(`stop the subagents of session ${agent.id}`, () => listener.stopped())
    }),
    controls?.send((stock, message, target, wakeup) => {
      if (isUsersAct(message)) contained(`resume session ${agent.id}`, () => listener.userWrote())
      stock(message, target, wakeup && !listener.isHeld())
    }),
  )
}

/** Calls back at the last moment before any agent's model request. A turn that is stopped there sends none. */
export function beforeSending(ctx: Context, listener: (agent: Agent) => void): void {
  ctx.on('agent/request', async ({ agent }, next) => {
    const config = await next()
    listener(agent)
    return config
  })
}
