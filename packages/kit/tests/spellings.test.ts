import { expect, it } from 'vitest'
import { respell } from '../src/common/spellings.ts'

it.each([
  ['Claude Code', 'subagent', { subagent_type: 'Explore', mode: 'default' }, { template: 'Explore' }],
  ['opencode', 'subagent', { prompt: 'p', background: true }, { prompt: 'p', run_in_background: true }],
  ['Gemini CLI', 'subagent', { agent_name: 'generalist' }, { template: 'generalist' }],
  [
    'Codex',
    'subagent',
    { message: 'p', task_name: 'n', fork_turns: 'all' },
    { prompt: 'p', name: 'n', context: 'fork' },
  ],
  ['Codex', 'subagent', { agent_type: 'worker', fork_context: false }, { template: 'worker' }],
  ['Claude Code', 'message_subagent', { to: 'n', message: 'm', summary: 's' }, { name: 'n', message: 'm' }],
  ['Codex', 'message_subagent', { target: 'n', message: 'm', interrupt: false }, { name: 'n', message: 'm' }],
  ['DSH 0.1', 'message_subagent', { subagent_id: 'n', message: 'm' }, { name: 'n', message: 'm' }],
  ['our other tools', 'interrupt_subagent', { names: ['n'] }, { name: 'n' }],
  ['DSH', 'interrupt_subagent', { agent_id: 'n' }, { name: 'n' }],
  ['Codex', 'wait_subagents', { targets: ['n'], timeout_ms: 1500 }, { names: ['n'], timeout_seconds: 1.5 }],
  ['Claude Code', 'wait_subagents', { task_id: 'n', block: false }, { names: 'n', timeout_seconds: 0 }],
  ['Codex', 'delete_subagent', { target: 'n' }, { names: 'n' }],
])('reads a call in the words of %s: %s %j', (_, tool, written, meant) => {
  expect(respell(tool, written)).toEqual(meant)
})

it.each([
  ['subagent', { prompt: 'one', task: 'another' }],
  ['subagent', { context: 'fresh', fork_context: true }],
  ['subagent', { mode: 'plan' }],
  ['subagent', { fork_turns: '3' }],
  ['subagent', { task_id: 'earlier', max_turns: 3 }],
  ['message_subagent', { interrupt: true }],
  ['interrupt_subagent', { names: ['one', 'another'] }],
  ['delete_subagent', { subagent_id: 'an id' }],
  ['wait_subagents', { timeout_ms: 'soon' }],
  ['constructor', { task: 'p' }],
])('leaves what is ambiguous, or would drop a limit, to be refused: %s %j', (tool, written) => {
  expect(respell(tool, written)).toEqual(written)
})

it("leaves a plugin's own option alone", () => {
  expect(respell('subagent', { task: 'T-1' }, { task: {} })).toEqual({ task: 'T-1' })
})

it.each([{ fork_context: false }, { fork_turns: 'none' }])('keeps the conversation from a child, for %j', written => {
  const declared = { context: {} }
  expect(respell('subagent', written, declared)).toEqual({ context: 'fresh' })
  expect(respell('subagent', { ...written, context: 'fork' }, declared)).toEqual({ ...written, context: 'fork' })
})
