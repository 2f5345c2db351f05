import type { Agent } from '../dsh.ts'
import type { Reach } from './patch.ts'

/** Changes options that DSH declares read-only. */
export const agentOptions: Reach<Agent, (change: Agent['options']) => void> = {
  // An agent with a `model` of its own keeps that across a close.
  isNeeded: agent => !('model' in agent),
  find(agent) {
    if (!Object.getOwnPropertyDescriptor(agent, 'options')?.writable) return undefined
    return change => void Object.assign(agent, { options: { ...agent.options, ...change } })
  },
}
