// Commits, trees and their differences. Nothing here touches a working tree.
import type { FileChange } from '../api.ts'
import { type Git, lines } from './run.ts'

export function commit(
  git: Git,
  tree: string,
  parents: readonly (string | undefined)[],
  message: string,
): Promise<string> {
  const flags = [...new Set(parents)].flatMap(parent => (parent ? ['-p', parent] : []))
  return git.text(['commit-tree', '--no-gpg-sign', ...flags, tree], { input: `${message}\n` })
}

export const treeOf = (git: Git, revision: string): Promise<string> => git.text(['rev-parse', `${revision}^{tree}`])

/** A commit with no files stands in for one that does not exist yet. */
export const orEmpty = async (git: Git, id: string | undefined): Promise<string> =>
  id ?? commit(git, await git.text(['mktree'], { input: '' }), [], 'Empty')

/** False, too, if git has since collected one of the two. */
export const isAncestor = async (git: Git, older: string, newer: string): Promise<boolean> =>
  older === newer || (await git.run(['merge-base', '--is-ancestor', older, newer], { allow: [1, 128] })).exitCode === 0

/** The mode of a submodule's entry. */
export const SUBMODULE = '160000'

export interface Entry {
  mode: string
  id: string
}

/** One path that differs between two trees. A side that lacks it is undefined. */
export interface Difference {
  path: string
  before?: Entry
  after?: Entry
}

const entryOf = (mode = '', id = ''): Entry | undefined => (Number(mode) === 0 ? undefined : { mode, id })

export async function differences(git: Git, from: string, to: string): Promise<Difference[]> {
  const fields = await git.list(['diff-tree', '-r', '-z', '--no-renames', from, to])
  return Array.from({ length: fields.length / 2 }, (_, index) => {
    const [oldMode, newMode, oldId, newId] = fields[2 * index]?.slice(1).split(' ') ?? []
    return { path: fields[2 * index + 1] ?? '', before: entryOf(oldMode, oldId), after: entryOf(newMode, newId) }
  })
}

export const differencesByPath = async (git: Git, from: string, to: string): Promise<Map<string, Difference>> =>
  new Map((await differences(git, from, to)).map(change => [change.path, change]))

export const reversed = ({ path, before, after }: Difference): Difference => ({ path, before: after, after: before })

export const isSame = (one?: Entry, other?: Entry): boolean => one?.id === other?.id && one?.mode === other?.mode

/** As `update-index --index-info` takes it. */
export const asIndexEntry = ({ path, before, after }: Difference): string =>
  `${after?.mode ?? 0} ${(after ?? before)?.id}\t${path}`

export const changedPaths = async (git: Git, from: string, to: string): Promise<string[]> =>
  (await differences(git, from, to)).map(({ path }) => path)

const STATUS: Record<string, FileChange['status']> = { A: 'added', D: 'deleted', R: 'renamed' }

/** The differences as people count them: with renames and lines. */
export async function summarize(git: Git, from: string, to: string): Promise<FileChange[]> {
  const fields = (await git.list(['diff-tree', '-r', '-z', '-M', '--raw', '--numstat', from, to])).values()
  const next = (): string => fields.next().value ?? ''
  const files: FileChange[] = []
  // First comes a raw record for each file, then a count for each, in the same order.
  let field = next()
  for (; field.startsWith(':'); field = next()) {
    const status = STATUS[field.split(' ')[4]?.[0] ?? ''] ?? 'modified'
    files.push({ status, ...(status === 'renamed' && { from: next() }), path: next(), added: 0, removed: 0 })
  }
  for (const file of files) {
    const [added, removed] = field.split('\t')
    Object.assign(file, added === '-' ? { binary: true } : { added: Number(added), removed: Number(removed) })
    // The count of a rename is followed by its two paths.
    for (let left = file.status === 'renamed' ? 3 : 1; left > 0; left--) field = next()
  }
  return files
}

export const patch = (git: Git, from: string, to: string, paths: readonly string[]): Promise<string> =>
  git
    .with({ GIT_LITERAL_PATHSPECS: '1' })
    .text(['diff-tree', '-r', '-p', '-M', '--no-ext-diff', '--no-textconv', from, to, '--', ...paths])

export interface Merged {
  /** Where there are conflicts, it has markers. */
  tree: string
  clean: boolean
  conflicts: string[]
}

/** A three-way merge of two trees, from the commit `base`. A file that cannot hold markers keeps the child's version. */
export async function mergeTrees(git: Git, base: string, sides: { child: string; parent: string }): Promise<Merged> {
  // Before 2.40 git takes no merge base, so each side gets a commit on top of it. Their refs label the markers.
  const updates = Object.entries(sides).map(
    async ([side, tree]) => `update refs/heads/${side} ${await commit(git, `${tree}^{tree}`, [base], side)}`,
  )
  await git.run(['update-ref', '--stdin'], { input: lines(await Promise.all(updates)) })
  const args = ['merge-tree', '--write-tree', '-z', '--name-only', '--no-messages', 'child', 'parent']
  const { output, exitCode } = await git.run(args, { allow: [1] })
  const [tree = '', ...paths] = output.toString().split('\0').filter(Boolean)
  return { tree, clean: exitCode === 0, conflicts: paths }
}

/** The paths that have conflict markers of `mergeTrees` in a tree. */
export async function withMarkers(git: Git, tree: string, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return []
  const args = ['grep', '-lzE', '--no-color', '^(<{7} child|>{7} parent)(:|\r?$)', tree, '--', ...paths]
  const found = await git.with({ GIT_LITERAL_PATHSPECS: '1' }).list(args, { allow: [1] })
  return found.map(name => name.slice(tree.length + 1))
}
