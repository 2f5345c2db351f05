import { existsSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import type { DomainSpec } from '@deepseek-ai/dsh-storage-domain'
import { PATCHES } from '../patches/index.ts'
import { isHeadless } from '../plugin/profile.ts'
import { type FileState, reportDamaged, reportUnopened, setAside } from './damage.ts'
import { ownsHome } from './owner.ts'

/** Rows come back unchecked, so that the owner can pass over a damaged one and keep it. */
export interface Table {
  /** A table in memory has none. */
  readonly file?: FileState
  readonly size: number
  get(key: string): unknown
  entries(): Iterable<[string, unknown]>
  put(key: string, value: unknown): Promise<unknown>
  delete(key: string): Promise<unknown>
  /** Runs puts and deletes that share one write of the file. None is stored until this resolves. */
  together(changes: () => Promise<void>): Promise<void>
  close(): Promise<void>
}

export function memoryTable(rows: Map<string, unknown> = new Map()): Table {
  return {
    get size() {
      return rows.size
    },
    get: key => rows.get(key),
    entries: () => [...rows],
    put: async (key, value) => rows.set(key, value),
    delete: async key => rows.delete(key),
    together: changes => changes(),
    close: async () => {},
  }
}

/** The table's `together`. Its write stays owed until it succeeds, since a delete that is tried again asks for none. */
function sharedWrites(table: object): Table['together'] {
  let owed: (() => Promise<void>) | undefined
  return async changes => {
    const undo = PATCHES.fileWrite.use(table)?.(async (stock, ...args) => {
      // A write that is told what to store need not cover the ones before it.
      if (args.length > 0) await stock(...args)
      else owed = stock
    })
    await changes().finally(undo)
    await owed?.()
    owed = undefined
  }
}

type Storage = Context['storageDomain']

/**
 * Opens a domain of one table. A damaged file is set aside, and the user is told `ifDamaged`. If the file cannot be
 * opened at all, it is left alone, and no child may start.
 */
export async function openTable(ctx: Context, domainName: string, tableName: string, ifDamaged = ''): Promise<Table> {
  const storage = isHeadless(ctx) ? undefined : ctx.get('storageDomain')
  if (!storage || !ownsHome(ctx)) return memoryTable()
  const location = dshHomePath('storages', `${domainName}.json`)
  const open = (file: Table['file']): Promise<Table> => openDomain(storage, { domainName, tableName, file })

  async function replaceIfDamaged(error: unknown): Promise<Table> {
    if ((error as { code?: string }).code !== 'malformed-medium') throw error
    const { aside, rows } = await setAside(location)
    reportDamaged(ctx, location, { aside, kept: rows.length, consequence: ifDamaged })
    const table = await open('damaged')
    await table.together(async () => {
      for (const [key, row] of rows) await table.put(key, row)
    })
    return table
  }

  try {
    return await open(existsSync(location) ? 'sound' : 'absent').catch(replaceIfDamaged)
  } catch (error) {
    reportUnopened(ctx, location, error)
    return memoryTable()
  }
}

/** DSH cannot migrate a domain, so the version is 1 for good. */
async function openDomain(
  storage: Storage,
  { domainName, tableName, file }: { domainName: string; tableName: string; file: Table['file'] },
): Promise<Table> {
  const valueSchema = { parse: (row: unknown): unknown => row }
  const spec = { name: domainName, version: 1, tables: { [tableName]: { valueSchema } } } as DomainSpec
  const domain = await storage.open(spec)
  const table = domain.table(tableName)
  return {
    file,
    get size() {
      return table.size
    },
    get: key => table.get(key),
    entries: () => table.entries(),
    put: (key, value) => table.put(key, value),
    delete: key => table.delete(key),
    together: sharedWrites(table),
    close: () => domain.close(),
  }
}

/** False in a headless run, which keeps the suite's state in memory. */
export const hasStorage = (ctx: Context): boolean => !isHeadless(ctx) && ctx.get('storageDomain') !== undefined
