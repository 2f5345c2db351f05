import type { Context } from '@deepseek-ai/cordis'
import { beforeOldLogRead, findOldLogs, mayBeOpen } from '@dsh-subagent-suite/host/migrations'
import { inBackground, unloadSignal, warn } from '@dsh-subagent-suite/kit/plugin'
import { CheckedLogs } from './checked-logs.ts'
import { repairFile } from './repair.ts'

/** Repairs in the background every log that suite 0.1.0 wrote. One that DSH is about to read goes first. */
export function repairOldLogs(ctx: Context): void {
  const checked = new CheckedLogs()
  ctx.inject(['sessionPersistence'], scope => start(scope, checked))
}

function start(ctx: Context, checked: CheckedLogs): void {
  const unloaded = unloadSignal(ctx)
  const visits = new Map<string, Promise<void>>()

  /** Looks at each log once. A failure leaves the log as it was, for the next start. */
  async function visit(path: string): Promise<void> {
    const check = (): Promise<void> =>
      checked
        .unlessChecked(path, () => repairFile(path, (id, file) => mayBeOpen(ctx, id, file)))
        .catch((error: NodeJS.ErrnoException) => {
          if (error.code !== 'ENOENT') warn(`could not check ${path} for an upgrade; it is unchanged`, error)
        })
    if (!visits.has(path)) visits.set(path, check())
    await visits.get(path)
  }

  async function visitAll(): Promise<void> {
    for await (const path of findOldLogs(ctx)) {
      if (unloaded.aborted) return
      await visit(path)
    }
    await checked.compact()
  }

  beforeOldLogRead(ctx, visit)
  inBackground('check old session logs', visitAll())
}
