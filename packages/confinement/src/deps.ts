import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@dsh-subagent-suite/host/agents'
import type { SubagentChildren } from '@dsh-subagent-suite/mapping-store'
import type { Catalogue, Template } from '@dsh-subagent-suite/template-library'
import type { Bounds } from './bounds.ts'

/** What confinement needs of the core. Guards keep it for their agent's life, also after the core is unloaded. */
export interface Deps {
  ctx: Context
  store: Pick<SubagentChildren, 'get' | 'ancestorsOf' | 'personaOf'>
  config(
    this: void,
  ): Bounds & { toolName: string; templates: readonly Template[]; unconfinedPresets: readonly string[] }
  /** Whether the tool only talks to the child's parent. No filter, rule or sandbox takes such a tool away. */
  isReplyTool(this: void, agent: Agent, name: string): boolean
  /** The templates that the agent can name. Undefined while the core is unloaded. */
  catalogueOf(this: void, agent: Agent): Promise<Catalogue> | undefined
}
