export const CALLS_PATH = '/subagent-approvals'

/** What the page cannot learn from DSH's own request. */
export interface Origin {
  topId: string
  /** The names from the top session's child down to this session. A top session has none. */
  names: string[]
  /** The arguments of the call that was asked about, as JSON text. Absent if the log holds no such call. */
  args?: string
}
