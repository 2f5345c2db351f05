import { setTimeout as sleep } from 'node:timers/promises'
import type { Outgoing } from '@dsh-subagent-suite/delivery-channel'
import { type Agent, createSession, firstRequestWithin, joinWorkspaces } from '@dsh-subagent-suite/host/agents'
import { discardSession } from '@dsh-subagent-suite/host/erase'
import { flushLog } from '@dsh-subagent-suite/host/log'
import { inBackground } from '@dsh-subagent-suite/host/plugin'
import type { ChildRegistry } from '../children/registry.ts'
import type { Deps } from '../deps.ts'
import { spawnFailed } from '../refusals.ts'
import type { FinalPlan } from './plan.ts'

/** How long the parent is held back so that the child's first request goes first. They share one thread. */
const HEAD_START_MS = 1000
/** About how long DSH takes to send a request that it has put together. No event tells of that. */
const SENDING_MS = 10

/** Creates a planned child's record and session, and gives it its task. */
export class Launcher {
  readonly #deps: Deps
  readonly #registry: ChildRegistry
  /** New children that are not in a workspace yet. */
  readonly #toList: Agent[] = []
  #launching = 0

  constructor(deps: Deps, registry: ChildRegistry) {
    this.#deps = deps
    this.#registry = registry
  }

  /** Resolves once the child and its task would outlive a crash. If it rejects, nothing is left behind. */
  launch(plan: FinalPlan): Promise<void> {
    const { ctx, store, channel } = this.#deps
    const { id, unlisted, group } = plan.record
    return this.#registry.whileSpawning(id, async () => {
      this.#launching++
      try {
        if (group) return await store.add(plan.record)
        const agent = await this.#create(plan)
        if (!unlisted) this.#toList.push(agent)
      } catch (error) {
        await Promise.allSettled([discardSession(ctx, id)])
        await Promise.allSettled([store.remove(id), ...channel.inspect({ to: id }).map(m => channel.withdraw(m.id))])
        throw spawnFailed(error)
      } finally {
        this.#launching--
        setImmediate(() => this.#listInWorkspaces())
      }
    })
  }

  async #create({ parent, record, route, grant, persona, prompt, images, seed }: FinalPlan): Promise<Agent> {
    const { ctx, store, channel } = this.#deps
    const { id, name: title, cwd, queuedAt } = record
    const from = this.#registry.senderOf(record.parentSessionId)
    const task: Outgoing = { to: id, from, purpose: 'task', text: prompt, images, key: 'task' }
    // The record goes to disk while DSH builds the session, which appears only if the write succeeds.
    const writes = [store.add(record, persona), channel.send({ ...task, replayable: !queuedAt })]
    const ready = Promise.all(writes)
    const creating = createSession(ctx, { id, title, beside: parent, cwd, route, seed, ready, ...grant })
    // All settle first, so that a clean-up does not race them.
    await Promise.allSettled([...writes, ready, creating])
    const agent = await creating
    // The child's log stores the task. If the child is slow to read it, the channel stores it instead.
    if (!queuedAt && !(await firstRequestWithin(agent, HEAD_START_MS))) await channel.send(task)
    await flushLog(ctx, agent.session)
    if (!queuedAt && this.#launching === 1) await sleep(SENDING_MS)
    return agent
  }

  /** Waits until no other child is starting, so that they share one rewrite of DSH's workspace file. */
  #listInWorkspaces(): void {
    if (this.#launching > 0) return
    const agents = this.#toList.splice(0).filter(({ id }) => this.#deps.store.get(id))
    inBackground('list subagents in their workspace', joinWorkspaces(this.#deps.ctx, agents))
  }
}
