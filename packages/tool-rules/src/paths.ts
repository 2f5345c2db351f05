// Where the paths in a call lead on disk.
import { readdir, readlink, realpath, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import type { Subject } from './rules.ts'
import type { Folders } from './shell/line.ts'
import type { Word } from './shell/words.ts'
import { matchesWildcard } from './wildcard.ts'

/** A wildcard or a folder that holds more files than this counts as unknown. */
const MAX_FILES = 2000

/** Unlike `resolve`, this leaves `..` for the file system, which follows a link first. */
const within = (folder: string, path: string): string => (isAbsolute(path) ? path : folder + sep + path)

/** Like `realpath`, for a file that need not exist yet. */
export async function withoutLinks(path: string): Promise<string> {
  try {
    return await realpath(path)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(path) === path) throw error
    const folder = await withoutLinks(dirname(path))
    const target = await readlink(path).catch(() => undefined)
    return target === undefined ? join(folder, basename(path)) : withoutLinks(within(folder, target))
  }
}

/** The path as it is written, and where it leads. Releases of DSH differ on whether `..` comes before or after a link. */
export async function pathSubjects(root: string, cwd: string, path: string): Promise<Subject[]> {
  const written = resolve(cwd, path)
  const [realRoot, ...real] = await Promise.all([
    withoutLinks(root),
    withoutLinks(written),
    withoutLinks(within(cwd, path)),
  ])
  const slashed = (text: string): string => text.replaceAll(sep, '/')
  return [...new Set([written, ...real])].map(each => ({
    kind: 'path',
    text: slashed(relative(each.startsWith(root + sep) ? root : realRoot, each)),
    absolute: slashed(each),
  }))
}

export async function leadsInside(root: string, path: string): Promise<boolean> {
  const way = relative(await withoutLinks(root), await withoutLinks(path))
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** Also true of a path through a folder that an earlier command in the line has yet to make. */
export const exists = (path: string): Promise<boolean> =>
  Promise.any([stat(path), stat(resolve(path))]).then(
    () => true,
    () => false,
  )

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => [])

/** The paths that Bash makes of a pattern with `*` and `?`. */
async function expand(folder: string, glob: string): Promise<string[] | undefined> {
  let paths = [isAbsolute(glob) ? '' : folder]
  for (const segment of glob.split('/').filter(Boolean)) {
    // Before Bash 5.2, `.*` matches `..` too.
    const matches = (name: string): boolean =>
      name.startsWith('.') === segment.startsWith('.') && matchesWildcard(segment, name)
    const inside = async (path: string): Promise<string[]> =>
      (/[*?]/.test(segment) ? ['..', ...(await namesIn(path + sep))].filter(matches) : [segment]).map(
        name => path + sep + name,
      )
    paths = (await Promise.all(paths.map(inside))).flat()
    if (paths.length > MAX_FILES) return undefined
  }
  return paths
}

/** The paths that a word of a command may name. Undefined if that is known only when the line runs. */
export async function pathsOf({ text, value, glob }: Word, folders: Folders): Promise<string[] | undefined> {
  const written = value ?? glob
  if (written === undefined || /^~[^/]/.test(text)) return undefined
  const path = text.startsWith('~') ? homedir() + written.slice(1) : written
  const starts = isAbsolute(path) ? [sep] : folders
  if (value !== undefined || !starts) return starts?.map(folder => within(folder, path))
  const found = await Promise.all(starts.map(folder => expand(folder, path)))
  return found.every(paths => paths !== undefined) ? found.flat() : undefined
}

/** The paths, with what the folders among them hold, `depth` levels down. Undefined if that is too much to check. */
export async function withContents(paths: readonly string[], depth: number): Promise<string[] | undefined> {
  const found = paths.map(path => ({ path, level: 0 }))
  const seen = new Set<string>()
  for (const { path, level } of found) {
    const real = level < depth && (await isFolder(path)) ? await realpath(path) : undefined
    // A link can lead back to a folder above it.
    if (real === undefined || seen.has(real)) continue
    seen.add(real)
    const names = await namesIn(path)
    if (found.length + names.length > MAX_FILES) return undefined
    found.push(...names.map(name => ({ path: path + sep + name, level: level + 1 })))
  }
  return found.map(({ path }) => path)
}

export const isFolder = (path: string): Promise<boolean> =>
  stat(path).then(
    stats => stats.isDirectory(),
    () => false,
  )
