// Finishes what a crash or a reload cut short.
import { eachAgent, joinWorkspaceOf, liveAgent } from '@dsh-subagent-suite/host/agents'
import { afterBoot } from '@dsh-subagent-suite/host/plugin'
import { beforeRequest } from '@dsh-subagent-suite/host/tools'
import { inBackground, together, warn } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Deps } from '../deps.ts'
import type { ChildActions } from './actions.ts'
import type { LogFollower } from './log-follower.ts'
import type { ChildRegistry } from './registry.ts'
import { resumesAfterRestart } from './resume.ts'
import type { Turn } from './turn.ts'

interface Services {
  registry: ChildRegistry
  follower: LogFollower
  actions: ChildActions
}

/** A record that has an outcome has reported every turn, so its log need not be read. */
const isUnfinished = ({ outcome, queuedAt }: ChildRecord): boolean => outcome === undefined || queuedAt !== undefined

export function startRecovery(deps: Deps, services: Services): void {
  const { ctx, store, config } = deps
  eachAgent(ctx, ({ id }) => {
    const descendants = store.descendantsOf(id)
    inBackground(`read the subagents of session ${id}`, recover(deps, services, descendants))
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
  // These do not wait for their parent to be opened.
  ctx.inject(['sessionPersistence'], () => {
    const resuming = store.all().filter(record => !record.group && resumesAfterRestart(config(), record))
    inBackground(
      'resume subagents',
      afterBoot(ctx).then(() => recover(deps, services, resuming)),
    )
  })
  // The outcome goes before a turn begins, or a crash would hide that turn from the next start.
  beforeRequest(ctx, async ({ id, status }) => {
    if (status !== 'running' || store.get(id)?.outcome === undefined) return false
    await store
      .update(id, { outcome: undefined })
      .catch((error: unknown) => warn(`could not update the record of subagent ${id}`, error))
    return false
  })
}

export async function recoverClosedTree(deps: Deps, services: Services, topId: string): Promise<void> {
  if (liveAgent(deps.ctx, topId)) return
  const isAtRest = ({ id }: ChildRecord): boolean => {
    const { spawning, unreadable, flags } = services.registry.entryOf(id)
    return !spawning && !unreadable && flags.length === 0
  }
  await recover(deps, services, deps.store.descendantsOf(topId).filter(isAtRest))
}

/** Reports what these closed children have not, and deletes those whose session is gone. */
async function recover(
  deps: Deps,
  { registry, follower, actions }: Services,
  candidates: readonly ChildRecord[],
): Promise<void> {
  const { ctx, unloaded } = deps
  const isUnseen = ({ id }: ChildRecord): boolean => !registry.summaryOf(id) && !liveAgent(ctx, id)
  const records = candidates.filter(isUnfinished).filter(isUnseen)
  const marks = records.map(record => registry.mark(record, 'reporting'))
  // Every log is read before any is reported, so that the results share a request.
  const found = new Map<ChildRecord, Turn[] | undefined>()
  for (const record of records) if (!unloaded.aborted) found.set(record, await follower.read(record))
  if (unloaded.aborted) return
  for (const [record, turns] of found) if (turns) follower.passOn(record, turns)
  for (const record of records.filter(each => found.get(each) && !each.unlisted)) {
    inBackground('list a subagent in its workspace', joinWorkspaceOf(ctx, registry.topOf(record.id), [record.id]))
  }
  const gone = records.filter(record => !found.get(record))
  await Promise.all(gone.map(({ id }) => actions.delete(id))).finally(together(...marks))
}
