// Reads the pages of docs/, so that a test runs what a page shows.
import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import { type ToolCall, use } from '../rig/index.ts'

const read = (page: string): string => readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8')

/** The first code block of a language in a page. */
export const blockIn = (page: string, language: string): string =>
  read(page).split(`\`\`\`${language}\n`)[1].split('\n```')[0]

export interface Block {
  /** A code block's language, or `quote`. */
  kind: string
  text: string
}

/** The code blocks and quotes under each second-level heading of a page, in order. */
export function sectionsOf(page: string): Record<string, Block[]> {
  const [, ...sections] = read(page).split(/^## /m)
  const blocksOf = (section: string): Block[] =>
    [...section.matchAll(/^```(\w+)\n([^]*?)\n```$|^> (.*)/gm)].map(([, kind = 'quote', code, quote]) => ({
      kind,
      text: code ?? quote,
    }))
  return Object.fromEntries(sections.map(section => [section.split('\n')[0], blocksOf(section)]))
}

/** The tool calls that a block writes as JavaScript. */
export function callsIn(code: string): ToolCall[] {
  const calls: ToolCall[] = []
  const tools = ['subagent', 'merge_subagent'].map(name => [name, (args: object) => calls.push(use(name, args))])
  runInNewContext(code, Object.fromEntries(tools))
  return calls
}

/** Matches a block's whole lines. `…` stands for any text within a line, or on a line of its own for any lines. */
export function patternOf(shown: string): RegExp {
  const escaped = shown.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  return new RegExp(`^${escaped.replaceAll('\n…\n', '\n(?:.*\n)*?').replaceAll('…', '.*')}$`, 'm')
}
