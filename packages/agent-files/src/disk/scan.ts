// One pass over a folder or a single file, which reads only the files that changed since the pass before.
import type { Stats } from 'node:fs'
import { readdir, realpath, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { MAX_FILES } from '../catalogue.ts'
import type { FoundFile } from '../shelf.ts'
import { causeOf, load } from './load.ts'

const MAX_FOLDERS = 5000
/** Files open at once. */
const BATCH = 32

export interface ScannedFile extends FoundFile {
  /** Differs whenever the content may. */
  stamp: string
  /** The other files that its content came from. */
  includes?: string[]
}

const isAgentFile = (name: string): boolean => /\.(?:md|toml)$/i.test(name) && !/^readme\.md$/i.test(name)

const broken = (path: string, cause: string): ScannedFile => ({ path, stamp: cause, file: { kind: 'broken', cause } })

const unreadable = (path: string, error: unknown): ScannedFile => broken(path, causeOf(error))

async function stampOf(own: Stats, includes: readonly string[] = []): Promise<string> {
  const others = await Promise.all(includes.map(path => stat(path).catch(() => undefined)))
  return [own, ...others].map(stats => [stats?.ino, stats?.size, stats?.mtimeMs, stats?.ctimeMs].join()).join()
}

/** Lists up to one file past the limit, in a fixed order. Links are followed, and each folder is entered once. */
async function walk(root: string, onFolder: (path: string) => void): Promise<(string | ScannedFile)[]> {
  if ((await stat(root).catch(() => undefined))?.isFile()) {
    onFolder(root)
    return [root]
  }
  const found: (string | ScannedFile)[] = []
  const seen = new Set<string>()
  const queue = [root]
  for (const folder of queue) {
    if (found.length > MAX_FILES) break
    if (seen.size === MAX_FOLDERS) {
      found.push(broken(folder, `${root} is over the limit of ${MAX_FOLDERS} folders. Move some out.`))
      break
    }
    try {
      const real = await realpath(folder)
      if (seen.has(real)) continue
      seen.add(real)
      onFolder(folder)
      const entries = await readdir(folder, { withFileTypes: true })
      for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
        if (entry.name.startsWith('.') || entry.name === 'node_modules') continue
        const path = join(folder, entry.name)
        const target = entry.isSymbolicLink() ? await stat(path).catch(() => entry) : entry
        if (target.isDirectory()) queue.push(path)
        else if (isAgentFile(entry.name)) found.push(path)
      }
    } catch (error) {
      found.push(unreadable(folder, error))
    }
  }
  return found.slice(0, MAX_FILES + 1)
}

/** Gives `before` itself if nothing changed. `onFolder` is called before each folder is listed. */
export async function scan(
  root: string,
  before: readonly ScannedFile[],
  onFolder: (path: string) => void,
): Promise<readonly ScannedFile[]> {
  const known = new Map(before.map(each => [each.path, each]))
  const refresh = async (path: string): Promise<ScannedFile> => {
    try {
      const stats = await stat(path)
      const last = known.get(path)
      if (last && last.stamp === (await stampOf(stats, last.includes))) return last
      const includes: string[] = []
      const file = await load(path, stats, included => includes.push(included))
      return { path, file, includes, stamp: await stampOf(stats, includes) }
    } catch (error) {
      return unreadable(path, error)
    }
  }
  const found = await walk(root, onFolder)
  const files: ScannedFile[] = []
  for (let start = 0; start < found.length; start += BATCH) {
    const batch = found.slice(start, start + BATCH)
    files.push(...(await Promise.all(batch.map(async each => (typeof each === 'string' ? refresh(each) : each)))))
  }
  const isSame = files.length === before.length && files.every(({ path, stamp }) => known.get(path)?.stamp === stamp)
  return isSame ? before : files
}
