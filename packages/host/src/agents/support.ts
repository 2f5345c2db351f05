import type { Agent } from '../dsh.ts'
import { PATCHES } from '../patches/index.ts'

/** Without any one of these, a tree could not be stopped, closed or kept to its tools. */
const NEEDED = [PATCHES.agentControls, PATCHES.agentDisposer, PATCHES.cancelCause, PATCHES.toolRegistry]

const verdicts = new WeakMap<Agent, boolean>()

/** Whether the agent can be a child or a parent. It is asked of each, because a plugin can bring its own kind of agent. */
export function supportsDelegation(agent: Agent): boolean {
  const verdict = verdicts.get(agent) ?? NEEDED.every(patch => patch.check(agent))
  verdicts.set(agent, verdict)
  return verdict
}

/** Throws, and names what is missing, unless `supportsDelegation`. */
export function requireSupport(agent: Agent): void {
  if (!supportsDelegation(agent)) for (const patch of NEEDED) patch.require(agent)
}
