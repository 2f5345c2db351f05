// One host and one browser for many tests. Starting DSH, or loading its page, costs more than most tests do.
import { basename } from 'node:path'
import { afterAll, afterEach, beforeAll, describe } from 'vitest'
import { type HostOptions, type Stage, startStage } from './index.ts'
import { Pages } from './pages.ts'

/** Set before the first test of a file that calls `shareHost`. */
export let host: Stage

export const pages: Pages = new Pages(() => host)

export function shareHost(options?: HostOptions): void {
  beforeAll(async () => void (host = await startStage(options)))
  afterEach(({ task }) => (task.result?.state === 'fail' ? pages.closeSpare() : undefined))
  afterAll(() => Promise.all([pages.close(), host?.[Symbol.asyncDispose]()]))
}

/** Runs these files on the shared host, in the order of their names. It takes what `import.meta.glob` gives. */
export function include(files: Record<string, () => Promise<unknown>>): void {
  for (const [path, load] of Object.entries(files)) {
    describe(`${basename(path, '.ts')}:`, async () => {
      afterAll(async () => {
        await stopEverything()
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

/** A session that is left working would keep the next file's `settle` waiting. */
async function stopEverything(): Promise<void> {
  await host.inside(async ctx => {
    const templates = ctx.get('subagentTemplates')
    for (const agent of ctx.get('agents')?.list() ?? []) {
      const isBusy = templates?.descendantsOf(agent.id).some(({ status }) => status !== 'idle' && status !== 'ended')
      if (isBusy || agent.status !== 'idle') await templates?.stopAll(agent.id)
    }
  })
  await host.settle()
}
