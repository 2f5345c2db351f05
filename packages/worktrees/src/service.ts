import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import { HarnessError, warn } from '@dsh-subagent-suite/kit/plugin'
import type { Child } from '@dsh-subagent-suite/templates-core'
import type { Changes, MergeOutcome, MergeTesting, SubagentWorktrees } from './api.ts'
import { checkParent } from './destination.ts'
import type { Following } from './following.ts'
import { KEY, recordOf, totalsOf } from './record.ts'
import type { Trials } from './trials.ts'
import { askToResolve, tellUncommitted } from './wording.ts'
import type { Plan } from './worktree/merge.ts'
import { FILES_CHANGED, type MergeOptions, type Merger } from './worktree/merger.ts'

/** How often one merge is tested, if files keep changing meanwhile. */
const MAX_TESTS = 2

interface How {
  dryRun?: boolean
  commit?: boolean
}

interface Parts {
  merger: Merger
  following: Following
  trials: Trials
}

/** The rules of merging, which the tool and the panel share. */
export function createService(ctx: Context, { merger, following, trials }: Parts): SubagentWorktrees {
  const templates = ctx.subagentTemplates

  function requireChild(id: string): Child {
    const child = templates.child(id)
    if (!child) throw new HarnessError('It has been deleted.', 'UNKNOWN_CHILD')
    if (recordOf(child)) return child
    if (child.group && child.busy) {
      throw new HarnessError('It is still working. Wait for its result, or name its finished items.', 'STILL_WORKING')
    }
    throw new HarnessError("It has no worktree: what it changes is in its parent's files already.", 'NO_WORKTREE')
  }

  function requireIdle(id: string): Child {
    const child = requireChild(id)
    const busy = [child, ...templates.descendantsOf(id)].find(each => each.busy && each.cwd === child.cwd)
    if (!busy) return child
    const who = busy === child ? 'It' : `Its subagent ${JSON.stringify(busy.name)}`
    throw new HarnessError(`${who} is still working. Wait for its result, or stop it.`, 'STILL_WORKING')
  }

  const parentIdOf = ({ id, parentId }: Child): string => templates.ownerOf(id) ?? parentId

  /** Checks that the child can be merged now, or once those in `earlier` have been. */
  async function prepare(id: string, writes: boolean, earlier?: readonly string[]): Promise<[Child, MergeOptions]> {
    const destination = await checkParent(ctx, parentIdOf(requireChild(id)), writes)
    const child = requireIdle(id)
    await following.checkOrder(child, earlier)
    return [child, { ...destination, answered: child.outcome === 'answered' }]
  }

  async function remember(id: string, left: Pick<Changes, 'files' | 'aside'>, moreMerges = 0): Promise<void> {
    const record = recordOf(templates.child(id))
    if (!record) return
    const merges = Math.max(0, (record.merges ?? 0) + moreMerges)
    const next = { ...record, unmerged: totalsOf(left.files), ...(moreMerges !== 0 && { merges }) }
    if (left.aside?.length) next.aside = true
    else delete next.aside
    if (!isDeepStrictEqual(record, next)) await templates.setData(id, KEY, next)
  }

  async function merge(
    id: string,
    { dryRun = false, commit, tested }: How & { tested?: string },
  ): Promise<MergeOutcome> {
    const [child, options] = await prepare(id, !dryRun)
    const outcome = await merger.merge(child, { ...options, dryRun, commit, tested })
    if (outcome.status === 'merged') await remember(id, { files: [], aside: outcome.aside }, outcome.ref ? 1 : 0)
    return outcome
  }

  /** A test holds no lock, so the user can go on editing. Only files that were tested are applied. */
  async function mergeTested(id: string, how: How & MergeTesting, triesLeft = MAX_TESTS): Promise<MergeOutcome> {
    const [child, options] = await prepare(id, !how.dryRun)
    const plan = await merger.plan(child, { ...options, commit: how.commit })
    if ('conflicts' in plan) return plan
    const verdict = await trials.test(child, plan, { ...options, ...how })
    try {
      const outcome = await merge(id, { ...how, tested: plan.after })
      return 'conflicts' in outcome ? outcome : { ...outcome, verdict }
    } catch (error) {
      if (triesLeft === 1 || !(error instanceof HarnessError && error.code === FILES_CHANGED)) throw error
      return mergeTested(id, how, triesLeft - 1)
    }
  }

  /** The children whose present turn began with a request to resolve conflicts. */
  const resolving = new Set<string>()
  ctx.effect(() =>
    templates.addListener('result', -41, async ({ child, outcome }) => {
      if (resolving.delete(child.id) && outcome === 'answered') {
        await merger
          .settle(child)
          .catch((error: unknown) => warn(`could not record that ${child.name} answered`, error))
      }
    }),
  )
  ctx.on('subagent-templates/change', id => {
    const child = templates.child(id)
    if (!child || child.outcome === 'stopped') resolving.delete(id)
  })

  ctx.effect(() =>
    templates.addListener('open', -39, async opening => {
      // A worktree that is gone is reported with the child's result.
      const uncommitted = recordOf(opening.child) && (await merger.uncommitted(opening.child).catch(() => undefined))
      if (uncommitted) opening.addPrompt(tellUncommitted(uncommitted))
    }),
  )

  return {
    summaryOf(id) {
      const record = recordOf(templates.child(id))
      if (!record) return undefined
      const { branch, unmerged, aside, merges } = record
      return { branch, unmerged, ...(aside && { aside }), ...(merges && { undoable: true }) }
    },
    async changes(id) {
      const changes = await merger.changes(requireChild(id))
      await remember(id, changes)
      return changes
    },
    diff: async (id, paths) => merger.diff(requireChild(id), paths),
    merge: (id, options = {}) => (options.test ? mergeTested(id, options) : merge(id, options)),
    async preview(ids, { commit, ...testing } = {}) {
      const earlier: Plan[] = []
      const planned: string[] = []
      async function previewOne(id: string): Promise<MergeOutcome> {
        const [child, options] = await prepare(id, false, planned)
        const plan = await merger.plan(child, { ...options, commit, earlier })
        if ('conflicts' in plan) return plan
        const verdict = await trials.test(child, plan, { ...options, ...testing })
        earlier.push(plan)
        planned.push(id)
        return { ...plan.outcome, verdict }
      }
      const results: PromiseSettledResult<MergeOutcome>[] = []
      for (const id of ids) results.push(...(await Promise.allSettled([previewOne(id)])))
      return results
    },
    addMergeJudge: judge => trials.setJudge(judge),
    checkoutOf: id => trials.checkoutOf(id),
    startingFilesOf: async (id, { signal } = {}) => trials.startingFilesOf(requireChild(id), signal),
    async update(id, { signal } = {}) {
      const update = await merger.update(...(await prepare(id, true)))
      signal?.throwIfAborted()
      if (update.conflicts.length > 0) {
        await templates.message(id, askToResolve(update))
        resolving.add(id)
      }
      return { conflicts: update.conflicts }
    },
    isIsolated: following.isIsolated,
    require: following.require,
    async takeIn(id, sourceIds, { partial = false } = {}) {
      const child = templates.child(id)
      const { conflicts, text, update } = await following.takeIn(
        child?.group ? child : requireChild(id),
        sourceIds,
        partial,
      )
      if (update?.conflicts.length) resolving.add(id)
      return { conflicts, text }
    },
    async undo(id, { parentId = parentIdOf(requireChild(id)) } = {}) {
      const undone = await merger.undo(id, await checkParent(ctx, parentId, true))
      const child = templates.child(id)
      const changes = child && (await merger.changes(child).catch(() => undefined))
      await remember(id, changes ?? { files: [] }, -1)
      return undone
    },
    async mergesOf(sessionId) {
      const merges = await merger.pastMerges(await checkParent(ctx, sessionId, false))
      return merges.map(({ id, name }) => ({ childId: id, name }))
    },
  }
}
