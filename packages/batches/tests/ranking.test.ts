import { expect, it } from 'vitest'
import { reportOf } from '../src/report.ts'

function attempt(number, status, lines, { dollars = 0.01, tests = [] } = {}) {
  const facts = {
    check: { status, changedTests: { listed: tests } },
    worktree: { totals: { files: Math.sign(lines), added: lines, removed: 0 } },
    receipt: { cost: { dollars } },
  }
  return { number, item: 'x', outcome: status === 'passed' ? 'answered' : 'failed', text: 'a'.repeat(200), facts }
}
const report = (rows, maxChars = 10_000) => reportOf(rows, { name: 'try', path: 'results.jsonl', maxChars })

it('ranks passes first, by size and then cost, but behind those that needed no change to a test', () => {
  const { facts, text } = report([
    attempt(1, 'failed', 1),
    attempt(2, 'passed', 0),
    attempt(3, 'passed', 1, { tests: [{ status: 'modified' }] }),
    attempt(4, 'passed', 30, { dollars: 0.5 }),
    attempt(5, 'passed', 30, { tests: [{ status: 'added' }] }),
    attempt(6, 'passed', 9, { dollars: 2 }),
  ])
  expect(facts.batch.ranking.map(({ number }) => number)).toEqual([6, 5, 4, 3, 2, 1])
  expect(text).toContain('1. "try#6": passed, 1 file, +9 -0, about $2\n')
})

it("shows the best attempt's answer when failures would fill the room", () => {
  const rows = Array.from({ length: 30 }, (_, at) => attempt(at + 1, at === 29 ? 'passed' : 'failed', 1))
  const { text } = report(rows, 1500)
  expect(text).toContain('== #30 "x"\n')
  expect(text.length).toBeLessThanOrEqual(1500)
})

it('ranks no items that share a folder', () => {
  const rows = [1, 2].map(number => attempt(number, 'passed', 1))
  for (const { facts } of rows) delete facts.worktree
  expect(report(rows).text).not.toContain('Ranking')
})
