// What the server tells the views in the panel.
import type { Stage } from './api.ts'

export const ID = 'subagent-checks'

/** Of the last merge that tested a child's present work on its parent's files. */
export type MergeVerdict = { command: string; status: 'passed' | 'failed' }

export interface RowData {
  own?: {
    command: string
    stage: Stage
    /** A test changed after the check had failed. */
    isSuspect: boolean
  }
  merge?: MergeVerdict
}
