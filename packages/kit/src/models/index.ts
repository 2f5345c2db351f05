// Model requests: where they go, and what they are billed.
export {
  beforeSending,
  type Bill,
  checkRoute,
  isSameModel,
  type ModelInfo,
  modelInfoOf,
  onBill,
  type Route,
  routeOf,
} from '@dsh-subagent-suite/host/agents'
export type { Usage } from '@dsh-subagent-suite/host/log'
