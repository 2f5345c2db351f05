import { appendFile, mkdir, utimes } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { copyIndex, isInside, textOf } from '../files.ts'
import type { Source } from '../git/repository.ts'
import { type Scan, snapshot } from '../git/snapshot.ts'
import { makeClone, refsOf } from './clone.ts'
import { copyIncludes, findIncludes } from './includes.ts'
import { makeOwnGitDir } from './own-git.ts'
import { commitParentsFiles } from './uncommitted.ts'
import { Worktree } from './worktree.ts'

/** An ignore rule for exactly one path. */
const ruleFor = (path: string): string => `/${path.replaceAll(/[\\*?[ ]/g, '\\$&').replaceAll('\n', '?')}\n`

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

/** Stores the parent's files as the base. Returns the repository's refs, and the ignored paths to copy. */
async function readParent(
  worktree: Worktree,
  parent: Scan,
  options: Options,
): Promise<{ refs: string[]; includes: string[] }> {
  const { repository, home } = worktree
  const { root, untrusted } = worktree.state.source
  const [tree, refs] = await all([options.exclusive(() => snapshot(parent)), refsOf(repository)])
  const { base, uncommitted } = await commitParentsFiles(worktree, tree)
  await worktree.save({
    base,
    uncommitted,
    inherited: [...new Set(refs.map(line => line.slice(0, line.indexOf(' '))))],
  })
  const [includes] = await all([findIncludes(parent, options.include), worktree.setRef('base', base)])
  // A repository of dotfiles can hold DSH's home, and with it the other worktrees.
  const holdsWorktrees = (path: string): boolean => isInside(path, home) || isInside(join(home, '../..'), path)
  return { refs, includes: includes.filter(path => untrusted || !holdsWorktrees(join(root, path))) }
}

interface Options {
  include: readonly string[]
  /** Keeps merges out while the parent's files are read. */
  exclusive<T>(job: () => Promise<T>): Promise<T>
}

/** Fills a worktree with what its parent sees. */
export async function createWorktree(worktree: Worktree, options: Options): Promise<void> {
  const { repository, checkout, clonePath, index, ownGitDir } = worktree
  const { root } = worktree.state.source
  const cloneRule = clonePath === '.git' ? '' : ruleFor(dirname(clonePath))
  const excludes = `${await textOf(join(repository.gitDir, 'info/exclude'))}\n${cloneRule}`
  await mkdir(checkout, { recursive: true })
  await all([worktree.save(), makeOwnGitDir(worktree, excludes)])

  const [{ refs, includes }] = await all([
    worktree.scan('parent', parent => readParent(worktree, parent, options)),
    checkOutHead(worktree),
  ])
  await applyUncommitted(worktree)
  // Also makes the child's folder, if git has no file in it.
  await makeClone(worktree, refs, excludes)
  await all([
    copyIncludes({ from: root, to: checkout }, includes),
    // They are not the child's work, whatever it does to `.gitignore`.
    appendFile(join(ownGitDir, 'info/exclude'), includes.map(ruleFor).join('')),
    copyIndex(index, join(checkout, clonePath, 'index')),
  ])
  await worktree.save({ filled: true })
}
