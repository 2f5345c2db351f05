import { expect, it } from 'vitest'
import { sharedSlot } from '../src/plugin/shared.ts'

it('shares a slot with a copy of the same version, and keeps apart from one of another', () => {
  const root = {
    [Symbol.for('dsh-subagent-suite.problems')]: 'theirs',
    [Symbol.for('dsh-subagent-suite.owns-home')]: 'theirs',
  }
  expect(sharedSlot('problems').ensure(root, () => 'ours')).toBe('theirs')
  expect(sharedSlot('owns-home').ensure(root, () => 'ours')).toBe('ours')
  expect(sharedSlot('owns-home').get(root)).toBe('ours')
})
