// A write-ahead journal: a file of JSON lines, in which an entry costs one append and one flush, however many there are.
import { appendFileSync, closeSync, fsync, openSync, statSync, truncateSync } from 'node:fs'
import { copyFile, readFile, truncate } from 'node:fs/promises'
import { dirname } from 'node:path'
import { promisify } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import { dshHomePath } from '@dsh-subagent-suite/host/storage'
import { asidePathOf, type FileState, reportDamaged, reportUnopened } from './damage.ts'
import { isMissing, parseLines, renderLines } from './lines.ts'
import { replaceFile } from './replace.ts'

/** Calls must not overlap: wait for each before making the next. */
export interface Journal {
  /** The state of its file at start. Undefined for a journal in memory. */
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

/** Writes synchronously, so that the flush starts at once and runs while DSH's thread does other work. */
async function flushed(path: string, flags: string, write?: (descriptor: number) => void): Promise<void> {
  const descriptor = openSync(path, flags, 0o600)
  try {
    write?.(descriptor)
    await promisify(fsync)(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** Makes the creation or renaming of a file survive a power cut. Windows cannot flush a folder. */
async function flushFolderOf(path: string): Promise<void> {
  if (process.platform !== 'win32') await flushed(dirname(path), 'r')
}

async function append(path: string, entry: object): Promise<void> {
  const size = statSync(path, { throwIfNoEntry: false })?.size
  await flushed(path, 'a', descriptor => {
    try {
      appendFileSync(descriptor, renderLines([entry]))
    } catch (error) {
      // A full disk can take part of a line.
      truncateSync(path, size ?? 0)
      throw error
    }
  })
  if (size === undefined) await flushFolderOf(path)
}

async function replace(path: string, entries: readonly object[]): Promise<void> {
  await replaceFile(path, renderLines(entries))
  await flushFolderOf(path)
}

const entriesIn = (text: string): object[] =>
  parseLines<unknown>(text).filter(entry => typeof entry === 'object' && entry !== null)

/** A damaged file is set aside, and its whole lines go into a new one. Call it only in the DSH that owns the home. */
export async function openJournal(ctx: Context, name: string, ifDamaged: string): Promise<Journal> {
  const path = dshHomePath('storages', `${name}.jsonl`)
  const opened = (file: FileState, entries: readonly object[]): Journal => ({
    file,
    entries,
    append: entry => append(path, entry),
    clear: () => truncate(path),
  })
  try {
    const text = await readFile(path, 'utf8')
    const entries = entriesIn(text)
    const lines = text.split('\n').filter(line => line.trim())
    const bad = lines.filter(line => entriesIn(line).length === 0)
    if (bad.length === 0) return opened('sound', entries)
    // A power cut can tear the last append, which nobody had been told was stored.
    const isTorn = bad.length === 1 && bad[0] === lines.at(-1) && bad[0]?.startsWith('{')
    const aside = isTorn ? undefined : asidePathOf(path)
    if (aside) await copyFile(path, aside)
    await replace(path, entries)
    if (aside) reportDamaged(ctx, path, { aside, kept: entries.length, consequence: ifDamaged })
    return opened('damaged', entries)
  } catch (error) {
    if (isMissing(error)) return opened('absent', [])
    reportUnopened(ctx, path, error)
    return memoryJournal()
  }
}
