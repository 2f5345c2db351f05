// Closes an idle agent to free its memory, so that neither a page nor the model can tell.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent, SessionEvent, UserMessage } from '../dsh.ts'
import { onChoice, restoreChoices } from '../log/choices.ts'
import { newerService } from '../newer.ts'
import { together } from '../plugin/context.ts'
import { inBackground } from '../plugin/warnings.ts'
import { withholdEvent } from '../plugin/withhold.ts'
import { closeAgent, CLOSING, openAgent } from './lifetime.ts'

/** The plugins that tell pages of a closed session, in DSH 0.2 and 0.1. A page then drops it from its list. */
const PAGE_SERVERS = ['SessionController', 'ApiProxyService']

/** Only the web app can open a session again. */
export const canReopen = (ctx: Context): boolean =>
  (newerService(ctx, 'sessionController') ?? ctx.get('apiProxy' as string)) !== undefined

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
  const reveal = withholdEvent(ctx, 'session/disposed', PAGE_SERVERS, ([session]) => session === agent.session)
  const choices: SessionEvent[] = []
  const stopListening = onChoice(ctx, agent.session, choice => choices.push(choice))
  const closing = closeAgent(ctx, agent.id).finally(together(reveal, stopListening))
  const send: Agent['send'] = (message, ...how) => {
    if (isResent(message)) return
    const sent = openAgent(ctx, agent.id).then(reopened => reopened.send(message, ...how))
    inBackground(`open session ${agent.id} for a message`, sent)
  }
  Object.assign(agent, { send, [CLOSING]: closing.catch(() => {}) })
  await closing
  if (choices.length === 0 || isDeleted()) return
  const reopened = await openAgent(ctx, agent.id)
  if (isDeleted()) await closeAgent(ctx, agent.id)
  else restoreChoices(reopened.session, choices)
}
