import { existsSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import {
  type DomainTable,
  fileOfDomain,
  hasStorage,
  isMalformed,
  isStorageName,
  openDomain,
} from '@dsh-subagent-suite/host/storage'
import { type FileState, reportDamaged, reportUnopened, setAside } from './damage.ts'
import { ownsHome } from './owner.ts'

/** Rows come back unchecked, so that the owner can pass over a damaged one and keep it. */
export interface Table extends DomainTable {
  /** The state of its file at start. Undefined for a table in memory. */
  readonly file?: FileState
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
    inOneWrite: changes => changes(),
    close: async () => {},
  }
}

/**
 * Opens a domain of one table. Both names take lower-case letters, digits and `_`. A damaged file is set aside, and
 * the user is told `ifDamaged`. If the file cannot be opened at all, it is left alone, and no child may start.
 */
export async function openTable(ctx: Context, domainName: string, tableName: string, ifDamaged = ''): Promise<Table> {
  const wrong = [domainName, tableName].find(name => !isStorageName(name))
  if (wrong !== undefined)
    throw new Error(`${JSON.stringify(wrong)} cannot name a table. Start with a letter, and use only a-z, 0-9 and _.`)
  if (!hasStorage(ctx) || !ownsHome(ctx)) return memoryTable()
  const location = fileOfDomain(domainName)
  const open = async (file: FileState): Promise<Table> =>
    Object.assign(await openDomain(ctx, domainName, tableName), { file })

  async function replaceIfDamaged(error: unknown): Promise<Table> {
    if (!isMalformed(error)) throw error
    const { aside, rows } = await setAside(location)
    reportDamaged(ctx, location, { aside, kept: rows.length, consequence: ifDamaged })
    const table = await open('damaged')
    await table.inOneWrite(async () => {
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
