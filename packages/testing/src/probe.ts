// A plugin that lets a test look and act inside the running host, over the process's IPC channel.
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { writeFiles } from './files.ts'
import type { LogEvent } from './web-api.ts'

const ID = 'e2e-probe'

export interface ProbeCall {
  id: number
  /** The source of a function `(ctx, argument, helpers) => value`. */
  source: string
  argument: unknown
  /** Runs it again after every host event, until it gives something truthy. */
  repeat: boolean
}

export type ProbeAnswer = { id: number; value?: unknown; error?: string }

export interface ProbeHelpers {
  /** The log of an open session, on either release. */
  eventsOf(this: void, sessionId: string): readonly LogEvent[]
}

interface Sessions {
  get(id: string): { snapshotEvents?(): LogEvent[]; events?: LogEvent[] } | undefined
}

/** Travels as source text, so it uses nothing from this file. */
function apply(ctx: Context): void {
  const nextEvent = (): Promise<void> =>
    new Promise(resolve => {
      const stop = ctx.on('internal/dispatch', () => (stop(), setImmediate(resolve)), { global: true })
    })

  function eventsOf(id: string): readonly LogEvent[] {
    const session = (ctx.root.get('sessions') as Sessions | undefined)?.get(id)
    return session?.snapshotEvents?.() ?? session?.events ?? []
  }

  async function run({ source, argument, repeat }: ProbeCall): Promise<unknown> {
    // oxlint-disable-next-line no-eval -- running the test's function here is this plugin's job
    const body = (0, eval)(`(${source})`) as (ctx: Context, argument: unknown, helpers: ProbeHelpers) => unknown
    for (;;) {
      const changed = repeat ? nextEvent() : undefined
      const value = await body(ctx.root, argument, { eventsOf })
      if (value || !changed) return value
      await changed
    }
  }

  function answer(call: ProbeCall): void {
    const send = (result: Omit<ProbeAnswer, 'id'>): unknown => process.send?.({ id: call.id, ...result })
    run(call)
      .then(value => send({ value }))
      .catch((error: unknown) => send({ error: error instanceof Error ? error.stack : String(error) }))
  }

  ctx.effect(() => {
    process.on('message', answer)
    process.channel?.unref()
    return () => void process.off('message', answer)
  })
}

/** The plugin's half in the page. DSH's page has no address for a session, so `Tab.show` calls this. */
const CLIENT = `
window.__ModuleLoader__.load({ id: '${ID}', factory: () => ({
  apply(ctx) {
    window.e2eShow = async id => {
      if (!ctx.get('sessions').list.getSnapshot().byId[id]) await ctx.get('sessions').refresh()
      await ctx.get('uiWorkspace').openSession(id)
      await new Promise(requestAnimationFrame)
    }
  },
}) })`

/** Writes the plugin into a folder, and gives the row that loads it. */
export async function writeProbe(folder: string): Promise<{ id: string; name: string }> {
  await writeFiles(folder, {
    // DSH 0.1.5 fails every request unless the package.json above a plugin has a version.
    'package.json': JSON.stringify({
      name: ID,
      version: '0.0.0',
      type: 'module',
      exports: { './client': './client.js' },
      dsh: { client: { platform: 'web' } },
    }),
    'client.js': CLIENT,
    'index.js': `export const name = '${ID}'\nexport const apply = ${String(apply)}\n`,
  })
  return { id: ID, name: join(folder, 'index.js') }
}
