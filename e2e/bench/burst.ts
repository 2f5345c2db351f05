import { rest, type Side, stock, suite } from './sides.ts'
import { compare, inTurn, type Line } from './stats.ts'

export const CHILDREN = 50

/** From the reply that makes the calls to the first request that holds every result. */
export async function burstOnce(side: Side, parentId?: string, before = 0): Promise<number> {
  const { model } = side
  const parent = parentId ?? (await side.createSession())
  const calls = Array.from({ length: CHILDREN }, (_, n) => side.delegate(`child ${before + n}`, `task ${n}`))
  let answers = before
  model.script = ({ sessionId, says }) => {
    if (sessionId !== parent) return `<result ${answers++}>`
    return says('fan out') ? { calls } : 'ok'
  }
  await side.prompt(parent, 'fan out')
  const first = await model.waitFor(({ sessionId }) => sessionId === parent)
  const resultsIn = (text: string): number => new Set(text.match(/<result \d+>/g)).size
  const last = await model.waitFor(({ transcript }) => resultsIn(transcript) === before + CHILDREN)
  // Long enough for idle children to be closed.
  await rest(side, 3000)
  return last.receivedAt - (first.answeredAt ?? NaN)
}

async function burstAndDelete(side: Side): Promise<number> {
  const took = await burstOnce(side)
  await side.inside(async ctx => {
    for (const { id } of ctx.get('subagentChildren')?.all() ?? []) await ctx.subagentTemplates.delete(id)
  })
  await rest(side, 1000)
  return took
}

const cpuMsOf = (side: Side): Promise<number> =>
  side.inside(() => {
    const { user, system } = process.cpuUsage()
    return (user + system) / 1000
  })

/** Also counts what either side puts off until after the last result. */
async function burstAndRest(side: Side): Promise<{ ms: number; cpuMs: number }> {
  const before = await cpuMsOf(side)
  const ms = await burstOnce(side)
  return { ms, cpuMs: (await cpuMsOf(side)) - before }
}

async function onBothSides<T>(sample: (side: Side) => Promise<T>): Promise<T[][]> {
  await using theirs = await stock()
  await using ours = await suite()
  return await inTurn([theirs, ours], { runs: 9, warmUp: 1 }, sample)
}

export async function burst(): Promise<Line[]> {
  const deleting = await onBothSides(burstAndDelete)
  const keeping = await onBothSides(burstAndRest)
  const column = (key: 'ms' | 'cpuMs'): number[][] => keeping.map(side => side.map(sample => sample[key]))
  return [
    compare('50 children at once, first call to last result seen', deleting, 1.1),
    compare('The same, never deleting: after 50 to 450 others', column('ms'), 1.1),
    compare('CPU time for that, until three seconds after it', column('cpuMs')),
  ]
}
