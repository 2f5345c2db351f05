import type { Context } from '@deepseek-ai/cordis'
import { eachAgentRenewable } from '../agents/lifetime.ts'
import type { Agent, Disposer, ToolDefinition } from '../dsh.ts'
import { newerEvent } from '../newer.ts'
import { eventsOf } from '../sessions/log.ts'
import { textOf } from '../sessions/messages.ts'
import { addOwnTool } from './own-tools.ts'

/** The schema of an object with only these properties. */
export const objectOf = <const P>(properties: P): { type: 'object'; additionalProperties: false; properties: P } => ({
  type: 'object',
  additionalProperties: false,
  properties,
})

export interface Lender {
  /** Asks again which tools one session, or every session, should have. */
  refresh(this: void, sessionId?: string): void
}

/** Keeps each agent supplied with the tools that `toolsFor` names. They shadow inherited tools of the same name. */
export function lendTools(ctx: Context, toolsFor: (agent: Agent) => readonly ToolDefinition[]): Lender {
  const refresh = eachAgentRenewable(ctx, agent => {
    const lent = new Map<ToolDefinition, Disposer>()
    const supply = (wanted: readonly ToolDefinition[]): void => {
      for (const [tool, takeBack] of lent) if (!wanted.includes(tool) && lent.delete(tool)) takeBack()
      for (const tool of wanted) if (!lent.has(tool)) lent.set(tool, addOwnTool(agent, tool))
    }
    supply(toolsFor(agent))
    return { renew: () => supply(toolsFor(agent)), detach: () => supply([]) }
  })
  return { refresh }
}

/** Whether the session's last request offered the tool. In code mode the system prompt lists the tools. */
export function lastOffered(agent: Agent, toolName: string): boolean {
  const { tools = [], system } = agent.session.requestHeader() ?? {}
  const isListed = (): boolean => (system ?? loggedPrompt(agent)).includes(`${toolName}:`)
  return tools.some(({ name }) => name === toolName || (name === 'run_code' && isListed()))
}

/** DSH 0.2 logs the system prompt as a message. An empty one holds no prompt. */
const loggedPrompt = ({ session }: Agent): string =>
  eventsOf(session)
    .map(event => textOf(newerEvent(event, 'system/message')?.message.content ?? []))
    .findLast(text => text !== '') ?? ''
