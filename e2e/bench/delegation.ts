// One delegation, timed from outside: at the model's end of the wire.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Agent } from '@dsh-subagent-suite/host'
import { rest, type Side, stock, suite } from './sides.ts'
import { storeFile } from './store-file.ts'
import { compare, inTurn, type Line, summarize } from './stats.ts'

const SAMPLING = { runs: 40, warmUp: 5 }
const SIZE = 10_000
/** Where neither side grows, noise alone would decide. */
const NOISE_MS = 1

interface Sample {
  /** From the `subagent` call to the child's first request. */
  start: number
  /** From the child's answer to the idle parent's next request. */
  wake: number
}

async function delegateOnce(side: Side, logLength?: number): Promise<Sample> {
  const { model } = side
  const parent = await side.createSession()
  // Also for a length of 0, so that a short and a long log get the same rest before the sample.
  if (logLength !== undefined) await lengthenLog(side, parent, logLength)
  const parentIdle = Promise.withResolvers<string>()
  model.script = ({ sessionId, says }) => {
    if (sessionId !== parent) return parentIdle.promise
    return says('delegate now') ? { calls: [side.delegate('child', 'the task')] } : 'ok'
  }
  await side.prompt(parent, 'delegate now')
  const call = await model.waitFor(({ sessionId }) => sessionId === parent)
  const task = await model.waitFor(({ sessionId }) => sessionId !== parent)
  await side.settle([task.sessionId])
  await sleep(300)
  parentIdle.resolve('the result')
  const woken = await model.waitFor(({ says }) => says('the result'))
  await rest(side)
  return { start: task.receivedAt - (call.answeredAt ?? NaN), wake: woken.receivedAt - (task.answeredAt ?? NaN) }
}

/** With events that no request carries, so that only the length of the log differs. */
async function lengthenLog(side: Side, id: string, length: number): Promise<void> {
  await side.inside(
    async (ctx, it) => {
      const session = ctx.sessions.get(it.id as Agent['id'])
      if (!session) throw new Error(`Session ${it.id} is not open`)
      for (let count = 0; count < it.length; count++) session.append('todo/write', { todos: [] })
      await ctx.sessions.flush(session)
    },
    { id, length },
  )
  await rest(side)
}

const column = (samples: Sample[][], key: keyof Sample): number[][] => samples.map(side => side.map(one => one[key]))

export async function latency(): Promise<Line[]> {
  await using theirs = await stock()
  await using ours = await suite()
  const samples = await inTurn([theirs, ours], SAMPLING, delegateOnce)
  return [
    compare("Start: `subagent` call to the child's first request", column(samples, 'start'), 1),
    compare("Wake: child's answer to the parent's next request", column(samples, 'wake'), 1),
  ]
}

export async function manyRecords(): Promise<Line[]> {
  await using empty = await suite()
  await using full = await suite({ files: storeFile(SIZE) })
  const loaded = await full.inside(ctx => ctx.subagentChildren.childrenOf('session-0').length)
  if (loaded !== SIZE / 500) throw new Error('The stored children did not load')
  const samples = await inTurn([empty, full], SAMPLING, delegateOnce)
  return [
    compare('Start with 10,000 stored children, against none', column(samples, 'start'), 1.3),
    compare('Wake with 10,000 stored children, against none', column(samples, 'wake'), 1.3),
  ]
}

/** DSH itself slows down as a log grows. Our code adds nothing if the suite slows down by no more than DSH does. */
export async function longLog(): Promise<Line[]> {
  await using theirs = await stock()
  await using ours = await suite()
  const cases = [SIZE, 0].flatMap(length => [theirs, ours].map(side => ({ side, length })))
  const samples = await inTurn(cases, { runs: 25, warmUp: 3 }, ({ side, length }) => delegateOnce(side, length))
  return (['start', 'wake'] as const).flatMap(key => {
    const [a = NaN, b = NaN, c = NaN, d = NaN] = column(samples, key).map(values => summarize(values).median)
    const name = key === 'start' ? 'Start' : 'Wake'
    const growth = { baseline: `${(a - c).toFixed(1)} ms`, ours: `${(b - d).toFixed(1)} ms` }
    return [
      compare(`${name} with a 10,000-event parent log`, column(samples, key), 1.3),
      {
        measure: 'of which the log adds',
        ...growth,
        target: `≤ DSH's + ${NOISE_MS} ms`,
        met: b - d <= a - c + NOISE_MS,
      },
    ]
  })
}
