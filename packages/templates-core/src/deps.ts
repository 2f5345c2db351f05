import type { Context } from '@deepseek-ai/cordis'
import type { SubagentDelivery } from '@dsh-subagent-suite/delivery-channel'
import type { SubagentChildren } from '@dsh-subagent-suite/mapping-store'
import type { ReplyTool } from './api.ts'
import type { Settings } from './config.ts'
import type { HookRunner } from './hook-runner.ts'
import { Options } from './options.ts'

/** What every part of the plugin depends on. */
export interface Deps {
  ctx: Context
  config(this: void): Settings
  store: SubagentChildren
  channel: SubagentDelivery
  hooks: HookRunner
  options: Options
  /** The tools with which a child talks to its parent, by name. */
  replyTools: Map<string, ReplyTool>
  /** Aborts when the plugin unloads. */
  unloaded: AbortSignal
}
