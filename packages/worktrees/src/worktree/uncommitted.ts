// The parent's uncommitted changes become commits under the child's HEAD. There no `git stash`, `reset` or `clean` of
// the child's drops them, and its own commits and `git diff` hold only its own work.
import { commit, type Difference, differences, SUBMODULE, treeOf } from '../git/trees.ts'
import { SUBJECTS } from './names.ts'
import type { State, Worktree } from './worktree.ts'

/** `tree` has the parent's files. */
export async function commitParentsFiles(
  worktree: Worktree,
  tree: string,
): Promise<Pick<State, 'base' | 'uncommitted'>> {
  const { git } = worktree
  const { head, untrusted } = worktree.state.source
  if (!head) return { base: await commit(git, tree, [], SUBJECTS.uncommitted) }
  const changes = await differences(git, head, tree)
  if (changes.length === 0) return { base: head }

  async function commitOn(parent: string, some: readonly Difference[], subject: string): Promise<string> {
    return some.length === 0 ? parent : commit(git, await worktree.overlay(parent, some), [parent], subject)
  }
  const submodules = changes.filter(({ before }) => before?.mode === SUBMODULE).map(({ path }) => `${path}/`)
  // These differ from HEAD because of how we read them. The parent has not changed them.
  const isOurs = ({ path }: Difference): boolean =>
    worktree.withheld.has(path) || submodules.some(folder => `${path}/`.startsWith(folder))
  const plain = await commitOn(head, changes.filter(isOurs), SUBJECTS.plain)
  if (tree === (await treeOf(git, plain))) return { base: plain }

  const index = untrusted ? undefined : await worktree.staged()
  const added = index ? await differences(git, head, index) : []
  const files = added.filter(change => !isOurs(change) && change.after?.mode !== SUBMODULE)
  const staged = await commitOn(plain, files, SUBJECTS.staged)
  const base = tree === (await treeOf(git, staged)) ? staged : await commit(git, tree, [staged], SUBJECTS.uncommitted)
  return { base, uncommitted: { head: plain, staged: staged === plain ? undefined : staged, files: base } }
}
