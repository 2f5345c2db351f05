import { Context } from '@deepseek-ai/cordis'
import { expect, it, vi } from 'vitest'
import { awaitMailBeforeStep } from '../src/agents/late-mail.ts'

it.each([
  ['adds the mail that came while it waited', { claim: () => ['late'] }, ['late', 'prompt'], []],
  [
    'leaves that mail for the next step if DSH has no inbox.claim',
    {},
    ['prompt'],
    [expect.stringContaining('no inbox.claim')],
  ],
])('a step %s', async (_, inbox, messages, lines) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const ctx = new Context()
  awaitMailBeforeStep(ctx, async () => {})
  const step = { agent: { inbox }, turn: 1, signal: new AbortController().signal }
  const enter = async () => ({ kind: 'enter', messages: ['prompt'] })

  expect(await ctx.waterfall('agent/pre-step', step, enter)).toEqual({ kind: 'enter', messages })
  expect(warn.mock.calls.flat()).toEqual(lines)
})
