// The server's half only says who asks, and for what. No route here takes an answer: the page gives that to DSH.
import type { Context } from '@deepseek-ai/cordis'
import { liveAgent } from '@dsh-subagent-suite/kit/agents'
import { logEventsOf } from '@dsh-subagent-suite/kit/log'
import { requireCore, startFeature } from '@dsh-subagent-suite/kit/plugin'
import { serveCalls, textIn, whenServing } from '@dsh-subagent-suite/kit/web'
import type {} from '@dsh-subagent-suite/mapping-store'
import type {} from '@dsh-subagent-suite/templates-core'
import { CALLS_PATH, type Origin } from './protocol.ts'

export const name = 'subagent-approvals'

export async function apply(ctx: Context): Promise<void> {
  return startFeature(ctx, { name, needs: ['agents', 'subagentTemplates', 'subagentChildren'], start })
}

function start(ctx: Context): void {
  requireCore(ctx.subagentTemplates, 2)
  whenServing(ctx, web =>
    serveCalls(web, CALLS_PATH, { origin: input => originOf(ctx, textIn(input, 'sessionId'), input.callId) }),
  )
}

function originOf(ctx: Context, sessionId: string, callId: unknown): Origin {
  const templates = ctx.subagentTemplates
  const line = [sessionId, ...ctx.subagentChildren.ancestorsOf(sessionId)]
  const names = line.flatMap(id => templates.child(id)?.name ?? []).toReversed()
  const args = names.length > 0 && typeof callId === 'string' ? argumentsOf(ctx, sessionId, callId) : undefined
  return { topId: templates.topOf(sessionId), names, args }
}

/** Providers may reuse a call's id, so the last call that has it is the one that waits. */
function argumentsOf(ctx: Context, sessionId: string, callId: string): string | undefined {
  const agent = liveAgent(ctx, sessionId)
  const calls = (agent ? logEventsOf(agent.session) : []).filter(event => event.kind === 'call-start')
  return calls.findLast(call => call.id === callId)?.args
}
