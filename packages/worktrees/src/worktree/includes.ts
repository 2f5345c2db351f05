// Chooses which of the parent's ignored files a checkout gets.
import { constants } from 'node:fs'
import { access, lstat, readdir } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { foldersOf, statOf, textOf } from '../files.ts'
import type { Scan } from '../git/snapshot.ts'

export interface IncludeSettings {
  include: readonly string[]
  /** Any other ignored file or folder up to this size comes too. */
  includeUpToKb?: number
  disposable: readonly string[]
}

export interface Includes {
  brought: string[]
  notBrought: string[]
}

/** Caches and traces of running programs. No code needs them, and nobody needs to hear that they are missing. */
const NOISE = /^(?:__pycache__|\.DS_Store|\.\w*cache|\.coverage)$|\.(?:pyc|log|pid|sock|swp)$/

const MAX_FILES_IN_SMALL_FOLDER = 200
/** Bounds the small files of one checkout together. */
const TOTAL = { files: 5000, bytes: 32 * 2 ** 20 }

const trimmed = (path: string): string => path.replace(/\/$/, '')

/** Git lists a matching folder alone. A folder that merely holds nothing but matches is listed before them. */
const listIgnored = async ({ git }: Scan, rules: readonly string[]): Promise<string[]> =>
  rules.length === 0 ? [] : git.list(['ls-files', '-z', '--others', '--ignored', '--directory', ...rules])

const innermost = (listed: readonly string[]): string[] =>
  listed.filter((path, at) => !path.endsWith('/') || !listed[at + 1]?.startsWith(path)).map(trimmed)

/** The paths that lie in none of the others. */
function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths)
  return [...all].filter(path => ![...foldersOf([path])].some(folder => all.has(folder)))
}

export const isVirtualEnv = async (folder: string): Promise<boolean> =>
  (await statOf(join(folder, 'pyvenv.cfg'))) !== undefined

interface Size {
  files: number
  bytes: number
}

/** The files at or under a path, unless they exceed the limit, cannot be read, or belong to another repository. */
async function measure(
  root: string,
  path: string,
  limit: Size,
): Promise<{ paths: string[]; bytes: number } | undefined> {
  const found = { paths: [] as string[], bytes: 0 }
  for (const queue = [path]; queue.length > 0;) {
    const next = queue.pop() ?? ''
    if (basename(next) === '.git') return undefined
    if (NOISE.test(basename(next))) continue
    const entry = await lstat(join(root, next))
    if (entry.isDirectory()) for (const name of await readdir(join(root, next))) queue.push(`${next}/${name}`)
    else if (entry.isFile() || entry.isSymbolicLink()) {
      found.bytes += entry.size
      if (found.paths.push(next) > limit.files || found.bytes > limit.bytes) return undefined
      if (entry.isFile()) await access(join(root, next), constants.R_OK)
    }
  }
  return found
}

/** The scan's index must hold a snapshot, so that only ignored files are untracked. */
export async function findIncludes(scan: Scan, settings: IncludeSettings): Promise<Includes> {
  const { root } = scan
  const file = join(root, '.worktreeinclude')
  const written = await textOf(file)
  const negated = [...settings.include, ...written.split(/^\uFEFF|\r?\n/)].filter(line => line.startsWith('!'))
  const [matching, refusedPaths, ignored] = await Promise.all([
    listIgnored(scan, [
      ...settings.include.map(rule => `--exclude=${rule}`),
      ...(written ? [`--exclude-from=${file}`] : []),
    ]),
    listIgnored(
      scan,
      negated.map(rule => `--exclude=${rule.slice(1)}`),
    ),
    listIgnored(scan, ['--exclude-standard']),
  ])
  const brought = new Set(innermost(matching))
  const refused = new Set(innermost(refusedPaths))
  const mixed = foldersOf([...brought, ...refused])
  const notBrought: string[] = []
  const room = { ...TOTAL }

  async function bringIfSmall(path: string): Promise<unknown> {
    const bytes = Math.min(room.bytes, (settings.includeUpToKb ?? 0) * 1024)
    const limit = { bytes, files: Math.min(room.files, MAX_FILES_IN_SMALL_FOLDER) }
    const small = bytes > 0 && (await measure(root, path, limit).catch(() => undefined))
    if (!small) return notBrought.push(path)
    room.files -= small.paths.length
    room.bytes -= small.bytes
    // One by one, because git may not ignore the other files that a child adds to their folder.
    return small.paths.map(each => brought.add(each))
  }

  async function choose(path: string): Promise<unknown> {
    if (brought.has(path) || NOISE.test(basename(path))) return undefined
    if (refused.has(path)) return notBrought.push(path)
    if (await isVirtualEnv(join(root, path)).catch(() => false)) return brought.add(path)
    if (settings.disposable.includes(basename(path))) return notBrought.push(path)
    if (!mixed.has(path)) return bringIfSmall(path)
    for (const name of await readdir(join(root, path))) await choose(`${path}/${name}`)
    return undefined
  }

  for (const path of outermost(ignored.map(trimmed))) await choose(path)
  return { brought: outermost([...brought]), notBrought }
}
