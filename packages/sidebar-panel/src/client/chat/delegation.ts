import { bodyOf, headerOf, type ToolCall, type ToolResult } from '@dsh-subagent-suite/kit/client'
import type { Card, Row, Tree } from '../../protocol.ts'
import { sessionsAbove } from '../tree/shape.ts'

/** A call that waited for its child fails with a framed message, or with `NO_ANSWER`. Any other error came before a child was started. */
export const wasRefused = ({ isError, text, cancelled, errorCode }: ToolResult): boolean =>
  isError && headerOf(text) === undefined && !cancelled && errorCode !== 'NO_ANSWER'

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

/**
 * For a call that was under way when this session was copied from the one above it. The copy shows it as interrupted,
 * but it went on there.
 */
export function originOf(call: ToolCall, sessionId: string, tree: Tree): { id: string; child?: Row } | undefined {
  const { args, result } = call
  const { copiedUntil = 0 } = tree.rows.find(row => row.id === sessionId) ?? {}
  if (!result || result.returnedAt > copiedUntil) return undefined
  if (!result.cancelled && result.errorCode !== 'TOOL_NOT_STARTED') return undefined
  const above = sessionsAbove(tree, sessionId)
  const since = result.calledAt || result.returnedAt
  const child = tree.rows.find(row => above.includes(row.parentId) && row.name === args.name && row.createdAt >= since)
  return { id: above[0] ?? tree.topId, child }
}

/** The child that a message went to. Running and old calls carry only a name, in which case does not matter. */
export function recipientOf({ args, result }: ToolCall, parentId: string, rows: readonly Row[]): Row | undefined {
  if (result?.meta.childId !== undefined) return rows.find(row => row.id === result.meta.childId)
  const own = rows.filter(row => row.parentId === parentId && row.createdAt <= (result?.returnedAt ?? Infinity))
  const alike = own.filter(row => row.name.toLowerCase() === String(args.name).toLowerCase())
  return alike.length === 1 ? alike[0] : alike.find(row => row.name === args.name)
}

/** A foreground answer of suite 0.1.0 has no frame. Its card says where it ends. */
export const mayBeOldAnswer = ({ args, result }: ToolCall): boolean =>
  args.run_in_background === false && result?.isError === false && headerOf(result.text) === undefined

/** What the child of a foreground call wrote, without what only the model needs. */
export function answerOf({ text }: ToolResult, card: Card | null | undefined): string | undefined {
  return headerOf(text) !== undefined || card ? bodyOf(text).slice(0, card?.bodyLength) : undefined
}
