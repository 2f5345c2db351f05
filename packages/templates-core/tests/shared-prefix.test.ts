import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { Prefixes } from '../src/builtin/shared-prefix.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function setUp() {
  const prefixes = new Prefixes()
  const asked = []
  async function start(id, key = 'explorer', signal = new AbortController().signal) {
    void prefixes.turnOf(id, key, signal).then(() => asked.push(id))
    await vi.advanceTimersByTimeAsync(0)
  }
  const after = async ms => (await vi.advanceTimersByTimeAsync(ms), asked.join(' '))
  return { prefixes, start, after }
}

it('holds siblings until the first has its reply, and later ones not at all', async () => {
  const { prefixes, start, after } = setUp()
  for (const id of ['a', 'b', 'c']) await start(id)
  await start('other', 'reviewer')
  prefixes.ended('other')
  expect(await after(1000)).toBe('a other')
  prefixes.ended('a')
  expect(await after(0)).toBe('a other b c')
  await start('d')
  expect(await after(0)).toBe('a other b c d')
})

it('holds nobody for more than five seconds, or past a stop', async () => {
  const { start, after } = setUp()
  const stop = new AbortController()
  await start('a')
  await start('b')
  await start('stopped', 'explorer', stop.signal)
  stop.abort()
  expect(await after(4999)).toBe('a stopped')
  expect(await after(1)).toBe('a stopped b')
})

it('sends one ahead again once the provider has forgotten the prefix', async () => {
  const { start, after } = setUp()
  await start('a')
  await after(6 * 60_000)
  await start('b')
  await start('c')
  expect(await after(0)).toBe('a b')
})
