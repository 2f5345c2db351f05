import type { Context } from '@deepseek-ai/cordis'
import type { SubagentDelivery } from '@dsh-subagent-suite/delivery-channel'
import type { SubagentChildren } from '@dsh-subagent-suite/mapping-store'
import type { Settings } from './config.ts'
import type { HookRunner } from './hook-runner.ts'

/** What every part of the plugin depends on. */
export interface Deps {
  ctx: Context
  config(this: void): Settings
  store: SubagentChildren
  channel: SubagentDelivery
  hooks: HookRunner
  /** Aborts when the plugin unloads. */
  unloaded: AbortSignal
}
