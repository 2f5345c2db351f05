// The messages that carry a turn on past a skipped step. Each has a source that DSH itself writes for such news.
import { randomUUID } from 'node:crypto'
import { boundContextSummary } from '@deepseek-ai/dsh-llm'
import type { Route, UserMessage } from '../dsh.ts'
import { asContent } from './messages.ts'

const MOVE_PREFIX = 'subagent-move-'

const noteOf = (prefix: string, text: string, source: object): UserMessage =>
  ({ id: prefix + randomUUID(), role: 'user', content: asContent(text), source }) as UserMessage

export const moveNote = (from: Route): UserMessage =>
  noteOf(MOVE_PREFIX, '[The model was unavailable. Go on with your work.]', {
    kind: 'model-selection',
    form: 'notice',
    summary: boundContextSummary(`${from.provider}/${from.model} was unavailable`),
  })

/** Whether the message marks a change of model as a failover, and not as the user's pick. */
export const isMoveNote = ({ id }: UserMessage): boolean => id.startsWith(MOVE_PREFIX)

export const toolsNote = (): UserMessage =>
  noteOf('subagent-tools-', '[Your tools are ready.]', { kind: 'tool-registry' })
