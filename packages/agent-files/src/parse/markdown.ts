// An agent in a Markdown file. Claude Code, opencode and Cursor share their keys; Copilot and Gemini have their own.
import { basename } from 'node:path'
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import { formatOf, stemOf } from '../formats.ts'
import type { AgentFile } from './agent-file.ts'
import { isDisabled, toAgent } from './agent.ts'
import { toCopilotAgent } from './copilot.ts'
import { readDocument } from './frontmatter.ts'
import { toGeminiAgent } from './gemini.ts'

/** Never throws. */
export function parseAgentFile(path: string, text: string): AgentFile {
  const format = formatOf(path)
  if (format === 'gemini' && basename(path).startsWith('_')) return { kind: 'disabled' }
  const read = format === 'copilot' ? toCopilotAgent : format === 'gemini' ? toGeminiAgent : toAgent
  try {
    const document = readDocument(text)
    return isDisabled(document) ? { kind: 'disabled' } : read(stemOf(path), document)
  } catch (error) {
    const id = /^name:[ \t]*["']?([^\s"'[][^\r\n"']{0,199})/m.exec(text)?.[1]?.trim()
    return { kind: 'broken', cause: messageOf(error), ...(id && { id }) }
  }
}
