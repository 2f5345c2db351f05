import { bodyOf, type ToolCall, type ToolResult } from '@dsh-subagent-suite/kit/client'
import type { Card, Row } from '../../protocol.ts'

/** A call that waited for its child fails with a framed message, or with `NO_ANSWER`. Any other error came before a child was started. */
export const wasRefused = ({ isError, header, cancelled, errorCode }: ToolResult): boolean =>
  isError && header === undefined && !cancelled && errorCode !== 'NO_ANSWER'

/** The child that a call started, if it still exists. */
export function childOf({ id, args, result }: ToolCall, parentId: string, rows: readonly Row[]): Row | undefined {
  if (result?.meta.childId !== undefined) return rows.find(row => row.id === result.meta.childId)
  // Running, failed and old calls carry no child's id. Another call may have given the same name.
  const isNamed = (row: Row): boolean => (args.name ? row.name === args.name : row.callId === id)
  const named = rows.find(row => row.parentId === parentId && !row.orphaned && isNamed(row))
  if (!result) return named?.callId === id ? named : undefined
  if (!named || wasRefused(result)) return undefined
  return named.createdAt >= result.calledAt && named.createdAt <= result.returnedAt ? named : undefined
}

/** A foreground answer of suite 0.1.0 has no frame. Its card says where it ends. */
export const mayBeOldAnswer = ({ args, result }: ToolCall): boolean =>
  args.run_in_background === false && result?.isError === false && result.header === undefined

/** What the child of a foreground call wrote, without what only the model needs. */
export function answerOf({ text, header }: ToolResult, card: Card | null | undefined): string | undefined {
  return header !== undefined || card ? bodyOf(text).slice(0, card?.bodyLength) : undefined
}
