import { RemovalError } from './errors.ts'

const UUID = '[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}'
const SUBAGENT_ID = new RegExp(`^(session-)?${UUID}$`)
const PARENT_ID = new RegExp(`^(session-|subagent-template-)?${UUID}$`)

const tidy = (value: unknown): string => (typeof value === 'string' ? value.trim().toLowerCase() : '')

export function parseSubagentId(value: unknown): string {
  if (SUBAGENT_ID.test(tidy(value))) return tidy(value)
  throw new RemovalError(
    'invalid-session-id',
    'A subagent id is <uuid> or session-<uuid>. Take it from list_subagents.',
  )
}

export function parseParentId(value: unknown): string {
  if (PARENT_ID.test(tidy(value))) return tidy(value)
  throw new RemovalError('invalid-parent-session-id', 'parentSessionId must be a session id, such as session-<uuid>.')
}

/** DSH writes an id with or without `session-`. The spelling given comes first. */
export const spellingsOf = (id: string): string[] =>
  SUBAGENT_ID.test(id) ? [id, id.startsWith('session-') ? id.slice('session-'.length) : `session-${id}`] : [id]
