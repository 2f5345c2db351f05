import { mkdir, utimes } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { copyIndex, textOf } from '../files.ts'
import type { Source } from '../git/repository.ts'
import { ruleFor, type Scan, snapshot } from '../git/snapshot.ts'
import { makeClone, refsOf } from './clone.ts'
import { bring, chooseIncludes } from './equip.ts'
import type { IncludeSettings } from './includes.ts'
import { makeOwnGitDir } from './own-git.ts'
import { commitParentsFiles } from './uncommitted.ts'
import { Worktree } from './worktree.ts'

/** How many of the ignored paths that stay behind are named to the models. Those nearest the top come first. */
const MAX_NAMED = 50

export function describeWorktree(home: string, label: string, source: Source): Worktree {
  const names = { label, folderName: basename(source.root) || 'root' }
  return new Worktree(home, { ...names, source, base: '', conflicts: [], inherited: [], creator: process.pid })
}

/** Unlike `Promise.all`, it leaves nothing writing when it fails. */
async function all<T extends readonly unknown[] | []>(jobs: T): Promise<{ -readonly [K in keyof T]: Awaited<T[K]> }> {
  await Promise.allSettled(jobs)
  return Promise.all(jobs)
}

/** Writes HEAD's files. Few differ from the parent's, so this slow step need not wait until those are read. */
async function checkOutHead(worktree: Worktree): Promise<void> {
  const { head } = worktree.state.source
  if (!head) return
  await worktree.bind(worktree.checkout, worktree.index).git.run(['read-tree', '--reset', '-u', head])
  // Git reads a file again if it is as new as the index, in case it was edited since. Nobody can have done that.
  const later = new Date(Date.now() + 1000)
  await utimes(worktree.index, later, later)
}

/**
 * Given HEAD as well, git looks only at the files that differ from it. It must run even if none does: that gives the
 * index its true date, without which git would miss an edit made in the same second.
 */
async function applyUncommitted(worktree: Worktree): Promise<void> {
  const { base, source } = worktree.state
  const trees = source.head ? [source.head, base] : [base]
  await worktree.bind(worktree.checkout, worktree.index).git.run(['read-tree', '--reset', '-u', ...trees])
}

interface Options {
  settings: IncludeSettings
  /** Keeps merges out while the parent's files are read. */
  exclusive<T>(job: () => Promise<T>): Promise<T>
}

/** Stores the parent's files as the base, unless there is one. Returns the repository's refs, and the paths to copy. */
async function readParent(
  worktree: Worktree,
  parent: Scan,
  options: Options,
): Promise<{ refs: string[]; includes: string[] }> {
  const { repository, state } = worktree
  const [tree, refs] = await all([options.exclusive(() => snapshot(parent)), refsOf(repository)])
  const { base, uncommitted } = state.base ? state : await commitParentsFiles(worktree, tree)
  const [{ brought, notBrought }] = await all([
    chooseIncludes(worktree, parent, options.settings),
    worktree.setRef('base', base),
  ])
  await worktree.save({
    base,
    uncommitted,
    inherited: [...new Set(refs.map(line => line.slice(0, line.indexOf(' '))))],
    notBrought: notBrought.toSorted((a, b) => a.split('/').length - b.split('/').length).slice(0, MAX_NAMED),
  })
  return { refs, includes: brought }
}

/** Stores the state, and makes our git directory. */
async function begin(worktree: Worktree): Promise<void> {
  const { repository, clonePath } = worktree
  const cloneRule = clonePath === '.git' ? '' : ruleFor(dirname(clonePath))
  const excludes = `${await textOf(join(repository.gitDir, 'info/exclude'))}\n${cloneRule}`
  await all([worktree.save(), makeOwnGitDir(worktree, excludes)])
}

/** Stores what the parent sees, and makes no checkout. Other worktrees can start from that later. */
export async function recordParent(worktree: Worktree, options: Options): Promise<void> {
  await begin(worktree)
  await worktree.scan('parent', parent => readParent(worktree, parent, options))
}

/** Fills a worktree with what its parent sees, or with its base if it has one already. */
export async function createWorktree(worktree: Worktree, options: Options): Promise<void> {
  const { checkout, clonePath, index } = worktree
  await mkdir(checkout, { recursive: true })
  await begin(worktree)
  const [{ refs, includes }] = await all([
    worktree.scan('parent', parent => readParent(worktree, parent, options)),
    checkOutHead(worktree),
  ])
  await applyUncommitted(worktree)
  await bring(worktree, includes, options.settings)
  // The clone ignores what was brought, on any branch. This also makes the child's folder, if git has no file in it.
  await makeClone(worktree, refs)
  await copyIndex(index, join(checkout, clonePath, 'index'))
}
