import type { Context } from '@deepseek-ai/cordis'
import type { Disposer } from '../dsh.ts'
import { keepsLogFiles } from '../newer.ts'
import { methodOf, type Reach } from './patch.ts'

/** DSH calls it before every read of a log. It gives a path in 0.1, and an object from 0.2 on. */
type FindLog = (...args: unknown[]) => Promise<string | { sourcePath?: string } | undefined>

/** Makes DSH wait for `prepare` before it reads a log. */
export const logReads: Reach<Context, (prepare: (path: string) => Promise<void>) => Disposer> = {
  isNeeded: keepsLogFiles,
  find(ctx) {
    const wrap = methodOf<FindLog>(ctx.get('sessionPersistence'), 'findLog')
    if (!wrap) return undefined
    return prepare =>
      wrap(async (stock, ...args) => {
        const found = await stock(...args)
        const path = typeof found === 'string' ? found : found?.sourcePath
        if (path) await prepare(path)
        return found
      })
  },
}
