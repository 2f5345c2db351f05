import type { Context } from '@deepseek-ai/cordis'
import { eachAgent } from '@dsh-subagent-suite/kit/agents'
import { requireCore, startFeature } from '@dsh-subagent-suite/kit/plugin'
import { lendTools } from '@dsh-subagent-suite/kit/tools'
import { explainDelegation } from '@dsh-subagent-suite/kit/unstable'
import type { Child } from '@dsh-subagent-suite/templates-core'
import { askParentTool } from './tool.ts'

export const name = 'subagent-ask-parent'

export async function apply(ctx: Context): Promise<void> {
  return startFeature(ctx, { name, needs: ['agents', 'tools', 'systemPrompt', 'subagentTemplates'], start })
}

const briefing = ({ name: own }: Child): string =>
  `You are subagent ${JSON.stringify(own)}, working for a parent agent. Neither of you sees the other's conversation. ` +
  'The last message of each of your turns is reported to it without your asking, so make that message complete. ' +
  'Use ask_parent only for what cannot wait for it.'

function start(ctx: Context): void {
  const templates = ctx.subagentTemplates
  requireCore(templates, 4)
  ctx.effect(() => templates.addReplyTool({ name: 'ask_parent', asks: true }))
  const tools = [{ ...askParentTool(ctx), onlyForChild: true as const }]
  lendTools(ctx, agent => (templates.child(agent.id) ? tools : []))
  eachAgent(ctx, agent => {
    const child = templates.child(agent.id)
    return child && explainDelegation(agent, () => briefing(child))
  })
}
