import type { Child, TurnResult } from '@dsh-subagent-suite/templates-core'
import { expect, it } from 'vitest'
import { flawOf, standingOf } from '../src/standing.ts'

const child = (more: Partial<Child>) => ({ state: 'idle' as const, busy: false, reporting: false, ...more })
const answered = child({ outcome: 'answered' })

it.each([
  ['answered', answered, [child({ outcome: 'failed' })], false],
  ['answered', answered, [], true],
  ['working', answered, [child({ busy: true })], false],
  ['unclear', child({ outcome: 'answered', reporting: true }), [], false],
  ['unclear', child({}), [], false],
  ['stopped', answered, [child({ outcome: 'stopped' })], true],
  ['stopped', child({ outcome: 'stopped' }), [], true],
  ['skipped', child({ outcome: 'failed', skipped: 'why' }), [], false],
  ['failed', child({ outcome: 'no-text' }), [], false],
  ['failed', child({ outcome: 'died' }), [], false],
  ['failed', child({ state: 'ended' }), [], false],
  ['deleted', undefined, [], false],
])('counts a predecessor as %s (%#)', (standing, seen, below, isHeld) => {
  expect(standingOf(seen, below, isHeld)).toBe(standing)
})

it('takes neither a question nor a batch with a failed item for a success', () => {
  const result: TurnResult = { outcome: 'answered', text: '', facts: {}, notes: [] }
  const batch = { total: 2, answered: 1, failed: 1, unfinished: 0, notRun: 0, path: '' }
  const results = [result, { ...result, awaitsAnswer: true }, { ...result, facts: { batch } }, undefined]
  expect(results.map(flawOf)).toEqual([undefined, 'asked', 'items-failed', 'failed'])
})

it('takes no answer whose check was put off for a success', () => {
  const check = { command: 'test', status: 'pending' as const, rounds: 0, changedTests: { total: 0, listed: [] } }
  expect(flawOf({ outcome: 'answered', text: '', facts: { check }, notes: [] })).toBe('unchecked')
})
