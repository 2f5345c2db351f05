// Closes an idle agent to free its memory, so that no page can tell and no message is lost.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent, SessionEvent, UserMessage } from '../dsh.ts'
import { onChoice, restoreChoices } from '../log/choices.ts'
import { canReopen } from '../newer.ts'
import { PATCHES } from '../patches/index.ts'
import { together } from '../plugin/context.ts'
import { inBackground } from '../plugin/warnings.ts'
import { closeAgent, CLOSING, listedAgent, openAgent } from './lifetime.ts'

export const canCloseIdle = (ctx: Context): boolean =>
  canReopen(ctx) && PATCHES.quietClose.check(ctx) && PATCHES.stagedFiles.check(ctx)

interface Owner {
  /** Whether the message's sender will try again. */
  isResent(this: void, message: UserMessage): boolean
  isDeleted(this: void): boolean
}

/**
 * DSH lists the agent until it has closed, and would lose a message or a choice of the user's that came meanwhile.
 * Either opens the session again.
 */
export async function closeIdleAgent(ctx: Context, agent: Agent, { isResent, isDeleted }: Owner): Promise<void> {
  const controls = PATCHES.agentControls.use(agent)
  if (!controls || !PATCHES.agentDisposer.check(agent)) return
  const reveal = PATCHES.quietClose.require(ctx)?.(agent.session)
  const choices: SessionEvent[] = []
  const stopListening = onChoice(ctx, agent.session, choice => choices.push(choice))
  const closing = closeAgent(ctx, agent.id).finally(together(reveal, stopListening))
  const stopForwarding = controls.send((_, message, ...how) => {
    if (isResent(message)) return
    const sent = openAgent(ctx, agent.id).then(reopened => reopened.send(message, ...how))
    inBackground(`open session ${agent.id} for a message`, sent)
  })
  // If the close fails, the forwarding must stop, or the agent would forward its messages to itself for ever.
  const recover = (): void => {
    if (listedAgent(ctx, agent.id) !== agent) return
    stopForwarding()
    CLOSING.set(agent, undefined)
  }
  CLOSING.set(agent, closing.then(recover, recover))
  await closing
  if (choices.length === 0 || isDeleted()) return
  const reopened = await openAgent(ctx, agent.id)
  if (isDeleted()) await closeAgent(ctx, agent.id)
  else restoreChoices(reopened.session, choices)
}
