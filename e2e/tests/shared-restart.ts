// One restart of the shared host for several tests, since it costs more than they do.
import { beforeAll } from 'vitest'
import { host } from '../rig/shared.ts'

type Body = (restart: () => Promise<void>) => Promise<void>
type Rest = () => Promise<void>

/**
 * Gives a wrapper for the body of every test in one file or `describe`. One after another, the tests run as far as
 * their `await restart()`. Then DSH restarts, and they go on in the same order. Each has the model's script and
 * requests to itself. A test that leaves a session working must come after those that `settle` before the restart.
 * What comes before it runs in `beforeAll`, where `expect.poll` and `onTestFinished` do not work.
 */
export function shareRestart(signal: NodeJS.Signals): (body: Body) => Rest {
  const tests: { body: Body; rest?: Rest }[] = []

  // oxlint-disable-next-line no-empty-pattern -- Vitest wants a pattern here
  beforeAll(async ({}, { tasks }) => {
    if (tasks.length !== tests.length) throw new Error('Give the tests that share a restart a `describe` of their own.')
    const { script } = host.model
    const duringBoot = []
    for (const test of tests.filter((_, index) => tasks[index].mode !== 'skip')) {
      Object.assign(host.model, { script, requests: [] })
      const rest = await runToRestart(test.body)
      const own = { ...host.model }
      test.rest = () => {
        Object.assign(host.model, { script: own.script, requests: [...own.requests, ...duringBoot] })
        return rest()
      }
    }
    await host.dsh.end(signal)
    Object.assign(host.model, { script, requests: duringBoot })
    await host.restart()
  })

  return body => {
    const index = tests.push({ body }) - 1
    return () => tests[index].rest()
  }
}

/** The rest also throws what the first part threw, so that only its own test fails. */
async function runToRestart(body: Body): Promise<Rest> {
  const [reached, restarted] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()]
  const done = body(() => (reached.resolve(), restarted.promise))
  await Promise.race([reached.promise, done.catch(() => {})])
  return () => (restarted.resolve(), done)
}
