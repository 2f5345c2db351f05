// What a tool call's arguments say about it. Nothing here touches the host.
import { commandOf } from '@dsh-subagent-suite/kit/agents'
import { respell } from '@dsh-subagent-suite/kit/unstable'
import type { TurnRecord } from '@dsh-subagent-suite/templates-core'
import { oneLine } from './commands.ts'

const MAX_SUBJECT_CHARS = 80
const SUBJECT_KEYS = ['command', 'file_path', 'path', 'pattern', 'query', 'url', 'name', 'question', 'description']
const FILE_TOOLS = ['write', 'edit', 'str_replace_editor']

function parse(args: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(args)) as Record<string, unknown>
  } catch {
    return {}
  }
}

/** Known by its arguments, because the config can rename the tool. */
const isForegroundDelegation = (args: Record<string, unknown>): boolean =>
  'prompt' in args && args.run_in_background === false

export const commandsIn = (calls: TurnRecord['calls']): string[] =>
  calls.flatMap(({ tool, args }) => commandOf(tool, parse(args)) ?? []).map(oneLine)

export interface CallSummary {
  subject?: string
  /** The file that it writes, if it succeeds. */
  writes?: string
  /** The child only waits for others during it. */
  waits: boolean
}

export function summarizeCall(tool: string, args: string): CallSummary {
  const values = parse(args)
  const textAt = (keys: readonly string[]): string | undefined =>
    keys.map(key => values[key]).find(value => typeof value === 'string')
  const file = FILE_TOOLS.includes(tool) ? textAt(['file_path', 'path']) : undefined
  const line = (file ?? textAt(SUBJECT_KEYS))?.trim().split('\n', 1)[0]
  return {
    subject: line && line.length > MAX_SUBJECT_CHARS ? `${line.slice(0, MAX_SUBJECT_CHARS).toWellFormed()}…` : line,
    writes: values.command === 'view' ? undefined : file,
    waits: tool === 'wait_subagents' || isForegroundDelegation(respell('subagent', values)),
  }
}
