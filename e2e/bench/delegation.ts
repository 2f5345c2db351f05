// One delegation, timed from outside: at the model's end of the wire.
import { setTimeout as sleep } from 'node:timers/promises'
import { rest, type Side, stock, suite } from './sides.ts'
import { compare, inTurn, type Line } from './stats.ts'

const SAMPLING = { runs: 40, warmUp: 5 }

interface Sample {
  /** From the `subagent` call to the child's first request. */
  start: number
  /** From the child's answer to the idle parent's next request. */
  wake: number
}

async function delegateOnce(side: Side): Promise<Sample> {
  const { model } = side
  const parent = await side.createSession()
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
