// A restart costs more than most tests do, so tests that need one can share it.
import type { TestContext } from 'vitest'
import type { Host } from '../rig/index.ts'

/** Resolves once DSH has ended and started again. `whileDown` runs between the two. */
type Restart = (whileDown?: () => Promise<unknown>) => Promise<void>
type Body = (restart: Restart) => Promise<void>

/** The sessions of the tests that wait for a restart. */
let ofOthers: string[] = []

/** Use it in place of `host.settle` before a shared restart, since an earlier test may have left a session at work. */
export const settleOwn = (host: Host, except: string[] = []): Promise<void> => host.settle([...ofOthers, ...except])

/**
 * Gives a wrapper for the body of every test of one `describe`. The bodies run one at a time and in order, each up to
 * its next `restart()`, and then DSH restarts once for all. So only the last can choose the very moment, or end DSH
 * by itself. They all run within the first test, so a `beforeEach` is of no use to them.
 */
export function shareRestarts(host: () => Host, signal: NodeJS.Signals) {
  const bodies: Body[] = []
  let failures: Promise<Map<Body, unknown>> | undefined
  return (body: Body) => {
    bodies.push(body)
    return async ({ task }: TestContext) => {
      const { tasks } = task.suite
      if (tasks.length !== bodies.length) throw new Error('Every test of this describe must share its restarts.')
      const chosen = bodies.filter((_, index) => tasks[index].mode !== 'skip')
      const failed = await (failures ??= runTogether(host(), signal, chosen))
      if (failed.has(body)) throw failed.get(body)
    }
  }
}

async function runTogether(host: Host, signal: NodeJS.Signals, bodies: Body[]): Promise<Map<Body, unknown>> {
  const failures = new Map<Body, unknown>()
  const waiting: { resume: () => void; whileDown?: () => Promise<unknown> }[] = []
  let endTurn: () => void
  const takeTurn = (go: () => void) => new Promise<void>(resolve => ((endTurn = resolve), go()))
  const restart: Restart = whileDown => new Promise(resume => (waiting.push({ resume, whileDown }), endTurn()))

  for (const body of bodies) {
    ofOthers = await host.inside(ctx =>
      ctx.agents
        .list()
        .flatMap(agent => [agent, ...(ctx.get('subagentTemplates')?.childrenOf(agent.id) ?? [])])
        .map(({ id }) => id),
    )
    await takeTurn(
      () =>
        void body(restart)
          .catch((error: unknown) => failures.set(body, error))
          .then(() => endTurn()),
    )
  }
  ofOthers = []
  while (waiting.length > 0) {
    const round = waiting.splice(0)
    await host.dsh.end(signal)
    for (const { whileDown } of round) await whileDown?.()
    await host.restart()
    for (const { resume } of round) await takeTurn(resume)
  }
  return failures
}
