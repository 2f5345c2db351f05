// A write-ahead journal: a file of JSON lines, in which an entry costs one append and one flush, however many there are.
import { appendFileSync, closeSync, existsSync, fsync, openSync } from 'node:fs'
import { readFile, rename, truncate } from 'node:fs/promises'
import { dirname } from 'node:path'
import { promisify } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import { asidePathOf, type FileState, reportDamaged, reportUnopened } from './damage.ts'
import { isMissing, parseLines, renderLines } from './lines.ts'

/** Its owner makes one call at a time. */
export interface Journal {
  /** A journal in memory has none. */
  readonly file?: FileState
  /** What it held at this start, oldest first. */
  readonly entries: readonly object[]
  /** Resolves once the entry would survive a crash. */
  append(entry: object): Promise<unknown>
  clear(): Promise<unknown>
}

export const memoryJournal = (entries: object[] = []): Journal => ({
  entries: [...entries],
  append: async entry => entries.push(entry),
  clear: async () => entries.splice(0),
})

/** Only the flush waits for the disk. It starts at once, and runs while DSH's thread does other work. */
async function flushed(path: string, flags: string, write?: (descriptor: number) => void): Promise<void> {
  const descriptor = openSync(path, flags, 0o600)
  try {
    write?.(descriptor)
    await promisify(fsync)(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

async function append(path: string, entries: readonly object[]): Promise<void> {
  const isNew = !existsSync(path)
  await flushed(path, 'a', descriptor => appendFileSync(descriptor, renderLines(entries)))
  // Windows cannot flush a folder, and has no need to.
  if (isNew && process.platform !== 'win32') await flushed(dirname(path), 'r')
}

/** A damaged file is set aside, and its whole lines go into a new one. Call it only in the DSH that owns the home. */
export async function openJournal(ctx: Context, name: string, ifDamaged: string): Promise<Journal> {
  const path = dshHomePath('storages', `${name}.jsonl`)
  const opened = (file: FileState, entries: readonly object[]): Journal => ({
    file,
    entries,
    append: entry => append(path, [entry]),
    clear: () => truncate(path),
  })
  try {
    const text = await readFile(path, 'utf8')
    const entries = parseLines<unknown>(text).filter(entry => typeof entry === 'object' && entry !== null)
    if (entries.length === text.split('\n').filter(line => line.trim()).length) return opened('sound', entries)
    const aside = asidePathOf(path)
    await rename(path, aside)
    await append(path, entries)
    reportDamaged(ctx, path, { aside, kept: entries.length, consequence: ifDamaged })
    return opened('damaged', entries)
  } catch (error) {
    if (isMissing(error)) return opened('absent', [])
    reportUnopened(ctx, path, error)
    return memoryJournal()
  }
}
