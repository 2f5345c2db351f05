import type { ToolCall } from '@dsh-subagent-suite/host/client'
import type { Row } from '../../protocol.ts'

/** The child that a call started, if it still exists. A later child may have been given the same name. */
export function childOf({ args, result }: ToolCall, parentId: string, rows: readonly Row[]): Row | undefined {
  const named = rows.find(row => row.parentId === parentId && !row.orphaned && row.name === args.name)
  if (!named || !result) return named
  return named.createdAt >= result.calledAt && named.createdAt <= result.returnedAt ? named : undefined
}

const ANSWER = /^subagent "(?:[^"\\]|\\.)*" answered:\n/
const SIBLINGS = /\n\nYour other subagents: [^\n]*$/

/** A foreground call's answer, without what only the model needs. */
export const answerIn = (resultText: string): string | undefined =>
  ANSWER.test(resultText) ? resultText.replace(ANSWER, '').replace(SIBLINGS, '') : undefined
