// An error's message is written for a model. A user who makes the same mistake in a form reads this in its place.

export interface UserReason {
  en: string
  zh?: string
  /** The argument of the `subagent` tool that has to change, such as `prompt`. */
  argument?: string
}

export const withUserReason = <E extends Error>(error: E, userReason: UserReason): E =>
  Object.assign(error, { userReason })

/** The reason of the error, or of the nearest of its causes that has one. */
export function userReasonOf(error: unknown): UserReason | undefined {
  if (!(error instanceof Error)) return undefined
  return (error as { userReason?: UserReason }).userReason ?? userReasonOf(error.cause)
}
