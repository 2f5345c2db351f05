// Append-only files of JSON lines. An entry costs one small write, and several processes can share a file.
import { appendFileSync, existsSync, mkdirSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname } from 'node:path'

/** Whether an error says that there is no such file. */
export const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT'

/** Each entry starts a new line, so a line that a crash cut short spoils no later one. */
export const renderLines = (entries: readonly unknown[]): string =>
  entries.map(entry => `\n${JSON.stringify(entry)}`).join('')

/** Makes the file and its folder if need be. With `flush`, the entries survive a power cut once this returns. */
export function appendLines(path: string, entries: readonly unknown[], { flush }: { flush?: boolean } = {}): void {
  if (entries.length === 0) return
  if (!existsSync(path)) mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  appendFileSync(path, renderLines(entries), { mode: 0o600, flush })
}

/** Skips damaged lines. A missing file has no entries. */
export async function readLines<T>(path: string): Promise<T[]> {
  const text = await readFile(path, 'utf8').catch((error: unknown) => {
    if (isMissing(error)) return ''
    throw error
  })
  return parseLines(text)
}

export function parseLines<T>(text: string): T[] {
  return text.split('\n').flatMap(line => {
    try {
      return (JSON.parse(line) as T | null) ?? []
    } catch {
      return []
    }
  })
}
