import type { Context } from '@deepseek-ai/cordis'
import { keepsLogFiles } from '../newer.ts'
import type { Reach } from './patch.ts'

interface Store {
  /** Public in 0.1. */
  locate?(header: { id: string }): { kind: string; path: string } | undefined
}

/** Where some session's log would be: `<root>/<project>/<session>/<file>`. */
export const logPath: Reach<Context, string> = {
  isNeeded: keepsLogFiles,
  find(ctx) {
    const log = (ctx.get('sessionPersistence') as Store).locate?.({ id: 'any' })
    return log?.kind === 'jsonl' && log.path.split(/[\\/]/).at(-2) === 'any' ? log.path : undefined
  },
}
