// Children that start from the work of others: whose work they get, and in which order it may be merged.
import type { Context } from '@deepseek-ai/cordis'
import type { Child, Plan } from '@dsh-subagent-suite/templates-core'
import type { SubagentWorktrees } from './api.ts'
import { tellFoundationDeleted, tellMergeFirst, tellTaken } from './following-wording.ts'
import { recordOf } from './record.ts'
import { refusal } from './refusal.ts'
import { takeDependencies } from './worktree/dependencies.ts'
import type { Owner } from './worktree/names.ts'
import { type Settings, startIdOf, type WorktreeStore } from './worktree/store.ts'
import { type Intake, type Layer, layerOf, mergesOf, type Taken, takeIn } from './worktree/take-in.ts'
import type { Worktree } from './worktree/worktree.ts'

export interface Following extends Pick<SubagentWorktrees, 'isIsolated' | 'require'> {
  isRequired(plan: Plan): boolean
  takeIn(child: Child, sourceIds: readonly string[], partial: boolean): Promise<Taken & { text: string }>
  /** Throws if the child's edits build on work that the parent lacks. Those in `earlier` count as merged. */
  checkOrder(child: Child, earlier?: readonly string[]): Promise<void>
}

export function createFollowing(ctx: Context, store: WorktreeStore, settings: () => Settings): Following {
  const templates = ctx.subagentTemplates
  const required = new WeakSet<object>()

  async function isIsolated(id: string): Promise<boolean> {
    const child = templates.child(id)
    return Boolean(child?.group ? await store.read(startIdOf(id)) : recordOf(child))
  }

  /** The work of these children and of all that they build on, each once. */
  async function readLayers(sourceIds: readonly string[]): Promise<Omit<Intake, 'partial' | 'answered'>> {
    const layers = new Map<string, Layer>()
    let [needsParentsFiles, hasGaps] = [false, false]
    async function add(owner: Owner): Promise<void> {
      if (layers.has(owner.id)) return
      const layer = await store.use(owner, worktree => layerOf(worktree, owner))
      for (const below of layer.buildsOn) {
        // The files of one that works again are half written.
        if (templates.child(below.id)?.busy === false) await add(below)
        else hasGaps ||= below.mergesBefore !== undefined
      }
      layers.set(owner.id, layer)
    }
    for (const source of sourceIds.flatMap(id => templates.child(id) ?? [])) {
      needsParentsFiles ||= !(await isIsolated(source.id))
      for (const each of source.group ? templates.childrenOf(source.id) : [source]) if (recordOf(each)) await add(each)
    }
    return { work: [...layers.values()], needsParentsFiles, hasGaps }
  }

  return {
    isIsolated,
    require: plan => void required.add(plan),
    isRequired: plan => required.has(plan),

    async takeIn(child, sourceIds, partial) {
      const intake = { ...(await readLayers(sourceIds)), partial, answered: child.outcome === 'answered' }
      const job = (worktree: Worktree): Promise<Taken> =>
        store.exclusive(worktree.parent.root, () => takeIn(worktree, intake, !child.group))
      const taken = await (child.group ? store.useStart(child, job) : store.use(child, job))
      if (taken.conflicts.length > 0 && !partial) return { ...taken, text: '' }
      if (!child.group) await takeDependencies(store, child, intake.work, settings())
      return { ...taken, text: tellTaken(taken, intake.work, child.waitsFor === undefined) }
    },

    async checkOrder(child, earlier = []) {
      const worktree = await store.read(child.id)
      if (!worktree?.state.buildsOn || recordOf(child)?.unmerged?.files === 0) return
      const unmerged: string[] = []
      for (const { id, name, mergesBefore } of worktree.state.buildsOn) {
        if (mergesBefore === undefined || earlier.includes(id)) continue
        if ((await mergesOf(worktree, id)).length > mergesBefore) continue
        const below = templates.child(id)
        if (!below)
          throw refusal(tellFoundationDeleted(name), 'BUILDS_ON_UNMERGED', {
            reason: 'foundation-deleted',
            subject: name,
          })
        if (recordOf(below)?.unmerged?.files !== 0) unmerged.push(name)
      }
      if (unmerged.length > 0)
        throw refusal(tellMergeFirst(unmerged, child.name), 'BUILDS_ON_UNMERGED', {
          reason: 'merge-first',
          subject: unmerged,
        })
    },
  }
}
