import type { Context } from '@deepseek-ai/cordis'
import type { DomainSpec } from '@deepseek-ai/dsh-storage-domain'

/** Rows come back unchecked, so that the owner can pass over a damaged one and keep it. */
export interface Table {
  readonly size: number
  get(key: string): unknown
  entries(): Iterable<[string, unknown]>
  put(key: string, value: unknown): Promise<unknown>
  delete(key: string): Promise<unknown>
  close(): Promise<void>
}

/** Whether this profile has storage. Rows load side by side, so the service may not be there yet. */
export function mountsStorage(ctx: Context): boolean {
  const rows = [...(ctx.get('loader')?.entries() ?? [])]
  return rows.some(row => row.options.name === '@deepseek-ai/dsh-storage-domain' && !row.disabled)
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
    close: async () => {},
  }
}

/** Opens a domain of one table. DSH cannot migrate a domain, so the version is 1 for good. */
export async function openTable(ctx: Context, domainName: string, tableName: string): Promise<Table> {
  const storage = ctx.get('storageDomain')
  if (!storage) return memoryTable()
  const valueSchema = { parse: (row: unknown): unknown => row }
  const spec = { name: domainName, version: 1, tables: { [tableName]: { valueSchema } } } as DomainSpec
  const domain = await storage.open(spec)
  const table = domain.table(tableName)
  return {
    get size() {
      return table.size
    },
    get: key => table.get(key),
    entries: () => table.entries(),
    put: (key, value) => table.put(key, value),
    delete: key => table.delete(key),
    close: () => domain.close(),
  }
}
