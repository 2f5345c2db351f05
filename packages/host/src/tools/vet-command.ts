// Asks whether an agent may run a command, and does not run it. DSH has no such call. So a call of the agent's shell
// tool goes through DSH's hooks, approvals and guards, and is taken out just before the tool would start.
import { randomUUID } from 'node:crypto'
import type { Agent, ToolRunContext } from '../dsh.ts'
import { together } from '../plugin/context.ts'

export interface Vetting {
  command: string
  /** What the command is for. The user reads it when asked to approve. */
  purpose: string
  /** By default the user is asked if the agent needs approval. `never` is for a command that the user has typed. */
  ask?: 'always' | 'never'
  signal?: AbortSignal
}

const PREFIX = 'vetting-'
const FIRST = { prepend: true }

/** Whether `vetCommand` made the call. It runs nothing, so code that counts an agent's calls must skip it. */
export const isVetting = ({ callId }: { callId: string }): boolean => callId.startsWith(PREFIX)

/** Why the agent may not run the command. Undefined if it may. */
export async function vetCommand(agent: Agent, vetting: Vetting): Promise<string | undefined> {
  const { command, purpose, ask, signal = new AbortController().signal } = vetting
  const { ctx } = agent
  const name = ['bash', 'pwsh'].find(tool => ctx.tools.get(tool, agent))
  if (!name) return 'You have no shell tool.'
  const callId = (PREFIX + randomUUID()) as ToolRunContext['callId']
  let isAllowed = false
  const stopListening = together(
    ctx.on(
      'tools/pre-execute',
      async (call, next) => {
        const decision = await next()
        const asks = decision.kind === 'ask' || (decision.kind === 'allow' && ask === 'always')
        if (call.callId !== callId || !asks) return decision
        if (ask === 'never') return { kind: 'allow' }
        // The page finds the command of an approval in the log, which does not hold this call. It also joins lines.
        const why = decision.kind === 'ask' && decision.reason ? ` ${decision.reason}` : ''
        return { kind: 'ask', reason: `${purpose} will run ${JSON.stringify(command)}.${why}` }
      },
      FIRST,
    ),
    ctx.on(
      'tools/execute',
      async (call, next) => {
        if (call.callId !== callId) return next()
        isAllowed = true
        return { isError: true, content: [], error: { message: 'It was not to be run.' } }
      },
      FIRST,
    ),
    // Hooks that follow a command have nothing to follow.
    ctx.on(
      'tools/post-execute',
      async (call, _, next) => (call.callId === callId ? { kind: 'accept' } : next()),
      FIRST,
    ),
  )
  try {
    // In code mode DSH takes only calls that have a parent.
    const parent = Symbol(callId) as ToolRunContext['token']
    const args = { command, description: purpose }
    const { error } = await ctx.tools.execute({ callId, name, arguments: args, agent, parent, signal })
    return isAllowed ? undefined : (error?.message ?? 'DSH did not let the call through.')
  } finally {
    stopListening()
  }
}
