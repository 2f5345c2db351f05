import type { Context } from '@deepseek-ai/cordis'
import type { SubagentDelivery } from '@dsh-subagent-suite/delivery-channel'
import type { SubagentChildren } from '@dsh-subagent-suite/mapping-store'
import type { ReplyTool } from './api.ts'
import type { Settings } from './config.ts'
import type { HookRunner } from './hook-runner.ts'
import { Options } from './options.ts'

/** What the core runs in: DSH, the other services, and what plugins have declared. */
export interface Environment {
  ctx: Context
  config(this: void): Settings
  /** For reading. Only `Transitions` writes a record, and only `ChildRegistry` says who is stopped. */
  store: Omit<SubagentChildren, 'add' | 'update' | 'remove' | 'isTopStopped' | 'setTopStopped' | 'forgetTop'>
  channel: SubagentDelivery
  hooks: HookRunner
  options: Options
  /** The tools with which a child talks to its parent, by name. */
  replyTools: Map<string, ReplyTool>
  /** Aborts when the plugin unloads. */
  unloaded: AbortSignal
}
