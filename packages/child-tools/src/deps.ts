import type { Context } from '@deepseek-ai/cordis'
import type { SubagentDelivery } from '@dsh-subagent-suite/delivery-channel'
import { callerOf, type ToolRunContext } from '@dsh-subagent-suite/kit/tools'
import type { Child, SubagentTemplates } from '@dsh-subagent-suite/templates-core'

/** What every tool works with. */
export interface ToolDeps {
  ctx: Context
  templates: SubagentTemplates
  channel: SubagentDelivery
  /** Aborts when the plugin unloads. */
  unloaded: AbortSignal
}

/** The caller's own children. A batch is one of them. */
export const childrenOfCaller = ({ templates }: ToolDeps, call: ToolRunContext): Child[] =>
  templates.childrenOf(callerOf(call).id)

/** The only children that a tool can reach by name: the caller's own, and the items of its batches. */
export const reachableByCaller = ({ templates }: ToolDeps, call: ToolRunContext): Child[] =>
  templates.reachableBy(callerOf(call).id)
