import { rest, type Side, stock, suite } from './sides.ts'
import { compare, inTurn, type Line } from './stats.ts'

const CHILDREN = 50

/** From the reply that makes the calls to the first request that holds every result. */
async function burstOnce(side: Side): Promise<number> {
  const { model } = side
  const parent = await side.createSession()
  const calls = Array.from({ length: CHILDREN }, (_, n) => side.delegate(`child ${n}`, `task ${n}`))
  let answers = 0
  model.script = ({ sessionId, says }) => {
    if (sessionId !== parent) return `<result ${answers++}>`
    return says('fan out') ? { calls } : 'ok'
  }
  await side.prompt(parent, 'fan out')
  const first = await model.waitFor(({ sessionId }) => sessionId === parent)
  const resultsIn = (text: string): number => new Set(text.match(/<result \d+>/g)).size
  const last = await model.waitFor(({ transcript }) => resultsIn(transcript) === CHILDREN)
  // Long enough for idle children to be closed.
  await rest(side, 3000)
  return last.receivedAt - (first.answeredAt ?? NaN)
}

export async function burst(): Promise<Line[]> {
  await using theirs = await stock()
  await using ours = await suite()
  const samples = await inTurn([theirs, ours], { runs: 9, warmUp: 1 }, burstOnce)
  return [compare('50 children at once, first call to last result seen', samples, 1.1)]
}
