// Tells the ignored files that a child wrote, which exist nowhere else, from those that can be made again.
import { basename, join } from 'node:path'
import { replaceFile } from '@dsh-subagent-suite/kit/storage'
import { filesUnder, foldersOf, statOf, textOf } from '../files.ts'
import { records } from '../git/run.ts'
import { isVirtualEnv } from './includes.ts'
import type { Worktree } from './worktree.ts'

/** Lists the files that we put in the checkout, each with its stamp at the time. */
const manifestOf = ({ ownGitDir }: Worktree): string => join(ownGitDir, 'provided.json')

const readManifest = async (worktree: Worktree): Promise<Map<string, string>> =>
  new Map(JSON.parse((await textOf(manifestOf(worktree))) || '[]') as [string, string][])

async function stampOf(root: string, path: string): Promise<string | undefined> {
  const found = await statOf(join(root, path))
  // A copy keeps the date of a file to the millisecond at best, and that of a link not at all.
  return found && `${found.size} ${found.isSymbolicLink() ? 'link' : Math.round(found.mtimeMs)}`
}

/** Records that these files of the checkout are not the child's, for as long as they stay as they are. */
export async function markProvided(worktree: Worktree, paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return
  const manifest = await readManifest(worktree)
  for (const path of paths) manifest.set(path, (await stampOf(worktree.checkout, path)) ?? '')
  await replaceFile(manifestOf(worktree), JSON.stringify([...manifest]))
}

/** The folders that git ignores whole, rather than only the files that they hold now. */
async function whollyIgnored(worktree: Worktree, folders: readonly string[]): Promise<Set<string>> {
  if (folders.length === 0) return new Set()
  const probe = '/any-file'
  const { git } = worktree.bind(worktree.checkout, worktree.index)
  const input = records(folders.map(folder => `./${folder}${probe}`))
  const ignored = await git.list(['check-ignore', '--no-index', '-z', '--stdin'], { input, allow: [1] })
  return new Set(ignored.map(path => path.slice(2, -probe.length)))
}

/** The checkout's files, less those of the tree, the clone, and what a tool can make again. */
async function untracked(worktree: Worktree, tracked: Set<string>, disposable: readonly string[]): Promise<string[]> {
  const { checkout, clonePath } = worktree
  const trackedFolders = foldersOf(tracked)
  const named: string[] = []
  const isKnown = (path: string): boolean =>
    tracked.has(path) || path === '.git' || path === clonePath || /__pycache__\/[^/]+\.pyc$/.test(path)
  const skip = async (path: string, isFolder: boolean): Promise<boolean> => {
    if (!isFolder || isKnown(path) || trackedFolders.has(path)) return isKnown(path)
    const isNamed = disposable.includes(basename(path)) || (await isVirtualEnv(join(checkout, path)))
    if (isNamed) named.push(path)
    return isNamed
  }
  const found = [await filesUnder(checkout, '', skip)]
  const ignored = await whollyIgnored(worktree, named)
  for (const folder of named) if (!ignored.has(folder)) found.push(await filesUnder(checkout, folder, isKnown))
  return found.flat()
}

/**
 * The files that a capture leaves out and that exist nowhere else: ignored ones that the child wrote, and the
 * history of repositories that it made. `disposable` names the ignored folders that a tool can make again.
 */
export async function leftovers(
  worktree: Worktree,
  tree: string | undefined,
  disposable: readonly string[],
): Promise<string[]> {
  const { checkout, git, state } = worktree
  const tracked = new Set(tree ? await git.list(['ls-tree', '-r', '-z', '--name-only', tree]) : [])
  const manifest = await readManifest(worktree)
  const found: string[] = []
  for (const path of await untracked(worktree, tracked, disposable)) {
    // An older worktree has no manifest, so the parent's file stands in.
    const provided = manifest.get(path) ?? (await stampOf(state.source.root, path))
    if ((await stampOf(checkout, path)) !== provided) found.push(path)
  }
  return found
}
