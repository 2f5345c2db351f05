import { expect, it } from 'vitest'
import { dueToClose } from '../src/children/idle-policy.ts'

const idleFor = (...times) => times.map(idleMs => ({ id: String(idleMs), idleMs, hasDiffs: () => false }))
const range = (count, from) => Array.from({ length: count }, (_, n) => from + n)

it('closes a child once its idle time is up, the longest idle first', () => {
  expect(dueToClose(idleFor(5000, 4999, 9000, 0), 5000, 0)).toEqual(['9000', '5000'])
})

it('keeps only the 16 newest open once things are quiet', () => {
  expect(dueToClose(idleFor(...range(18, 1000)), 60_000, 1000)).toEqual(['1017', '1016'])
})

it('closes a child that has diffs only once it is not among the 16 newest', () => {
  const children = range(17, 9000).map(idleMs => ({ id: String(idleMs), idleMs, hasDiffs: () => true }))
  expect(dueToClose(children, 5000, 1000)).toEqual(['9016'])
})

it('waits for the end of a burst, unless more than 64 are idle', () => {
  expect(dueToClose(idleFor(...range(64, 990)), 60_000, 999)).toEqual([])
  expect(dueToClose(idleFor(...range(65, 990)), 60_000, 999)).toEqual(['1054'])
})
