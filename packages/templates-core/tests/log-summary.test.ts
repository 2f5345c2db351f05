import { expect, it } from 'vitest'
import { LogSummary } from '../src/children/log-summary.ts'
import { answer, reply, turn } from './facts.ts'

function summarize(facts) {
  const summary = new LogSummary()
  return { summary, turns: facts.flatMap(fact => summary.apply(fact) ?? []) }
}

const task = { kind: 'input', message: { id: 'task', content: [], source: { kind: 'user' } } }
const above = { kind: 'limit', limit: 'stoppedAbove' }

it.each([
  ['answered', answer('Yes')],
  ['no-text', turn([reply(' ')])],
  ['no-text', turn([], { kind: 'error', code: 'EMPTY_RESPONSE', message: '' })],
  ['cut-off', turn([reply('Half')], { kind: 'max-tokens' })],
  ['cut-off', turn([], { kind: 'limit', limit: 'maxSteps' })],
  ['failed', turn([], { kind: 'error', code: 'SERVER', message: 'down' })],
  ['refused', turn([], { kind: 'blocked' })],
  ['died', turn([task], { kind: 'died' })],
  [undefined, turn([], { kind: 'died' })],
  ['stopped', turn([reply('Yes')], { kind: 'stopped' })],
  ['stopped', turn([reply('Next:', 'bash')], above)],
  ['answered', turn([reply('Yes')], above)],
  [undefined, [...answer('Yes'), { kind: 'turn-start' }]],
])('gives the outcome %s', (outcome, facts) => {
  expect(summarize(facts).summary.outcome).toBe(outcome)
})

it('numbers turns, and adds up the tokens of replies and of failed attempts', () => {
  const failed = { kind: 'attempt-failed', text: '', usage: reply('').usage }
  const { summary, turns } = summarize([...answer('One'), ...turn([failed, reply('Two')])])
  expect(turns).toMatchObject([
    { number: 1, answers: ['One'] },
    { number: 2, answers: ['Two'] },
  ])
  expect(summary.tokens).toBe(30)
})

it.each([
  [
    ['Report', 'Done.'],
    [reply('Report', 'todo_write'), reply('', 'job_kill'), reply('Done.')],
  ],
  [['Report'], [reply('Report', 'todo_write'), reply('')]],
  [['Report'], [reply('Plan', 'todo_write'), reply('', 'bash'), reply('Report')]],
  [['Report'], [reply('Looking', 'todo_write', 'read'), reply('Report')]],
])('counts text that only bookkeeping follows as part of the answer: %j', (answers, facts) => {
  expect(summarize(turn(facts)).turns[0].answers).toEqual(answers)
})

it('notes a switch of route only after a failed attempt', () => {
  const request = model => ({ kind: 'request', route: { provider: 'p', model } })
  const failed = { kind: 'attempt-failed', text: 'Hal', usage: reply('').usage }
  const { turns } = summarize([...turn([request('a')]), ...turn([request('b'), failed, request('c')])])
  expect(turns).toMatchObject([{ switches: [] }, { switches: [['p/b', 'p/c']], partial: 'Hal' }])
})

it('knows whether a question to the parent has had its answer', () => {
  const ask = { kind: 'call-start', id: '1', name: 'ask_parent', args: '{}' }
  const input = source => ({ kind: 'input', message: { id: 'm', source } })
  const endings = [
    [],
    [input({ kind: 'plugin' })],
    [input({ kind: 'agent-message', senderSessionId: 'top' })],
    [{ kind: 'call-end', id: '1', failed: true }],
  ]
  const awaits = endings.map(facts => summarize(turn([ask, ...facts])).turns[0].lastTool === 'ask_parent')
  expect(awaits).toEqual([true, true, false, false])
})

it('counts the calls that came before the latest message', () => {
  const call = { kind: 'call-start', id: '1', name: 'read', args: '{}' }
  const input = source => ({ kind: 'input', message: { id: 'm', source } })
  const facts = [call, input({ kind: 'agent-message', senderSessionId: 'top' }), call, input({ kind: 'plugin' })]
  expect(summarize(turn(facts)).turns[0].earlierCalls).toBe(1)
})

it('counts usage that is logged apart once, whether its request fails or not', () => {
  const { usage } = reply('')
  const failed = { kind: 'attempt-failed', text: '', usage: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 } }
  const facts = [{ kind: 'usage', usage }, failed, failed, { kind: 'usage', usage }, reply('Yes')]
  expect(summarize(turn(facts)).summary.tokens).toBe(20)
})
