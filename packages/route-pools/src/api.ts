import type {} from '@deepseek-ai/cordis'
import type { Route } from '@dsh-subagent-suite/mapping-store'

export interface RouteStatus extends Route {
  /** Children of any pool that are working on this model now. */
  working: number
  /** Epoch milliseconds. Absent unless it is cooling down. */
  coolingUntil?: number
}

export interface SubagentPools {
  /** The routes of a configured pool as they stand now, in their configured order. */
  status(pool: string): RouteStatus[] | undefined
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    subagentPools: SubagentPools
  }
}
