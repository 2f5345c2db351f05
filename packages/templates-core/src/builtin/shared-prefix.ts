// A provider caches a prefix only once it has answered a request with it. Children that start together with a prefix
// of their own would each pay for it in full, so one asks first, and the others follow when it has its reply.
import { once } from 'node:events'
import { type Agent, beforeRouting, isSameModel, liveAgent, presetOf, routeOf } from '@dsh-subagent-suite/host/agents'
import { hasMadeRequest, onLogEvent } from '@dsh-subagent-suite/host/log'
import type { Deps } from '../children/deps.ts'

/** The longest wait for the first child's reply. By then the provider has read the prefix, even if it still thinks. */
const PATIENCE_MS = 5000
/** The large providers cache a prefix for at least this long. */
const CACHED_MS = 5 * 60_000

interface Prefix {
  /** Aborts once the other children with this prefix may send their requests. */
  ready: AbortController
  usedAt: number
}

export class Prefixes {
  readonly #byKey = new Map<string, Prefix>()
  /** The prefix that each first child is asking with. */
  readonly #leading = new Map<string, Prefix>()

  /** Resolves when this session may ask with that prefix. */
  async turnOf(id: string, key: string, signal: AbortSignal): Promise<void> {
    for (const [each, { usedAt }] of this.#byKey) if (Date.now() - usedAt > CACHED_MS) this.#byKey.delete(each)
    const prefix = this.#byKey.get(key)
    if (!prefix) return this.#lead(id, key)
    prefix.usedAt = Date.now()
    const mayAsk = AbortSignal.any([signal, prefix.ready.signal])
    if (!mayAsk.aborted) await once(mayAsk, 'abort')
  }

  /** The session's request has ended, in whatever way. */
  ended(id: string): void {
    this.#leading.get(id)?.ready.abort()
    this.#leading.delete(id)
  }

  #lead(id: string, key: string): void {
    const prefix = { ready: new AbortController(), usedAt: Date.now() }
    setTimeout(() => prefix.ready.abort(), PATIENCE_MS).unref()
    this.#byKey.set(key, prefix)
    this.#leading.set(id, prefix)
  }
}

export function sharePrefixes({ ctx, store, lineage }: Deps): void {
  const prefixes = new Prefixes()

  /** Undefined for a session that begins as its parent does, whose prefix is cached already. */
  function keyOfOwnPrefix(agent: Agent): string | undefined {
    const record = store.get(agent.id)
    const parent = record && liveAgent(ctx, lineage.ownerOf(record))
    if (!record?.profile || !parent) return undefined
    const { toolFilter, toolRules, permission } = record.profile
    const [route, preset] = [routeOf(agent), presetOf(ctx, agent)]
    const isElsewhere = !isSameModel(route, routeOf(parent)) || preset !== presetOf(ctx, parent)
    if (!isElsewhere && !toolFilter && !toolRules && !permission && !store.personaOf(agent.id)) return undefined
    return JSON.stringify([record.templateId, route.provider, route.model, preset, permission])
  }

  beforeRouting(ctx, async (agent, signal) => {
    const key = hasMadeRequest(agent.session) ? undefined : keyOfOwnPrefix(agent)
    if (key !== undefined) await prefixes.turnOf(agent.id, key, signal)
  })
  onLogEvent(ctx, (id, { kind }) => {
    if (kind === 'reply' || kind === 'attempt-failed' || kind === 'turn-end') prefixes.ended(id)
  })
}
