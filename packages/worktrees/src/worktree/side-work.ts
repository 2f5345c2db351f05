// Gives each of a child's other branches and stashes a ref of the same shape as that of its files: one commit, whose
// difference from its first parent is the change. So one command brings back any of them.
import { gitOf } from '../git/repository.ts'
import { commit } from '../git/trees.ts'
import type { Work } from './capture.ts'
import type { Worktree } from './worktree.ts'

export interface SideWork {
  ref: string
  kind: 'branch' | 'stash'
  /** The subject of its newest commit. */
  subject: string
}

/** Where the tip left the child's own line, or the repository's. Undefined if it shares no history with them. */
async function forkOf({ git, state }: Worktree, tip: string, head: string | undefined): Promise<string | undefined> {
  const known = [state.base, head ?? state.base, ...state.inherited].map(id => `^${id}\n`).join('')
  const walk = await git.text(['rev-list', '--ignore-missing', '--boundary', '--stdin'], { input: `${tip}\n${known}` })
  const boundary = walk.match(/(?<=^-)\w+/gm)
  return boundary ? git.text(['merge-base', tip, ...boundary]) : undefined
}

/** A stash keeps its untracked files in a third parent. */
async function treeWith(worktree: Worktree, tip: string, untracked: string | undefined): Promise<string> {
  if (!untracked) return `${tip}^{tree}`
  return worktree.withIndexOf(tip, async git => {
    await git.run(['read-tree', tip, untracked])
    return git.text(['write-tree'])
  })
}

export async function saveSideWork(worktree: Worktree, { head, tips }: Work): Promise<SideWork[]> {
  const { git, repository, state } = worktree
  const saved: SideWork[] = []
  for (const tip of tips.filter(id => id !== head)) {
    const described = await git.text(['rev-list', '-1', '--no-commit-header', '--format=%P%n%s', tip])
    const [parents = '', subject = ''] = described.split('\n')
    const [, index, untracked] = parents.split(' ')
    const kind = index && /^(?:WIP on|On) [^:]+: /.test(subject) ? 'stash' : 'branch'
    const fork =
      (await forkOf(worktree, tip, head)) ?? (await commit(git, await git.text(['mktree'], { input: '' }), [], 'Empty'))
    const tree = await treeWith(worktree, tip, kind === 'stash' ? untracked : undefined)
    const ref = `refs/subagents/${state.label}/${kind}-${saved.filter(each => each.kind === kind).length + 1}`
    await gitOf(repository).run(['update-ref', ref, await commit(git, tree, [fork, tip], subject)])
    saved.push({ ref, kind, subject })
  }
  return saved
}
