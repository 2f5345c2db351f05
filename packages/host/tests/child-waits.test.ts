import { Context } from '@deepseek-ai/cordis'
import { expect, it, onTestFinished, vi } from 'vitest'
import { extendChildWaits } from '../src/agents/descendants.ts'

const MISSING =
  'dsh-subagent-suite: this DSH has no subagents.waitForChildren, so an editor or an SDK program does not wait for children'

async function extend(subagents) {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const ctx = new Context()
  ctx.provide('subagents', subagents)
  const isExtended = extendChildWaits(ctx, async parent => parent === 'ours')
  await ctx.inject(['subagents'], () => {})
  return [isExtended(), warn.mock.calls.flat()]
}

it("adds our children to DSH's wait, and leaves its answer for other sessions", async () => {
  const subagents = { startActivation() {}, waitForChildren: async parent => parent === 'native' }
  expect(await extend(subagents)).toEqual([true, []])
  expect(await Promise.all(['ours', 'native', 'other'].map(subagents.waitForChildren))).toEqual([true, true, false])
})

it('says so when the wait is missing, and tells its caller to hold goals by itself', async () => {
  const subagents = { startActivation() {} }
  expect(await extend(subagents)).toEqual([false, [MISSING]])
  expect(Object.keys(subagents)).toEqual(['startActivation'])
})

it('says nothing on a DSH that never waited', async () => {
  expect(await extend({})).toEqual([false, []])
})
