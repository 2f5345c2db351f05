import type {} from '@deepseek-ai/cordis'
import type { Route } from '@dsh-subagent-suite/mapping-store'
import type {} from '@dsh-subagent-suite/templates-core'

export interface RouteStatus extends Route {
  /** Children of any pool that are working on this model now. */
  working: number
  /** Epoch milliseconds. Absent unless it is cooling down. */
  coolingUntil?: number
}

/** A provider whose quota or balance is used up. */
export interface EmptyAccount {
  provider: string
  /** Pools avoid it until then. Epoch milliseconds. */
  until: number
}

export interface SubagentPools {
  /** The routes of a configured pool as they stand now, in their configured order. */
  status(pool: string): RouteStatus[] | undefined
}

declare module '@deepseek-ai/cordis' {
  interface ResultFacts {
    /** Those of the child's pool. */
    emptyAccounts: EmptyAccount[]
  }
  interface Context {
    subagentPools: SubagentPools
  }
}
