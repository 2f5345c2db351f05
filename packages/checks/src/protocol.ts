// What the server tells the views in the panel.
import type { Stage } from './api.ts'

export const ID = 'subagent-checks'

export interface RowData {
  command: string
  stage: Stage
  /** A test changed after the check had failed. */
  isSuspect: boolean
}
