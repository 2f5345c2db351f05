import type { AgentCancelCause } from '@deepseek-ai/dsh-session'
import type { Agent } from '../dsh.ts'
import type { Reach } from './patch.ts'

interface Phase {
  kind: string
  abort?: AbortController
}

/** `cause` is set from when the agent's turn is cancelled until it has ended. */
export const cancelCause: Reach<Agent, { cause: AgentCancelCause | undefined }> = {
  find(agent) {
    const { phase } = agent as { phase?: Phase }
    if (phase?.kind === 'idle') return { cause: undefined }
    return phase?.abort && { cause: phase.abort.signal.reason as AgentCancelCause | undefined }
  },
}
