import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import { openAgent } from '@dsh-subagent-suite/host/agents'
import { isPlanning, rightsOf } from '@dsh-subagent-suite/host/log'
import { HarnessError } from '@dsh-subagent-suite/host/plugin'
import type { Child } from '@dsh-subagent-suite/templates-core'
import type { FileChange, SubagentWorktrees } from './api.ts'
import { KEY, recordOf, totalsOf } from './record.ts'
import { askToResolve } from './wording.ts'
import type { Merger } from './worktree/merger.ts'

/** The rules of merging, which the tool and the panel share. */
export function createService(ctx: Context, merger: Merger): SubagentWorktrees {
  const templates = ctx.subagentTemplates

  function requireChild(id: string): Child {
    const child = templates.child(id)
    if (!child) throw new HarnessError('It has been deleted.', 'UNKNOWN_CHILD')
    if (recordOf(child)) return child
    throw new HarnessError("It has no worktree: what it changes is in its parent's files already.", 'NO_WORKTREE')
  }

  function requireIdle(id: string): Child {
    const child = requireChild(id)
    const busy = [child, ...templates.descendantsOf(id)].find(each => each.busy && each.cwd === child.cwd)
    if (!busy) return child
    const who = busy === child ? 'It' : `Its subagent ${JSON.stringify(busy.name)}`
    throw new HarnessError(`${who} is still working. Wait for its result, or stop it.`, 'STILL_WORKING')
  }

  /** A merge writes with DSH's own rights, so it checks the parent's itself. */
  async function checkParent({ id, parentId }: Child, writes: boolean): Promise<{ confined: boolean }> {
    const { session } = await openAgent(ctx, templates.ownerOf(id) ?? parentId)
    const { sandbox } = rightsOf(ctx, session)
    if (writes && sandbox === 'read-only') {
      throw new HarnessError('A read-only session cannot merge. The user can allow it to write.', 'READ_ONLY')
    }
    if (writes && isPlanning(session)) {
      throw new HarnessError('A session in plan mode cannot merge. Merge once the plan is approved.', 'PLANNING')
    }
    return { confined: sandbox !== 'danger-full-access' }
  }

  async function remember(id: string, files: readonly FileChange[]): Promise<void> {
    const record = recordOf(templates.child(id))
    const unmerged = totalsOf(files)
    if (record && !isDeepStrictEqual(record.unmerged, unmerged))
      await templates.setData(id, KEY, { ...record, unmerged })
  }

  return {
    summaryOf(id) {
      const record = recordOf(templates.child(id))
      return record && { branch: record.branch, unmerged: record.unmerged }
    },
    async changes(id) {
      const changes = await merger.changes(requireChild(id))
      await remember(id, changes.files)
      return changes
    },
    diff: async (id, paths) => merger.diff(requireChild(id), paths),
    async merge(id, { dryRun = false } = {}) {
      const { confined } = await checkParent(requireChild(id), !dryRun)
      const outcome = await merger.merge(requireIdle(id), { dryRun, confined })
      if (outcome.status === 'merged') await remember(id, [])
      return outcome
    },
    async update(id, { signal } = {}) {
      await checkParent(requireChild(id), true)
      const update = await merger.update(requireIdle(id))
      signal?.throwIfAborted()
      if (update.conflicts.length > 0) await templates.message(id, askToResolve(update))
      return { conflicts: update.conflicts }
    },
  }
}
