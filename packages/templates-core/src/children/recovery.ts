// Finishes what a crash or a reload cut short.
import { eachAgent, joinWorkspaceOf, liveAgent } from '@dsh-subagent-suite/host/agents'
import { afterBoot } from '@dsh-subagent-suite/host/plugin'
import { beforeRequest } from '@dsh-subagent-suite/host/tools'
import { inBackground, together, warn } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import { Deleter } from './deletion.ts'
import type { Deps } from './deps.ts'
import type { Kinds } from './kind.ts'
import { isGroup } from './lineage.ts'
import { resumesAfterRestart } from './resume.ts'
import type { Turn, TurnSink } from './turn.ts'

interface Parts {
  kinds: Kinds
  reporter: TurnSink
  deleter: Deleter
}

/** A record that has an outcome has reported every turn, so its log need not be read. */
const isUnfinished = ({ outcome, queuedAt }: ChildRecord): boolean => outcome === undefined || queuedAt !== undefined

export function startRecovery(deps: Deps, parts: Parts): void {
  const { ctx, store, config, transitions } = deps
  eachAgent(ctx, ({ id }) => {
    const descendants = store.descendantsOf(id)
    inBackground(`read the subagents of session ${id}`, recover(deps, parts, descendants))
    // A child joins its workspace only after its spawn has returned, and DSH may have died in between.
    const listed = descendants.filter(record => !record.unlisted && record.outcome !== undefined)
    inBackground(
      'list subagents in their workspace',
      joinWorkspaceOf(
        ctx,
        id,
        listed.map(record => record.id),
      ),
    )
  })
  // A child that resumes by itself does not wait for its parent to be opened.
  ctx.inject(['sessionPersistence'], () => {
    const resuming = store.all().filter(record => !isGroup(record) && resumesAfterRestart(config(), record))
    inBackground(
      'resume subagents',
      afterBoot(ctx).then(() => recover(deps, parts, resuming)),
    )
  })
  // The first request of a turn waits for this write, or a crash would hide that turn from the next start.
  beforeRequest(ctx, async ({ id, status }) => {
    if (status !== 'running' || store.get(id)?.outcome === undefined) return false
    await transitions
      .beginTurn(id)
      .catch((error: unknown) => warn(`could not update the record of subagent ${id}`, error))
    return false
  })
}

export async function recoverClosedTree(deps: Deps, parts: Parts, topId: string): Promise<void> {
  if (liveAgent(deps.ctx, topId)) return
  const isAtRest = ({ id }: ChildRecord): boolean => {
    const { spawning, unreadable, flags } = deps.registry.liveOf(id)
    return !spawning && !unreadable && flags.length === 0
  }
  await recover(deps, parts, deps.store.descendantsOf(topId).filter(isAtRest))
}

/** Reports the unreported turns of these closed children, and deletes each child whose session is gone. */
async function recover(
  deps: Deps,
  { kinds, reporter, deleter }: Parts,
  candidates: readonly ChildRecord[],
): Promise<void> {
  const { ctx, lineage, registry, transitions, unloaded } = deps
  const isUnseen = ({ id }: ChildRecord): boolean => !registry.summaryOf(id) && !liveAgent(ctx, id)
  const records = candidates.filter(isUnfinished).filter(isUnseen)
  const marks = records.map(record => transitions.raise(record, 'reporting'))
  // Every log is read before any is reported, so that the results share a request.
  const found = new Map<ChildRecord, Turn[] | undefined>()
  for (const record of records) if (!unloaded.aborted) found.set(record, await kinds.of(record).read(record))
  if (unloaded.aborted) return
  for (const [record, turns] of found) if (turns) reporter.takeAll(record, turns)
  for (const record of records.filter(each => found.get(each) && !each.unlisted)) {
    inBackground('list a subagent in its workspace', joinWorkspaceOf(ctx, lineage.topOf(record.id), [record.id]))
  }
  const gone = records.filter(record => !found.get(record))
  await Promise.all(gone.map(({ id }) => deleter.delete(id))).finally(together(...marks))
}
