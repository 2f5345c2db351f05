import type { Agent } from '../dsh.ts'
import { methodOf, type Reach, type Wrap } from './patch.ts'

export interface AgentControls {
  cancel: Wrap<Agent['cancel']>
  /** Every message goes through it, whether by `followup`, `steer` or `inject`. */
  send: Wrap<Agent['send']>
}

export const agentControls: Reach<Agent, AgentControls> = {
  find(agent) {
    const cancel = methodOf<Agent['cancel']>(agent, 'cancel')
    const send = methodOf<Agent['send']>(agent, 'send')
    return cancel && send && { cancel, send }
  },
}
