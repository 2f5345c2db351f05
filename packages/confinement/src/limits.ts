// Ties a profile's limits to an agent.
import { type Agent, capReplies } from '@dsh-subagent-suite/host/agents'
import { rightsOf } from '@dsh-subagent-suite/host/log'
import { filterTools, leaveCodeMode } from '@dsh-subagent-suite/host/tools'
import type { Profile } from '@dsh-subagent-suite/mapping-store'
import { allows } from '@dsh-subagent-suite/tool-rules'
import { boundsOf, boundTurns } from './bounds.ts'
import { type Deps, isReplyTool } from './deps.ts'
import { guardWhileReadOnly, isReadOnly } from './read-only.ts'
import { enforceToolRules } from './tool-rules.ts'

const NO_REMINDERS = 'A subagent cannot set reminders. If one is needed, say so in your answer.'

export function limitTurns({ config }: Deps, agent: Agent, profile: Partial<Profile>): void {
  if (profile.maxTokens) capReplies(agent, profile.maxTokens)
  boundTurns(agent, () => boundsOf(config(), profile))
  // Each reminder would start a turn, and so a result, with no end. DSH refuses its own subagents too.
  agent.ctx.tools.guard(({ name }) => (name === 'schedule_create' ? NO_REMINDERS : undefined))
}

export function restrictTools(deps: Deps, agent: Agent, profile: Partial<Profile>): void {
  const { ctx, config } = deps
  const { toolFilter, toolRules, permission, needsFullAccess } = profile
  if (toolFilter || toolRules?.length || permission || isReadOnly(agent)) leaveCodeMode(ctx, agent)
  if (toolFilter) filterTools(agent, name => allows(toolFilter, name, config().toolName) || isReplyTool(agent, name))
  if (toolRules?.length) enforceToolRules(deps, agent, profile)
  if (needsFullAccess) refuseToolsOnceConfined(agent)
  guardWhileReadOnly(deps, agent)
}

/** No sandbox can confine its preset, so the only way to tighten it is to stop its tools. */
function refuseToolsOnceConfined(agent: Agent): void {
  agent.ctx.tools.guard(({ name }) =>
    isReplyTool(agent, name) || rightsOf(agent.ctx, agent.session).sandbox === 'danger-full-access'
      ? undefined
      : 'Your preset acts outside the sandbox, and you no longer have full access. Report what you have.',
  )
}
