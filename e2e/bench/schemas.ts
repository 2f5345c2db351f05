import { execFileSync } from 'node:child_process'
import { DSH } from '../rig/dsh.ts'
import { call, type ModelRequest } from '../rig/index.ts'
import { type Side, stock, suite } from './sides.ts'
import type { Line } from './stats.ts'

const DELEGATION_TOOL = /subagent|^(send_message|list_agents|interrupt_agent|ask_parent)$/

/** What the delegation tools add to a request's body. */
function schemaBytes({ toolNames, tools }: ModelRequest): number {
  if (!toolNames.includes('subagent')) throw new Error('The request offers no way to delegate')
  const size = (list: object): number => Buffer.byteLength(JSON.stringify(list))
  return size(tools) - size(tools.filter(tool => !DELEGATION_TOOL.test(tool.name)))
}

async function firstRequest(side: Side): Promise<ModelRequest> {
  await side.say(await side.createSession(), 'hello')
  return side.model.waitFor(() => true)
}

async function requestWithWorktree(side: Side): Promise<ModelRequest> {
  execFileSync('git', ['init', '-q', side.project])
  const { name, args } = side.delegate('child', 'the task')
  side.model.script = ({ says }) => (says('isolate') ? call(name, { ...args, isolation: 'worktree' }) : 'ok')
  await side.say(await side.createSession(), 'isolate')
  return side.model.waitFor(({ toolNames }) => toolNames.includes('merge_subagent'))
}

export async function schemas(): Promise<Line[]> {
  await using theirs = await stock()
  await using ours = await suite()
  const native = schemaBytes(await firstRequest(theirs))
  const line = (measure: string, request: ModelRequest, atMost: number): Line => {
    const bytes = schemaBytes(request)
    const sizes = { baseline: `${native} bytes`, ours: `${bytes} bytes` }
    return { measure, ...sizes, ratio: bytes / native, target: `≤ ${atMost} bytes`, met: bytes <= atMost }
  }
  return [
    line('Delegation schemas in a request, before any child', await firstRequest(ours), DSH === '0.1' ? native : 2000),
    line('The same, with every tool of a parent', await requestWithWorktree(ours), native),
  ]
}
