// DSH's storage domains. Each is one JSON file, which DSH rewrites at every change.
import type { Context } from '@deepseek-ai/cordis'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import type { DomainSpec } from '@deepseek-ai/dsh-storage-domain'
import { PATCHES } from '../patches/index.ts'
import { isHeadless } from '../plugin/profile.ts'

export interface DomainTable {
  readonly size: number
  get(key: string): unknown
  entries(): Iterable<[string, unknown]>
  put(key: string, value: unknown): Promise<unknown>
  delete(key: string): Promise<unknown>
  /** Runs puts and deletes that share one write of the file. None is stored until this resolves. */
  inOneWrite(changes: () => Promise<void>): Promise<void>
  close(): Promise<void>
}

/** False in a headless run, which keeps the suite's state in memory. */
export const hasStorage = (ctx: Context): boolean => !isHeadless(ctx) && ctx.get('storageDomain') !== undefined

export const fileOfDomain = (name: string): string => dshHomePath('storages', `${name}.json`)

/** If a write fails, the next call retries it. DSH itself would not write for a retried delete, whose row is gone. */
function sharedWrites(table: object): DomainTable['inOneWrite'] {
  let owed: (() => Promise<void>) | undefined
  return async changes => {
    const undo = PATCHES.fileWrite.use(table)?.(async (stock, ...args) => {
      // With arguments, `publish` may store only that change, so it cannot be merged with the others.
      if (args.length > 0) await stock(...args)
      else owed = stock
    })
    await changes().finally(undo)
    await owed?.()
    owed = undefined
  }
}

/** DSH reports any other name of a domain or table as a damaged file. */
export const isStorageName = (name: string): boolean => /^[a-z][a-z\d_]*$/.test(name)

/** Opens a domain of one table. DSH cannot migrate a domain, so the version is 1 for good. */
export async function openDomain(ctx: Context, domainName: string, tableName: string): Promise<DomainTable> {
  const valueSchema = { parse: (row: unknown): unknown => row }
  const spec = { name: domainName, version: 1, tables: { [tableName]: { valueSchema } } } as DomainSpec
  const domain = await ctx.get('storageDomain')?.open(spec)
  if (!domain) throw new Error('this profile has no storage')
  const table = domain.table(tableName)
  return {
    get size() {
      return table.size
    },
    get: key => table.get(key),
    entries: () => table.entries(),
    put: (key, value) => table.put(key, value),
    delete: key => table.delete(key),
    inOneWrite: sharedWrites(table),
    close: () => domain.close(),
  }
}

/** Whether `openDomain` failed because the file is damaged. */
export const isMalformed = (error: unknown): boolean => (error as { code?: string }).code === 'malformed-medium'

/** DSH indents a row by six spaces. A row is whole if a comma, or the end of the table, follows it. */
const ROW_START = /^(?= {6}")/m
const ROW_END = /,\s*$|\r?\n {4}\}[^]*/

/** The rows that can still be read in a damaged file. */
export function wholeRowsIn(text: string): [string, unknown][] {
  const [, ...rows] = text.split(ROW_START)
  return rows
    .filter(row => ROW_END.test(row))
    .flatMap(row => {
      try {
        return Object.entries(JSON.parse(`{${row.replace(ROW_END, '')}}`) as object)
      } catch {
        return []
      }
    })
}
