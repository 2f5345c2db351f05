import { HarnessError } from '@dsh-subagent-suite/host/plugin'
import type { Changes, MergeOutcome } from '../api.ts'
import { statOf } from '../files.ts'
import { patch, summarize } from '../git/trees.ts'
import { captureNow } from './capture.ts'
import { mergeIntoParent, type Update, updateFromParent } from './merge.ts'
import { branchOf, type Owner, refOf } from './names.ts'
import type { Settings, WorktreeStore } from './store.ts'
import type { Worktree } from './worktree.ts'

/** Reads and merges the work in a store's worktrees, under the store's locks. */
export class Merger {
  readonly #store: WorktreeStore
  readonly #settings: () => Pick<Settings, 'disposable'>

  constructor(store: WorktreeStore, settings: () => Pick<Settings, 'disposable'>) {
    this.#store = store
    this.#settings = settings
  }

  /** Also stores the work at its ref. */
  changes(owner: Owner): Promise<Changes> {
    return this.#store.use(owner, async worktree => {
      const { tree, commit } = await captureNow(worktree)
      const { label, base } = worktree.state
      const files = await summarize(worktree.git, base, tree)
      return { branch: branchOf(label), folder: worktree.checkout, ref: refOf(label, 'work'), commit, files }
    })
  }

  diff(owner: Owner, paths: readonly string[] = []): Promise<string> {
    return this.#store.use(owner, async worktree => {
      const { tree } = await captureNow(worktree)
      return patch(worktree.git, worktree.state.base, tree, paths)
    })
  }

  merge(owner: Owner, options: { dryRun?: boolean; confined?: boolean } = {}): Promise<MergeOutcome> {
    const { disposable } = this.#settings()
    return this.#withParent(owner, async worktree => {
      const outcome = await mergeIntoParent(worktree, { ...options, disposable })
      // The ref now says what is still unmerged, even if the folder is removed by hand.
      if (outcome.status === 'merged') await captureNow(worktree).catch(() => {})
      return outcome
    })
  }

  update(owner: Owner): Promise<Update> {
    return this.#withParent(owner, updateFromParent)
  }

  #withParent<T extends object>(owner: Owner, job: (worktree: Worktree) => Promise<T>): Promise<T> {
    return this.#store.use(owner, async worktree => {
      const { root } = worktree.state.source
      if (!(await statOf(root))) throw new HarnessError(`The parent's folder ${root} is gone.`, 'PARENT_FOLDER_GONE')
      return this.#store.exclusive(root, () => job(worktree))
    })
  }
}
