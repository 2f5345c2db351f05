import type { Context } from '@deepseek-ai/cordis'
import type { Agent, Deadlines } from '@dsh-subagent-suite/host/agents'
import type { Rights, Sandbox } from '@dsh-subagent-suite/host/log'
import type { ChildRecord, SubagentChildren } from '@dsh-subagent-suite/mapping-store'
import type { Catalogue, Template } from '@dsh-subagent-suite/template-library'
import type { Bounds } from './bounds.ts'

/** What confinement needs of the core. */
export interface Deps {
  ctx: Context
  store: Pick<SubagentChildren, 'get' | 'ancestorsOf' | 'descendantsOf' | 'personaOf'>
  lineage: { ownerOf(record: ChildRecord): string }
  transitions: {
    setCeiling(id: string, ceiling: Rights | undefined): Promise<void>
    setBeforePlan(id: string, sandbox: Sandbox | undefined): Promise<void>
  }
  config(
    this: void,
  ): Bounds & Deadlines & { toolName: string; templates: readonly Template[]; unconfinedPresets: readonly string[] }
}

interface Service {
  isReplyTool(name: string): boolean
  catalogue(directory: string): Promise<Catalogue>
}

/** The core's service. A guard outlives a reload of the core, so it asks for the one that runs at the time of a call. */
export const coreOf = (agent: Agent): Service | undefined => agent.ctx.get('subagentTemplates')

/** Whether the tool only talks to the child's parent. No filter, rule or sandbox takes such a tool away. */
export const isReplyTool = (agent: Agent, name: string): boolean => coreOf(agent)?.isReplyTool(name) === true
