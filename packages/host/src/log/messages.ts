import type { Agent, ContentBlock, UserMessage } from '../dsh.ts'
import { isSuiteMessageId, senderOf } from './sender.ts'
import { type MessageOrigin, sourceOf } from './sources.ts'

export const textOf = (content: readonly ContentBlock[]): string =>
  content.map(block => (block.type === 'text' ? block.text : '')).join('')

export const asContent = (text: string): ContentBlock[] => [{ type: 'text', text }]

/** A message from one session to another. */
export const relayMessage = (origin: MessageOrigin, text: string, images: readonly object[] = []): UserMessage => ({
  id: origin.id as UserMessage['id'],
  role: 'user',
  content: [...asContent(text), ...(images as ContentBlock[])],
  source: sourceOf(origin),
})

export const isFromUser = (message: UserMessage): boolean =>
  message.source.kind === 'user' && senderOf(message) === undefined

/** A report is a `subagent-report` in 0.1.0-rc.8, and an `agent-message` in 0.2. */
const NATIVE_KINDS = ['subagent-settled', 'subagent-report', 'agent-message']

/** Whether one of DSH's own subagents reports or settles with this message. */
export const isNativeNotice = ({ id, source }: UserMessage): boolean =>
  NATIVE_KINDS.includes(source.kind) && !isSuiteMessageId(id)

/** Whether DSH tells of a background command's end with this message. DSH 0.1 names the sender under `plugin`. */
export const isJobNotice = ({ source }: UserMessage): boolean =>
  [source.kind, (source as { plugin?: string }).plugin].includes('tool-jobs')

export const inboxOf = (agent: Agent): UserMessage[] => [...agent.inbox.nextStep, ...agent.inbox.nextTurn]

/** Puts a message before the agent's next step, so that all waiting messages share one request. */
export function handOver(agent: Agent, message: UserMessage, wake: boolean): void {
  try {
    if (wake) agent.steer(message)
    else agent.inject(message)
  } catch (error) {
    // From DSH 0.2.2 a closing agent refuses input. The message stays pending, as for any closed session.
    const { name, code } = error as { name?: string; code?: string }
    if (name !== 'AgentClosedError' && code !== 'AGENT_CLOSED') throw error
  }
}

export const takeBack = (agent: Agent, id: string): boolean => agent.inbox.remove(id as UserMessage['id'])
