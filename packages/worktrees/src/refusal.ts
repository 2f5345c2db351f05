// An error's message is written for the model. The panel words the same refusal for the user, by its reason.
import { HarnessError, messageOf } from '@dsh-subagent-suite/kit/plugin'
import type { Reason } from './protocol.ts'

export interface Cause {
  reason: Reason
  /** What the user's wording names, such as a list of files or a command. */
  subject?: string | readonly string[]
}

/** For a code that has several causes, or whose wording names something. */
export const refusal = (message: string, code: string, cause: Cause): HarnessError =>
  Object.assign(new HarnessError(message, code), { forUser: cause })

const BY_CODE: Partial<Record<string, Reason>> = {
  UNKNOWN_CHILD: 'deleted',
  STILL_WORKING: 'working',
  READ_ONLY: 'read-only',
  PLANNING: 'planning',
  NO_GIT: 'no-git',
  NOT_A_REPOSITORY: 'no-repository',
  NOT_FETCHED: 'not-fetched',
  GIT_BUSY: 'git-busy',
  BRANCH_MOVED: 'try-again',
  STILL_WRITING: 'try-again',
  NO_MERGE: 'no-merge',
  PARENT_MOVED: 'parent-moved',
  PARENT_FOLDER_GONE: 'no-repository',
  REPOSITORY_GONE: 'no-repository',
  WORKTREE_GONE: 'worktree-gone',
  MAX_TREE_COST: 'limit',
  MAX_TREE_TOKENS: 'limit',
}

const MAX_NAMED = 10

/** An error whose code is a reason, and whose message is only its subject. */
export function forUser(error: unknown): HarnessError {
  const { code = '', forUser: cause } = Object(error) as { code?: string; forUser?: Cause }
  const { reason = BY_CODE[code] ?? 'other', subject = messageOf(error) } = cause ?? {}
  if (typeof subject === 'string') return new HarnessError(subject, reason)
  return new HarnessError(
    [...subject.slice(0, MAX_NAMED), ...(subject.length > MAX_NAMED ? ['…'] : [])].join(', '),
    reason,
  )
}

/** `error` is why files could not be written, after they were put back. It keeps the reason that it has. */
export const writeFailed = (problem: string, error: unknown): HarnessError => {
  const { code, message } = forUser(error)
  const reason = code === 'other' ? 'write-failed' : (code as Reason)
  return refusal(`${problem} ${messageOf(error)}`, 'WRITE_FAILED', { reason, subject: message })
}
