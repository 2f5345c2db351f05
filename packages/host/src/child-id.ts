/** Starts the session id of every child. */
export const CHILD_ID_PREFIX = 'subagent-template-'

export const isChildId = (id: string): boolean => id.startsWith(CHILD_ID_PREFIX)
