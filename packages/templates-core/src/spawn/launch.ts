import type { Outgoing } from '@dsh-subagent-suite/delivery-channel'
import { type Agent, awaitFirstRequest, createSession, joinWorkspace } from '@dsh-subagent-suite/host/agents'
import { discardSession } from '@dsh-subagent-suite/host/erase'
import { flushLog } from '@dsh-subagent-suite/host/log'
import { inBackground, withTimeout } from '@dsh-subagent-suite/kit/plugin'
import { removeCards } from '@dsh-subagent-suite/kit/unstable'
import type { Deps } from '../children/deps.ts'
import { isGroup } from '../children/lineage.ts'
import { spawnFailed } from '../refusals.ts'
import type { FinalPlan } from './plan.ts'

/** How long a launch waits for the child's log to hold its task, before the channel stores the task instead. */
const TASK_LOGGED_WITHIN_MS = 1000

/**
 * Creates a planned child's record and session, and gives it its task. Resolves once both would outlive a crash. If it
 * rejects, nothing is left behind.
 */
export function launch(deps: Deps, plan: FinalPlan): Promise<void> {
  const { ctx, channel, transitions } = deps
  const { id, unlisted } = plan.record
  return transitions.whileSpawning(id, async () => {
    try {
      if (isGroup(plan.record)) return await transitions.add(plan.record)
      const agent = await create(deps, plan)
      if (!unlisted) inBackground(`list subagent ${id} in its workspace`, joinWorkspace(ctx, agent))
    } catch (error) {
      await Promise.allSettled([discardSession(ctx, id).then(() => removeCards(id))])
      await Promise.allSettled([
        transitions.remove(id),
        ...channel.inspect({ to: id }).map(m => channel.withdraw(m.id)),
      ])
      throw spawnFailed(error)
    }
  })
}

async function create(
  deps: Deps,
  { parent, record, route, grant, persona, leadIn, prompt, images, seed }: FinalPlan,
): Promise<Agent> {
  const { ctx, channel, transitions } = deps
  const { id, name: title, cwd } = record
  const startsNow = !record.queuedAt && !record.waiting
  const from = deps.lineage.senderOf(record.parentSessionId)
  const body = { text: leadIn + prompt, ...(leadIn && { bodyStart: leadIn.length }) }
  const task: Outgoing = { to: id, from, purpose: 'task', ...body, images, key: 'task' }
  // The record goes to disk while DSH builds the session, which appears only if the write succeeds.
  const writes = [transitions.add(record, persona), channel.send({ ...task, replayable: startsNow })]
  const ready = Promise.all(writes)
  const creating = createSession(ctx, { id, title, beside: parent, cwd, route, seed, ready, ...grant })
  // All settle first, so that a clean-up does not race them.
  await Promise.allSettled([...writes, ready, creating])
  const agent = await creating
  // The child's log stores the task. If the child is slow to read it, the channel stores it instead.
  const isLogged = (signal: AbortSignal): Promise<boolean> => awaitFirstRequest(agent, signal)
  if (startsNow && !(await withTimeout(TASK_LOGGED_WITHIN_MS, deps.unloaded, isLogged))) await channel.send(task)
  await flushLog(ctx, agent.session)
  return agent
}
