// The child's own git directory: a clone that borrows the repository's objects. The child can put anything in it,
// so git is never run there. We read and write its refs as plain files.
import { cp, lstat, mkdir, readFile, realpath, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { replaceFile } from '@dsh-subagent-suite/kit/storage'
import { ifMissing, isInside, statOf, textOf } from '../files.ts'
import { cloneFilterSettings, linkKeys } from '../git/filters.ts'
import { makeGitDir } from '../git/git-dir.ts'
import { gitOf, objectsOf, type Repository } from '../git/repository.ts'
import { IDENTITY, lines } from '../git/run.ts'
import { branchOf } from './names.ts'
import type { Worktree } from './worktree.ts'

const cloneOf = (worktree: Worktree): string => join(worktree.checkout, worktree.clonePath)

/** The repository's branches and tags, as lines of a `packed-refs` file. */
export async function refsOf(repository: Repository): Promise<string[]> {
  const args = ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/heads', 'refs/tags', 'refs/remotes']
  // A branch named `subagent` would be in the way of the child's.
  return (await gitOf(repository).text(args)).split('\n').filter(line => line && !line.endsWith(' refs/heads/subagent'))
}

export async function makeClone(worktree: Worktree, refs: readonly string[]): Promise<void> {
  const { repository, checkout, clonePath, state } = worktree
  await makeGitDir(cloneOf(worktree), repository, {
    settings: {
      ...IDENTITY,
      ...repository.settings,
      ...(repository.filters && cloneFilterSettings(repository.filters)),
      'core.logallrefupdates': 'true',
      // The sandbox keeps the child from the user's signing agent.
      'commit.gpgsign': 'false',
      ...(clonePath !== '.git' && { 'core.worktree': checkout }),
    },
    files: {
      HEAD: `ref: refs/heads/${branchOf(state.label)}\n`,
      'packed-refs': lines([...refs, `${state.base} refs/heads/${branchOf(state.label)}`]),
      'objects/info/alternates': lines([objectsOf(repository)]),
      'info/exclude': await textOf(worktree.excludes),
      'info/attributes': await textOf(join(repository.gitDir, 'info/attributes')),
    },
  })
  await linkKeys(cloneOf(worktree), repository)
  if (clonePath !== '.git') await writeFile(join(checkout, '.git'), `gitdir: ${clonePath}\n`)
  await lendObjects(worktree, [state.base, ...state.inherited])
}

/** Makes a folder of the clone, and refuses to follow a link that the child put on the way to it. */
async function folderIn(worktree: Worktree, path: string): Promise<string> {
  let folder = worktree.checkout
  for (const name of `${worktree.clonePath}/${path}`.split('/')) {
    folder = join(folder, name)
    const found = await statOf(folder)
    if (!found) await mkdir(folder)
    else if (!found.isDirectory()) throw new Error(`${folder} is not a folder`)
  }
  return folder
}

/** DSH's sandbox on Linux has a `/tmp` of its own, so a child cannot borrow from a repository there. It gets copies. */
export async function lendObjects(worktree: Worktree, revisions: readonly string[]): Promise<void> {
  if (process.platform !== 'linux' || !isInside('/tmp', await realpath(objectsOf(worktree.repository)))) return
  const { output } = await worktree.git.run(['pack-objects', '-q', '--revs', '--stdout'], { input: lines(revisions) })
  const objects = dirname(await folderIn(worktree, 'objects/pack'))
  await worktree.git.with({ GIT_OBJECT_DIRECTORY: objects }).run(['index-pack', '--stdin'], { input: output })
  await rm(join(await folderIn(worktree, 'objects/info'), 'alternates'), { force: true })
}

/** Puts the child on a commit that has the files of its checkout, so that no `git reset --hard` undoes an update. */
export async function moveHead(worktree: Worktree, commit: string): Promise<void> {
  // Only the ref that it is on moves, so each of its other branches keeps its commits.
  const head = join(cloneOf(worktree), 'HEAD')
  const named =
    (await statOf(head))?.isFile() && /^ref: (refs\/heads(?:\/[^./\\\s][^/\\\s]*)+)\n?$/.exec(await textOf(head))
  const ref = (named && named[1]) || 'HEAD'
  const index = worktree.scratchPath()
  await worktree.git.with({ GIT_INDEX_FILE: index }).run(['read-tree', commit])
  await lendObjects(worktree, [commit, `^${worktree.state.base}`])
  await folderIn(worktree, dirname(ref))
  await replaceFile(join(cloneOf(worktree), ref), `${commit}\n`)
  await replaceFile(join(cloneOf(worktree), 'index'), await readFile(index))
  await rm(index)
}

export interface Commits {
  /** Where the child is, if that is a commit of its own. */
  head?: string
  /** The newest of its commits on every branch and in every stash. */
  tips: string[]
  /** Those of its commits that lead to `head` along first parents, oldest first. */
  line: string[]
  /** Undefined if its HEAD names no commit. */
  position?: Position
}

export interface Position {
  /** The commit at the child's HEAD, its own or not. */
  at: string
  /** The commit that `line` starts from. Undefined for an orphan branch. */
  fork?: string
  onOwnBranch: boolean
}

const isPlain = (path: string): Promise<boolean> => lstat(path).then(found => found.isFile() || found.isDirectory())

/** Copies the child's unmerged commits into the repository. */
export async function importCommits(worktree: Worktree): Promise<Commits> {
  const { repository, state } = worktree
  const clone = cloneOf(worktree)
  const found = await statOf(clone)
  if (!found) return { tips: [], line: [] }
  if (!found.isDirectory()) throw new Error(`${clone} is not a folder`)

  const view = worktree.scratchPath()
  try {
    await makeGitDir(view, repository)
    for (const name of ['HEAD', 'refs', 'packed-refs', 'logs/refs/stash']) {
      await cp(join(clone, name), join(view, name), { recursive: true, filter: isPlain }).catch(ifMissing)
    }
    const git = worktree.git.with({
      GIT_DIR: view,
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join(clone, 'objects')),
    })
    const stashes = (await textOf(join(view, 'logs/refs/stash'))).match(/(?<=^\w+ )\w+/gm) ?? []
    // The user may since have deleted a branch that the clone was given.
    const graph = await git.text(['rev-list', '--ignore-missing', '--parents', '--all', '--stdin'], {
      input: lines([...stashes, ...[state.base, ...state.inherited].map(id => `^${id}`)]),
    })
    const at = await git.text(['rev-parse', '--verify', '-q', 'HEAD^{commit}'], { allow: [1] })
    const onOwnBranch = (await textOf(join(view, 'HEAD'))).trim() === `ref: refs/heads/${branchOf(state.label)}`
    if (!graph) return { tips: [], line: [], ...(at && { position: { at, fork: at, onOwnBranch } }) }

    const rows = graph.split('\n').map(row => row.split(' '))
    const own = new Map(rows.map(([id = '', firstParent]) => [id, firstParent]))
    const parents = new Set(rows.flatMap(row => row.slice(1)))
    const tips = [...own.keys()].filter(id => !parents.has(id))
    const range = lines([...tips, ...[...parents].filter(id => !own.has(id)).map(id => `^${id}`)])
    const pack = await git.run(['pack-objects', '-q', '--revs', '--stdout'], { input: range })
    // Unpacking hashes each object afresh, and the walk proves that none is missing.
    await worktree.git.run(['unpack-objects', '-q', '--strict'], { input: pack.output })
    await worktree.git.run(['rev-list', '--objects', '--quiet', '--stdin'], { input: range })
    const line: string[] = []
    let fork: string | undefined = at
    for (; fork && own.has(fork); fork = own.get(fork)) line.push(fork)
    return { head: line[0], tips, line: line.toReversed(), ...(at && { position: { at, fork, onOwnBranch } }) }
  } finally {
    await rm(view, { recursive: true, force: true })
  }
}
