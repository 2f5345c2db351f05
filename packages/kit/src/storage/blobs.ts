import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { dshHomePath } from '@dsh-subagent-suite/host/storage'
import { asidePathOf } from './damage.ts'
import type { Table } from './table.ts'

/** Texts too large for a table, whose whole file is rewritten at every put. Write one before the row that needs it. */
export interface Blobs {
  write(key: string, text: string): Promise<unknown>
  /** Throws if it is missing. */
  read(key: string): string
  remove(key: string): Promise<unknown>
  /** Removes the texts whose rows a crash kept from being written. Call it before any write. */
  removeAllBut(keys: readonly string[]): Promise<unknown>
}

export function memoryBlobs(texts: Map<string, string> = new Map()): Blobs {
  return {
    write: async (key, text) => texts.set(key, text),
    read(key) {
      const text = texts.get(key)
      if (text === undefined) throw Object.assign(new Error(`no text is stored for ${key}`), { code: 'ENOENT' })
      return text
    },
    remove: async key => texts.delete(key),
    removeAllBut: async keys => texts.forEach((_, key) => keys.includes(key) || texts.delete(key)),
  }
}

/** `tables` hold the rows that need the texts. If one may have lost rows, stray texts are set aside, not removed. */
export function openBlobs(name: string, ...tables: Pick<Table, 'file'>[]): Blobs {
  if (tables.some(({ file }) => !file)) return memoryBlobs()
  const folder = dshHomePath('storages', name)
  const pathOf = (key: string): string => join(folder, createHash('sha256').update(key).digest('hex'))
  return {
    async write(key, text) {
      await mkdir(folder, { recursive: true, mode: 0o700 })
      await writeFile(pathOf(key), text, { flush: true, mode: 0o600 })
    },
    read: key => readFileSync(pathOf(key), 'utf8'),
    remove: key => rm(pathOf(key), { force: true }),
    async removeAllBut(keys) {
      const kept = new Set(keys.map(pathOf))
      const paths = (await readdir(folder).catch(() => [])).map(file => join(folder, file))
      const strays = paths.filter(path => !kept.has(path))
      if (strays.length === 0 || tables.every(({ file }) => file === 'sound'))
        return Promise.all(strays.map(path => rm(path, { force: true })))
      const aside = asidePathOf(folder)
      await mkdir(aside, { mode: 0o700 })
      return Promise.all(strays.map(path => rename(path, join(aside, basename(path)))))
    },
  }
}
