// Reads a folder into a tree, through an index of our own. The folder and its `.git` stay as they are.
import { appendFile, readdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { filesUnder, statOf, textOf } from '../files.ts'
import { Git, records } from './run.ts'
import { SUBMODULE } from './trees.ts'

/** How `ls-files -v` tags an entry that has no special mark. */
const ORDINARY = 'H'

/** A folder, and git bound to it and to a scratch index. */
export interface Scan {
  root: string
  index: string
  /** The file of ignore rules that only our git reads. */
  excludes: string
  git: Git
}

export const setEntries = async (git: Git, entries: readonly string[]): Promise<unknown> =>
  entries.length > 0 && git.run(['update-index', '-z', '--replace', '--index-info'], { input: records(entries) })

/** An index entry that the next `git add` replaces with the file, or drops if there is none. */
const placeholder = (path: string, emptyBlob: string): string => `100644 ${emptyBlob}\t${path}`

const emptyBlobOf = (git: Git): Promise<string> => git.text(['hash-object', '-w', '--stdin'], { input: '' })

/** The files that a submodule of the user's tracks. */
async function trackedIn(root: string, submodule: string): Promise<string[]> {
  if (!(await statOf(join(root, submodule, '.git')))) return []
  const paths = await new Git(join(root, submodule)).list(['ls-files', '-z', '--recurse-submodules'])
  return paths.map(path => `${submodule}/${path}`)
}

/**
 * Makes git look at the files for which a copy of the user's index would give another answer than the disk:
 * those marked as unchanged, those that a filter such as LFS rewrites, and those of submodules.
 */
export async function distrustIndex({ git, root }: Scan, usersGit: Git): Promise<void> {
  const [entries, filtered] = await Promise.all([
    git.list(['ls-files', '-z', '--stage', '-v']),
    usersGit.list(['ls-files', '-z', '--', ':(exclude,attr:!filter)']).then(paths => new Set(paths)),
  ])
  const changes: string[] = []
  for (const entry of entries) {
    const path = entry.slice(entry.indexOf('\t') + 1)
    const [tag, mode, id] = entry.split(' ', 3)
    if (tag === ORDINARY && mode !== SUBMODULE && !filtered.has(path)) continue
    if (mode === SUBMODULE) {
      const emptyBlob = await emptyBlobOf(git)
      changes.push(`0 ${id}\t${path}`, ...(await trackedIn(root, path)).map(file => placeholder(file, emptyBlob)))
    } else if (await statOf(join(root, path))) changes.push(`${mode} ${id}\t${path}`)
  }
  await setEntries(git, changes)
}

/** An ignore rule for exactly one path. */
export const ruleFor = (path: string): string => `/${path.replaceAll(/[\\*?[ ]/g, '\\$&').replaceAll('\n', '?')}\n`

/** Has our git ignore these paths, on both sides, whatever becomes of `.gitignore`. */
export async function ignore({ excludes }: Scan, paths: readonly string[]): Promise<void> {
  const known = new Set((await textOf(excludes)).split(/(?<=\n)/))
  const rules = paths.map(ruleFor).filter(rule => !known.has(rule))
  await appendFile(excludes, rules.join(''))
}

/** Takes the files under these filters out of the index, and has git ignore them. Returns their paths. */
export async function withhold(scan: Scan, filters: readonly string[]): Promise<string[]> {
  if (filters.length === 0) return []
  const { git } = scan
  const pathspecs = filters.map(name => `:(attr:filter=${name})`)
  const paths = await git.list(['ls-files', '-z', '--cached', '--others', '--', ...pathspecs])
  await git.run(['update-index', '--force-remove', '-z', '--stdin'], { input: records(paths) })
  await ignore(scan, paths)
  return paths
}

/** What writing `path` would destroy: the file itself, a file where it needs a folder, or a folder's files. */
async function occupantsOf(root: string, path: string): Promise<string[]> {
  let reached = ''
  for (const name of path.split('/')) {
    reached = reached ? `${reached}/${name}` : name
    const found = await statOf(join(root, reached))
    if (!found) return []
    if (!found.isDirectory()) return [reached]
  }
  return filesUnder(root, path)
}

/**
 * Git would record a repository inside the folder as one commit id, and lose its files. It reads one as a plain
 * folder once the index has an entry in it. Returns the untracked files.
 */
async function openNestedRepositories(git: Git): Promise<string[]> {
  for (let opened = new Set<string>(); ;) {
    const untracked = await git.list(['ls-files', '-z', '--others', '--exclude-standard'])
    const nested = untracked.filter(path => path.endsWith('/') && !opened.has(path))
    if (nested.length === 0) return untracked
    opened = new Set([...opened, ...nested])
    const emptyBlob = await emptyBlobOf(git)
    const entries = nested.map(folder => placeholder(`${folder}.dsh-placeholder`, emptyBlob))
    await setEntries(git, entries)
  }
}

const IN_VIRTUAL_ENV = /^(?:pyvenv\.cfg|bin|scripts|lib|lib64|include|share|etc|man)$/i

/**
 * Before Python 3.13, git sees a virtual environment unless the project ignores it. As plain files, its copy would
 * lead back to the parent, and a merge would bring what the child installed. A folder with anything else in it stays.
 */
async function ignoreVirtualEnvs(scan: Scan, untracked: readonly string[]): Promise<void> {
  for (const folder of untracked.filter(path => path.endsWith('/pyvenv.cfg')).map(dirname)) {
    if (!(await readdir(join(scan.root, folder))).every(name => IN_VIRTUAL_ENV.test(name))) continue
    if ((await scan.git.text(['ls-files', '--', `:(literal)${folder}`])) === '') await ignore(scan, [folder])
  }
}

/** The tree of all that git does not ignore in the folder, and of whatever is at the paths in `also`. */
export async function snapshot(scan: Scan, also: readonly string[] = []): Promise<string> {
  const { git, root } = scan
  await ignoreVirtualEnvs(scan, await openNestedRepositories(git))
  await git.run(['add', '--all'])
  const forced = new Set<string>()
  for (const path of also) for (const file of await occupantsOf(root, path)) forced.add(file)
  if (forced.size > 0) {
    await git.run(['update-index', '--add', '--replace', '-z', '--stdin'], { input: records([...forced]) })
  }
  return git.text(['write-tree'])
}
