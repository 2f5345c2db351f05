// What the server and the section of the settings say to each other.
import type { RouteStatus } from './api.ts'

export const ID = 'subagent-route-pools'

export interface Calls {
  statuses(input: { names: string[] }): RouteStatus[][]
}
