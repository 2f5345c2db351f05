// Watching an agent's tool calls end, and ending them early.
import type { Agent, Disposer } from '../dsh.ts'
import { isVetting } from './vet-command.ts'

export interface EndedCall {
  tool: string
  args: unknown
  /** The tool gave an error, or its command did not exit with 0. */
  failed: boolean
}

/** Calls made from `run_code` are included. */
export function onCallEnd(agent: Agent, listener: (call: EndedCall) => void): Disposer {
  return agent.ctx.on('tools/result', (call, result) => {
    if (call.agent !== agent || isVetting(call)) return
    const { exitCode = 0 } = Object(result.value) as { exitCode?: number | null }
    listener({ tool: call.name, args: call.arguments, failed: result.isError || exitCode !== 0 })
  })
}

/** Cancels the agent's calls, running or later, once the signal aborts. Its turn goes on. */
export function cancelCallsOn(agent: Agent, signal: AbortSignal): Disposer {
  return agent.ctx.on('tools/execute', async (call, next) => {
    if (call.agent !== agent) return next()
    const own = call.signal
    call.signal = AbortSignal.any([own, signal])
    try {
      return await next()
    } finally {
      call.signal = own
    }
  })
}
