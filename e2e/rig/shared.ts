// One host and one browser for many tests. Starting DSH, or loading its page, costs more than most tests do.
import { basename } from 'node:path'
import { afterAll, afterEach, beforeAll, beforeEach, describe } from 'vitest'
import { type HostOptions, type Stage, startStage } from './index.ts'
import { Pages } from './pages.ts'
import { closeSessions } from './sessions.ts'

/** Set before the first test of a file that calls `shareHost`. */
export let host: Stage

export const pages: Pages = new Pages(() => host)

/** A session that a test makes is closed after it. One that a `beforeAll` makes stays. */
export function shareHost(options?: HostOptions): void {
  beforeAll(async () => void (host = await startStage(options)))
  beforeEach(({ onTestFinished }) => {
    const start = Date.now()
    onTestFinished(() => closeSessions(host, start))
  })
  afterEach(({ task }) => (task.result?.state === 'fail' ? pages.closeSpare() : undefined))
  afterAll(() => Promise.all([pages.close(), host?.[Symbol.asyncDispose]()]))
}

/** Runs these files on the shared host, in the order of their names. It takes what `import.meta.glob` gives. */
export function include(files: Record<string, () => Promise<unknown>>): void {
  for (const [path, load] of Object.entries(files)) {
    describe(`${basename(path, '.ts')}:`, async () => {
      afterAll(async () => {
        await closeSessions(host)
        host.resetModel()
      })
      await load()
    })
  }
}

/** Settings by row, for the tests of one file or `describe`. Give `{}` for a row that the tests change themselves. */
export function useSettings(settings: Record<string, object>): void {
  beforeAll(async () => {
    for (const [row, values] of Object.entries(settings))
      if (Object.keys(values).length > 0) await host.configure(row, values)
  })
  afterAll(async () => {
    for (const row of Object.keys(settings)) await host.resetSettings(row)
  })
}

/** DSH takes the model that is picked for one session as the default of the next. This gives what undoes that. */
export async function rememberDefaultModel(): Promise<() => Promise<void>> {
  const session = await host.createSession()
  const usual = await host.open(session)
  return async () => void (await host.selectModel(session, usual))
}
