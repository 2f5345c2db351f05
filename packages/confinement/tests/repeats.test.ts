import { expect, it } from 'vitest'
import { Repeats } from '../src/repeats.ts'

const fails = (args, tool = 'bash') => ({ tool, args, failed: true })
const works = (args, tool = 'bash') => ({ tool, args, failed: false })
const twelve = stepsOf => Array.from({ length: 12 }, (_, n) => stepsOf(n)).flat()

it.each([
  ['one failing call', twelve(() => [fails({ command: 'a' })]), 11],
  ['one reworded and reordered', twelve(n => [fails(n % 2 ? { a: 1, b: 2, description: n } : { b: 2, a: 1 })]), 11],
  ['two that take turns', twelve(n => [fails({ command: n % 2 })]), 10],
  ['one between looks at the same file', twelve(() => [fails({ command: 'a' }), works({ path: 'a' }, 'read')]), 11],
  ['a test that fails after each new edit', twelve(n => [fails({ command: 'test' }), works({ n }, 'edit')]), 0],
  ['searches that find nothing', twelve(n => [fails({ command: `grep ${n}` })]), 0],
  ['a poll', twelve(() => [works({ job_id: 'a' }, 'job_output')]), 0],
])('counts the repeats in %s', (_, calls, count) => {
  const repeats = new Repeats()
  for (const call of calls) {
    repeats.addCall(call)
    repeats.endStep()
  }
  expect(repeats.count).toBe(count)
})
