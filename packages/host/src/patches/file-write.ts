import type { Context } from '@deepseek-ai/cordis'
import { methodOf, type Reach, type Wrap } from './patch.ts'

interface Table {
  host?: { unit?: unknown }
}

/** Rewrites the whole file of a table's domain. Every put and delete waits for it. */
type Publish = (...args: unknown[]) => Promise<void>

const anyTableOf = (ctx: Context): object | undefined => ctx.get('storageDomain')?.get('workspace')?.table('workspaces')

export const fileWrite: Reach<object | undefined, Wrap<Publish>> = {
  sample: anyTableOf,
  isNeeded: table => table !== undefined,
  find: table => methodOf((table as Table).host?.unit, 'publish'),
}
