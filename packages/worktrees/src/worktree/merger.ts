import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import type { Changes, MergeOutcome, Undone } from '../api.ts'
import { statOf } from '../files.ts'
import { gitOf, type Source } from '../git/repository.ts'
import { patch, summarize } from '../git/trees.ts'
import { captureNow } from './capture.ts'
import { applyMerge, asideOf, type Conflict, type Plan, planMerge, type PlanOptions } from './merge.ts'
import { branchOf, labelOf, type Owner, refOf } from './names.ts'
import type { Settings, WorktreeStore } from './store.ts'
import { type PastMerge, pastMerges, takeBack } from './undo.ts'
import { type Update, updateFromParent } from './update.ts'
import { syncOf, type Uncommitted, type Worktree } from './worktree.ts'

/** The parent, as it is at the time of a merge. Paths are real ones. */
export interface Destination {
  parentId?: string
  topId?: string
  /** Where it works. */
  folder: string
  /** That is not the folder in which its session began. */
  moved?: boolean
  /** The only folder that it may write to. */
  within?: string
}

export type MergeOptions = Partial<Destination> & Pick<PlanOptions, 'commit' | 'answered'>

export const FILES_CHANGED = 'FILES_CHANGED'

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
      const work = await captureNow(worktree)
      const { start, tree, commit, kept } = work
      const { label } = worktree.state
      const [files, aside] = await Promise.all([summarize(worktree.git, start, tree), asideOf(worktree, work)])
      const names = { branch: branchOf(label), folder: worktree.checkout, ref: refOf(label, 'work') }
      return { ...names, commit, files, kept, aside }
    })
  }

  diff(owner: Owner, paths: readonly string[] = []): Promise<string> {
    return this.#store.use(owner, async worktree => {
      const { start, tree } = await captureNow(worktree)
      return patch(worktree.git, start, tree, paths)
    })
  }

  async uncommitted(owner: Owner): Promise<Uncommitted | undefined> {
    return (await this.#store.use(owner, async ({ state }) => state)).uncommitted
  }

  /** Changes none of the parent's files. */
  plan(owner: Owner, options: MergeOptions & Pick<PlanOptions, 'earlier'> = {}): Promise<Plan | Conflict> {
    return this.#withParent(owner, options, worktree =>
      worktree.scan('parent', scan => planMerge(worktree, scan, this.#planOptions(owner, options))),
    )
  }

  /** `tested` is a tree. A merge that would give the parent other files is refused. */
  merge(owner: Owner, options: MergeOptions & { dryRun?: boolean; tested?: string } = {}): Promise<MergeOutcome> {
    return this.#withParent(owner, options, worktree =>
      worktree.scan('parent', async scan => {
        const plan = await planMerge(worktree, scan, this.#planOptions(owner, options))
        if ('conflicts' in plan) return plan
        if (options.tested !== undefined && options.tested !== plan.after) {
          throw new HarnessError('Files changed while it was being tested. Merge again once they rest.', FILES_CHANGED)
        }
        if (options.dryRun) return plan.outcome
        const { parentId, topId } = options
        const merged = await applyMerge(worktree, scan, plan, { ...owner, parentId, topId })
        // The ref now says what is still unmerged, even if the folder is removed by hand.
        await captureNow(worktree).catch(() => {})
        return merged
      }),
    )
  }

  update(owner: Owner, options: MergeOptions = {}): Promise<Update> {
    return this.#withParent(owner, options, worktree => updateFromParent(worktree, options.answered))
  }

  /** Records that the child has answered the request to resolve its conflicts. */
  async settle(owner: Owner): Promise<void> {
    await this.#store.use(owner, worktree => worktree.save({ unsettled: undefined }).then(() => worktree))
  }

  /** The parent's merges in the repository where it works, newest first. */
  async pastMerges({ parentId, folder }: Destination): Promise<PastMerge[]> {
    const { repository } = await this.#store.sourceOf(folder)
    return (await pastMerges(repository)).filter(merge => merge.parentId === parentId)
  }

  /** Takes back a child's last merge. The child may have been deleted. */
  async undo(id: string, { folder, within }: Destination): Promise<Undone> {
    const source = await this.#store.sourceOf(folder)
    const { merge, undone } = await this.#store.exclusive(source.root, async () => {
      const last = (await pastMerges(source.repository)).find(each => each.id === id)
      if (!last) throw new HarnessError(`It has no merge to undo in ${source.root}.`, 'NO_MERGE')
      return { merge: last, undone: await takeBack(source, last, within) }
    })
    const git = gitOf(source.repository)
    const ref = (await this.#reopen(merge)) ? undefined : refOf(labelOf(merge), `undone-${merge.commit.slice(0, 8)}`)
    if (ref) await git.run(['update-ref', ref, merge.commit])
    await git.run(['update-ref', '-d', merge.ref])
    return { ...undone, ref }
  }

  /** Makes the work of an undone merge count as unmerged again. False if the child is gone, or has moved on since. */
  async #reopen(merge: PastMerge): Promise<boolean> {
    const job = async (worktree: Worktree): Promise<{ reopened: boolean }> => {
      const { previous } = worktree.state
      if (previous?.ref !== merge.ref) return { reopened: false }
      await worktree.save(syncOf(previous.sync))
      await captureNow(worktree)
      return { reopened: true }
    }
    return this.#store.use(merge, job).then(
      ({ reopened }) => reopened,
      () => false,
    )
  }

  #planOptions({ name }: Owner, options: MergeOptions): PlanOptions {
    return { ...options, name, disposable: this.#settings().disposable }
  }

  async #withParent<T extends object>(
    owner: Owner,
    { folder, moved }: MergeOptions,
    job: (worktree: Worktree) => Promise<T>,
  ): Promise<T> {
    const here = folder === undefined ? undefined : await this.#store.sourceOf(folder).catch(ifNoRepository)
    return this.#store.use(owner, async worktree => {
      const { source } = worktree.state
      const isRelated = here?.repository.gitDir === source.repository.gitDir
      if (moved && !isRelated) {
        const problem = `Its work is for ${source.root}, and you have moved to ${folder}, outside that repository.`
        throw new HarnessError(`${problem} Go back with working_directory first.`, 'PARENT_MOVED')
      }
      const target: Source | undefined = isRelated && here.root !== source.root ? here : undefined
      if (target?.root !== worktree.state.target?.root) await worktree.save({ target })
      const { root } = worktree.parent
      if (!(await statOf(root))) throw new HarnessError(`The parent's folder ${root} is gone.`, 'PARENT_FOLDER_GONE')
      return this.#store.exclusive(root, () => job(worktree))
    })
  }
}

/** A folder that is in no repository, or is gone, is no place to merge into. */
const ifNoRepository = (): undefined => undefined
