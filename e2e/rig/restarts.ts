// A restart of the shared host costs more than most tests do, so tests that need one can share it.
import type { TestContext } from 'vitest'
import type { ModelRequest } from './index.ts'
import { host } from './shared.ts'

/** Resolves once DSH has ended and started again. `whileDown` runs between the two. */
type Restart = (whileDown?: () => Promise<unknown>) => Promise<void>
type Body = (restart: Restart) => Promise<void>

/** The sessions of the tests that wait for a restart. */
let ofOthers: string[] = []

/** Use it in place of `host.settle` before a shared restart, if an earlier test may have left a session at work. */
export const settleOwn = (except: string[] = []): Promise<void> => host.settle([...ofOthers, ...except])

/**
 * Gives a wrapper for the body of every test of one file or `describe`. The bodies run one at a time and in order, each
 * up to its next `restart()`, and then DSH restarts once for all. So only the last can choose the very moment, or end
 * DSH by itself. They all run within the first test, so a `beforeEach` is of no use to them.
 */
export function shareRestarts(signal: NodeJS.Signals): (body: Body) => (context: TestContext) => Promise<void> {
  const bodies: Body[] = []
  let failures: Promise<Map<Body, unknown>> | undefined
  return body => {
    bodies.push(body)
    return async ({ task }) => {
      const { tasks } = task.suite ?? task.file
      if (tasks.length !== bodies.length) throw new Error('Give the tests that share restarts a describe of their own.')
      const chosen = bodies.filter((_, index) => tasks[index]?.mode !== 'skip')
      const failed = await (failures ??= runTogether(signal, chosen))
      if (failed.has(body)) throw failed.get(body)
    }
  }
}

async function runTogether(signal: NodeJS.Signals, bodies: Body[]): Promise<Map<Body, unknown>> {
  const failures = new Map<Body, unknown>()
  const waiting: { body: Body; resume: () => void; whileDown: Parameters<Restart>[0] }[] = []
  const withOwnModel = divideModel()
  let turn = Promise.withResolvers<void>()
  const takeTurn = (body: Body, go: () => void): Promise<void> =>
    withOwnModel(body, () => {
      turn = Promise.withResolvers()
      go()
      return turn.promise
    })
  const start = (body: Body): void =>
    void body(whileDown => new Promise(resume => (waiting.push({ body, resume, whileDown }), turn.resolve())))
      .catch((error: unknown) => failures.set(body, error))
      .then(() => turn.resolve())

  for (const body of bodies) {
    ofOthers = await openSessions()
    await takeTurn(body, () => start(body))
  }
  ofOthers = []
  while (waiting.length > 0) {
    const round = waiting.splice(0)
    await host.dsh.end(signal)
    for (const { whileDown } of round) await whileDown?.()
    await host.restart()
    for (const { body, resume } of round) await takeTurn(body, resume)
  }
  return failures
}

/** With their children, which may be about to open. */
const openSessions = (): Promise<string[]> =>
  host.inside(ctx =>
    (ctx.get('agents')?.list() ?? [])
      .flatMap(agent => [agent, ...(ctx.get('subagentTemplates')?.childrenOf(agent.id) ?? [])])
      .map(({ id }) => id),
  )

/** In its turns, a body has its own script, and sees no request of a session that first spoke in another's turn. */
function divideModel(): (body: Body, turn: () => Promise<void>) => Promise<void> {
  const { model } = host
  const usual = model.script
  const scripts = new Map<Body, typeof usual>()
  const owners = new Map<string, Body>()
  const earlier = new Set<ModelRequest>(model.requests)
  return async (body, turn) => {
    const all = model.requests
    const isOwn = (request: ModelRequest): boolean =>
      !earlier.has(request) && (owners.get(request.sessionId) ?? body) === body
    Object.assign(model, { script: scripts.get(body) ?? usual, requests: all.filter(isOwn) })
    await turn()
    for (const { sessionId } of model.requests) if (!owners.has(sessionId)) owners.set(sessionId, body)
    scripts.set(body, model.script)
    Object.assign(model, { script: usual, requests: [...new Set([...all, ...model.requests])] })
  }
}
