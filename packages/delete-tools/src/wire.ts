// What the host and its pages agree on.

/** The name of the plugin that this one replaces, so that its callers need no change. */
export const BASE_PATH = '/dsh-plugin-subagent-delete'

/** The WebSocket on which pages hear of each delete. */
export const EVENTS_PATH: string = `${BASE_PATH}/events`

export interface Erased {
  sessionIds: string[]
  /** The surviving sessions that lost a subagent. */
  parentIds: string[]
}
