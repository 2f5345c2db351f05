import { expect, it } from 'vitest'
import { checkCommand } from '../src/admit.ts'
import { factOf, mayRepair, outcomeAfter, stageOf } from '../src/policy.ts'

const record = { command: 'npm test', verdicts: [{ turn: 2, calls: 5, rounds: 1, status: 'passed' }] }

it.each([
  ['the work that was checked', 2, 5, 'passed', 'answered'],
  ['work that went on after the pass', 2, 6, 'unchecked', 'failed'],
  ['a later turn', 3, 5, 'unchecked', 'failed'],
])('counts a pass only for what it tested: %s', (_, turn, calls, status, outcome) => {
  const fact = factOf(record, turn, calls)
  expect([fact.status, outcomeAfter('answered', fact)]).toEqual([status, outcome])
})

it('makes no failure an answer, and hides no other cause', () => {
  expect(outcomeAfter('died', { status: 'passed' })).toBe('died')
  expect(outcomeAfter('cut-off', { status: 'unchecked' })).toBe('cut-off')
  expect(outcomeAfter('no-text', { status: 'failed' })).toBe('failed')
})

it.each([
  [{ rounds: 2 }, true],
  [{ rounds: 3 }, false],
  [{ rounds: 1, isReadOnly: true }, false],
  [{ rounds: 1, awaitsAnswer: true }, false],
  [{ rounds: 1, userWrote: true }, false],
])('sends a failure back with %j: %s', (circumstances, expected) => {
  expect(mayRepair(circumstances)).toBe(expected)
})

it.each([
  ['checking', { busy: true }, 'checking'],
  ['checking', { busy: false }, 'unchecked'],
  ['passed', { busy: true, state: 'queued' }, 'due'],
  ['passed', { busy: false }, 'passed'],
])('shows a check that was %s, of a child %j, as %s', (stage, child, expected) => {
  expect(stageOf({ ...child, data: { check: { ...record, stage } } })).toBe(expected)
})

it.each([' ', 'a\0b', 'x'.repeat(4001)])('refuses a command that cannot be meant', command => {
  expect(() => checkCommand(command)).toThrow(/^it /)
})
