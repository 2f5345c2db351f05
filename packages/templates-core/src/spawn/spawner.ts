import { randomUUID } from 'node:crypto'
import * as host from '@dsh-subagent-suite/host'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Route, SourcedTemplate, SpawnRequest } from '../api.ts'
import type { Library } from '../catalogue/library.ts'
import type { Roster } from '../children/roster.ts'
import type { Core } from '../core.ts'
import { closedParent, spawnFailed, unusableTemplate } from '../refusals.ts'
import { checkRequest, checkRoom, type Grant, grantFor, profileFor, routeFor } from './policy.ts'

export const newChildId = (): string => `subagent-template-${randomUUID()}`

interface Plan {
  parent: host.Agent
  record: ChildRecord
  route: Route
  grant: Grant
  persona: string | undefined
  prompt: string
}

export class Spawner {
  readonly #core: Core
  readonly #library: Library
  readonly #roster: Roster

  constructor(core: Core, library: Library, roster: Roster) {
    this.#core = core
    this.#library = library
    this.#roster = roster
  }

  async spawn(request: SpawnRequest, id: string = newChildId()): Promise<ChildRecord> {
    try {
      const plan = await this.#plan(request, id)
      // Nothing is awaited between this check and the record, so calls made together cannot both pass it.
      this.#requireRoom(request)
      await this.#roster.whileSpawning(id, () => this.#create(plan))
      return plan.record
    } finally {
      this.#roster.changed({ id, parentSessionId: request.parentId })
    }
  }

  #requireRoom({ parentId, name }: SpawnRequest): host.Agent {
    const parent = host.liveAgent(this.#core.ctx, parentId)
    if (!parent || this.#roster.isDeleting(parentId)) throw closedParent(parentId)
    checkRoom(name, this.#roster.roomOf(parentId), this.#core.config())
    return parent
  }

  async #plan(request: SpawnRequest, id: string): Promise<Plan> {
    const { ctx, config } = this.#core
    const { parentId: parentSessionId, name, templateId, prompt } = request
    checkRequest(request)
    const parent = this.#requireRoom(request)
    const cwd = host.directoryOf(parent)
    const template = await this.#library.require(templateId, cwd)
    const route = await this.#chooseRoute(template, parent, id)
    const standing: Grant = {
      preset: host.presetOf(ctx, parent),
      rights: host.rightsOf(ctx, parent.session),
      needsFullAccess: this.#core.store.get(parent.id)?.profile?.needsFullAccess,
    }
    const grant = grantFor(template, standing, config().unconfinedPresets)
    const profile = profileFor(template, route, grant)
    const record = { id, parentSessionId, name, templateId, createdAt: Date.now(), cwd, profile, reportedTurns: 0 }
    return { parent, record, route, grant, prompt, persona: template.persona }
  }

  async #chooseRoute(template: SourcedTemplate, parent: host.Agent, childId: string): Promise<Route> {
    try {
      const { pool } = template
      const pooled = pool ? await this.#library.providerOf(pool)?.pick(pool, childId) : undefined
      const accepted = async (wanted: SourcedTemplate): Promise<Route> => {
        const route = routeFor(wanted, host.routeOf(parent), pooled)
        await host.checkRoute(this.#core.ctx, route)
        return route
      }
      // A pool mixes models, and an agent file was written for other ones, so their effort may not exist here.
      const effortIsOptional = pooled !== undefined || template.origin !== 'configured'
      return await accepted(template).catch((error: unknown) =>
        effortIsOptional ? accepted({ ...template, reasoningEffort: undefined }) : Promise.reject(error),
      )
    } catch (error) {
      throw unusableTemplate(template.id, host.messageOf(error))
    }
  }

  /** The record and the task go to disk while DSH builds the session, which appears only if both arrive. */
  async #create({ parent, record, route, grant, persona, prompt }: Plan): Promise<void> {
    const { ctx, store, channel } = this.#core
    const { id, name: title } = record
    const writes = [
      store.add(record, persona),
      channel.send({ to: id, from: this.#roster.senderOf(parent.id), purpose: 'task', text: prompt, key: 'task' }),
    ]
    const ready = Promise.all(writes)
    // DSH may fail before it looks at `ready`.
    ready.catch(() => {})
    const agent = await host
      .createSession(ctx, { id, title, beside: parent, route, ready, ...grant })
      .catch(async (error: unknown) => {
        await Promise.allSettled(writes)
        await Promise.allSettled([store.remove(id), ...channel.inspect({ to: id }).map(m => channel.withdraw(m.id))])
        throw spawnFailed(error)
      })
    host.inBackground(`list session ${id} in its workspace`, host.joinWorkspace(ctx, agent))
    // A child that its parent has heard of must outlive a crash.
    await host.flushLog(ctx, agent.session).catch((error: unknown) => host.warn(`could not save session ${id}`, error))
  }
}
