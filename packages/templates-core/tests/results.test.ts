import { afterEach, describe, expect, it, vi } from 'vitest'
import { Bursts } from '../src/results/bursts.ts'
import { cut, reportOf } from '../src/results/report.ts'

const turn = (ending, more = {}) => ({
  ending,
  began: true,
  answers: [],
  calls: [],
  partial: '',
  switches: [],
  ...more,
})

describe('a report', () => {
  it('is a success only for an answer', () => {
    expect(reportOf(turn({ kind: 'completed' }, { answers: ['one', 'two'] }))).toEqual({
      outcome: 'answered',
      phrase: 'answered',
      text: 'one\n\ntwo',
    })
    const others = [{ kind: 'completed' }, { kind: 'max-tokens' }, { kind: 'blocked' }, { kind: 'died' }]
    const reports = [...others, { kind: 'limit', limit: 'maxSteps' }, { kind: 'error', code: 'X', message: 'y' }].map(
      ending => reportOf(turn(ending, { partial: 'half' })),
    )
    expect(new Set(reports.map(({ phrase }) => phrase)).size).toBe(6)
    for (const report of reports)
      expect(report).toMatchObject({
        outcome: expect.not.stringMatching('answered'),
        text: expect.stringMatching(/half$/),
      })
  })

  it('is not made for a stop, or for a turn whose message comes again', () => {
    expect(reportOf(turn({ kind: 'stopped' }, { answers: ['x'] }))).toBeUndefined()
    expect(reportOf(turn({ kind: 'died' }, { began: false }))).toBeUndefined()
    expect(reportOf(turn({ kind: 'completed' }, { began: false }))).toBeUndefined()
  })

  it('is never cut inside a character', () => {
    expect(cut('a😀b', 2, undefined)).toMatchObject({ text: 'a', note: { data: { shown: 1, total: 4 } } })
  })
})

describe('the batcher', () => {
  afterEach(() => vi.useRealTimers())

  function watch() {
    vi.useFakeTimers()
    const batcher = new Bursts()
    const passed = []
    return {
      passed,
      arrive: (name, moreMayCome) => void batcher.pass('parent', moreMayCome).then(() => passed.push(name)),
    }
  }

  it('passes the first result at once, and the rest when the last comes', async () => {
    const { passed, arrive } = watch()
    for (const name of 'abc') arrive(name, true)
    await vi.advanceTimersByTimeAsync(0)
    expect(passed).toEqual(['a'])
    arrive('d', false)
    await vi.advanceTimersByTimeAsync(0)
    expect(passed).toEqual('abcd'.split(''))
    expect(vi.getTimerCount()).toBe(0)
  })

  it('does not hold a result for a slow sibling, or for ever in a steady stream', async () => {
    const { passed, arrive } = watch()
    for (const name of 'ab') arrive(name, true)
    await vi.advanceTimersByTimeAsync(300)
    expect(passed).toEqual('ab'.split(''))
    for (let tick = 0; tick < 15; tick++) {
      arrive(tick, true)
      await vi.advanceTimersByTimeAsync(200)
    }
    expect(passed).toHaveLength(17)
  })
})
