// Reads one file in whichever format it has. The parsers are large, so each is loaded when it is first needed.
import { existsSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, resolve, sep } from 'node:path'
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import { expandHomePath } from '@dsh-subagent-suite/kit/storage'
import { formatOf, stemOf } from '../formats.ts'
import type { AgentFile } from '../parse/agent-file.ts'

const MAX_BYTES = 1024 * 1024

const utf8 = new TextDecoder('utf-8', { fatal: true })

function checkSize(stats: Stats): void {
  if (!stats.isFile()) throw new Error('It is not a regular file.')
  if (stats.size > MAX_BYTES) throw new Error('It is over the limit of 1 MB. Shorten it.')
}

export const causeOf = (error: unknown): string =>
  error instanceof TypeError ? 'It is not UTF-8 text. Save it as UTF-8.' : `It cannot be read: ${messageOf(error)}.`

function readText(path: string): string {
  checkSize(statSync(path))
  return utf8.decode(readFileSync(path))
}

/** The text of a prompt's `{file:…}`. A project must not be able to send any file of the user's to a model. */
function readIncluded(path: string, folder: string): string {
  try {
    if (!realpathSync(path).startsWith(realpathSync(folder) + sep)) throw new Error(`It is outside ${folder}.`)
    return readText(path)
  } catch (cause) {
    throw new Error(`Its prompt names ${path}, which cannot be used: ${messageOf(cause)}`, { cause })
  }
}

async function parse(path: string, text: string, onInclude: (path: string) => void): Promise<AgentFile> {
  const readOther = (other: string): string | undefined => {
    onInclude(other)
    return existsSync(other) ? readText(other) : undefined
  }
  switch (formatOf(path)) {
    case 'codex':
      return (await import('../parse/codex.ts')).parseCodexAgent(stemOf(path), text)
    case 'codex-config':
      return (await import('../parse/codex-config.ts')).parseCodexConfig(path, text, readOther)
    case 'claude-settings':
      return (await import('../parse/claude-settings.ts')).parseClaudeSettings(text)
    case 'gemini-settings':
      return (await import('../parse/gemini-limits.ts')).parseGeminiSettings(text)
    case 'gemini-policy':
      return (await import('../parse/gemini-limits.ts')).parseGeminiPolicy(text)
    case 'claude-plugins':
      return (await import('../parse/claude-plugins.ts')).parseClaudePlugins(text, readOther)
    case 'opencode-config':
      return (await import('../parse/opencode.ts')).parseOpencodeConfig(text, written => {
        const included = resolve(dirname(path), expandHomePath(written))
        onInclude(included)
        return readIncluded(included, dirname(path))
      })
    case 'markdown':
    case 'copilot':
    case 'gemini':
      return (await import('../parse/markdown.ts')).parseAgentFile(path, text)
  }
}

/** `onInclude` hears of each other file that the result depends on. Rejects if the bytes cannot be read as text. */
export async function load(path: string, stats: Stats, onInclude: (path: string) => void): Promise<AgentFile> {
  const text = stats.isFile() && stats.size <= MAX_BYTES ? utf8.decode(await readFile(path)) : ''
  try {
    checkSize(stats)
    return await parse(path, text, onInclude)
  } catch (error) {
    return { kind: 'broken', cause: messageOf(error) }
  }
}
