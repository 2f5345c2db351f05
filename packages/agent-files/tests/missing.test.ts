import { expect, it } from 'vitest'
import { notesOnMissing } from '../src/missing.ts'
import { agent, templateOf } from './support.ts'

const TOOLS = ['read', 'bash', 'mcp__team-wiki__find-page']
const lacks = (names: string) => `It lacks ${names}: this DSH has no such tool.`

it.each([
  ['.claude', ['tools: Read, mcp__browser__open, WebSearch'], [lacks('"mcp__browser__open", "WebSearch"')]],
  ['.claude', ['tools: Read, Bash, Agent, SendMessage, ask_parent, mcp__team-wiki'], []],
  ['.claude', ['tools: Read, LSP', 'disallowedTools: LSP, mcp__browser'], []],
  ['.claude', ['tools: Read, mcp__db__query', 'mcpServers: db'], [expect.stringContaining('MCP server "db"')]],
  ['.opencode', ['permission: {team-wiki_find-page: allow, team-wiki_edit: ask}'], [lacks('"team-wiki_edit"')]],
  ['.github', ['tools: [read, team-wiki/*, browser-kit/open]'], [lacks('"mcp__browser-kit__open"')]],
  ['.gemini', ['tools: [read_file, mcp_db_*]'], [lacks('"mcp__db__*"')]],
])('names what a file in %s lacks, given %j', async (folder, keys, notes) => {
  const { grants = [], mcpServers = [] } = await templateOf({ [`repo/${folder}/agents/a.md`]: agent(...keys) })
  expect(notesOnMissing(grants, mcpServers, TOOLS)).toEqual(notes)
})
