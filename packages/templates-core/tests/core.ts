// The core's services over a real store in memory, a channel that only records, and the fake host.
import { setImmediate as nextTick } from 'node:timers/promises'
import { Context } from '@deepseek-ai/cordis'
import { memoryBlobs, memoryJournal, memoryTable } from '@dsh-subagent-suite/kit/storage'
import { onTestFinished, vi } from 'vitest'
import { ChildStore } from '../../mapping-store/src/store.ts'
import { followErasures } from '../src/children/archive.ts'
import { createDeps } from '../src/children/deps.ts'
import { startRecovery } from '../src/children/recovery.ts'
import { Config } from '../src/config.ts'
import { HookRunner } from '../src/hook-runner.ts'
import { Options } from '../src/options.ts'
import { createParts } from '../src/parts.ts'
import { serviceOf } from '../src/service.ts'
import { openAgent, world } from './fake-host.ts'

vi.mock('@dsh-subagent-suite/host/agents', async real => ({
  ...(await real()),
  ...(await import('./fake-host.ts')).agents,
}))
vi.mock('@dsh-subagent-suite/host/log', async real => ({ ...(await real()), ...(await import('./fake-host.ts')).log }))
vi.mock('@dsh-subagent-suite/host/tools', async real => ({ ...(await real()), keepNote() {}, beforeRequest() {} }))
vi.mock('@dsh-subagent-suite/host/erase', () => ({ discardSession: async () => {} }))

function fakeChannel(ctx) {
  const holds = []
  const channel = {
    sent: [],
    pending: [],
    failures: 0,
    async send(outgoing) {
      if (channel.failures-- > 0) throw new Error('disk full')
      const message = { ...outgoing, id: String(channel.sent.push(outgoing)), state: 'pending' }
      channel.pending.push(message)
      return message
    },
    inspect: ({ to, from } = {}) =>
      channel.pending
        .filter(each => (!to || each.to === to) && (!from || each.from.sessionId === from))
        .map(each => ({ ...each, wakes: !holds.some(isHeld => isHeld(each.to)) })),
    withdraw: async id => void (channel.pending = channel.pending.filter(each => each.id !== id)),
    addHold: isHeld => (holds.push(isHeld), () => {}),
    review() {},
    /** The session's log takes all its mail. */
    deliverTo(to) {
      const delivered = channel.inspect({ to })
      channel.pending = channel.pending.filter(each => each.to !== to)
      for (const message of delivered) ctx.emit('subagent-delivery/change', { ...message, state: 'delivered' })
    },
  }
  return channel
}

export const recordOf = (id, more = {}) => ({
  id,
  parentSessionId: 'top',
  name: id,
  templateId: 'general',
  createdAt: 1,
  cwd: '/',
  profile: { route: { provider: 'p', model: 'm' } },
  reportedTurns: 0,
  ...more,
})

/** Starts with the session `top` open. `records` and `logs` are what an earlier run left. */
export async function startCore({ config = {}, records = [], logs = {} } = {}) {
  Object.assign(world, {
    agents: new Map(),
    logs: new Map(Object.entries(logs)),
    archived: [],
    failCreation: undefined,
  })
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const ctx = new Context()
  const tables = Object.fromEntries(['children', 'spend', 'stops'].map(name => [name, memoryTable()]))
  const store = await ChildStore.open({ ...tables, journal: memoryJournal(), personas: memoryBlobs() })
  for (const record of records) await store.add(record)
  const unload = new AbortController()
  onTestFinished(() => unload.abort())
  const values = Config(config)
  const deps = createDeps({
    ctx,
    store,
    channel: fakeChannel(ctx),
    hooks: new HookRunner(ctx),
    options: new Options(),
    replyTools: new Map(),
    config: () => values,
    unloaded: unload.signal,
  })
  const parts = createParts(deps)
  const templates = serviceOf(deps, parts)
  parts.follower.start()
  parts.stops.start()
  followErasures(deps)
  startRecovery(deps, parts)
  openAgent(ctx, 'top')
  const settle = () => nextTick().then(() => nextTick())
  await settle()

  return {
    ...deps,
    ...parts,
    templates,
    settle,
    results: () => deps.channel.sent.filter(({ purpose }) => purpose === 'result'),
    spawn: async (name, more) =>
      (await templates.spawn({ parentId: 'top', name, templateId: 'general', prompt: 'Work.', ...more })).id,
    /** The child reads its mail, and logs these facts. */
    logs: async (id, facts) => {
      deps.channel.deliverTo(id)
      for (const fact of facts) {
        world.logs.get(id).push(fact)
        if (fact.kind.startsWith('turn-')) world.agents.get(id).status = fact.kind === 'turn-start' ? 'running' : 'idle'
        ctx.emit('test/fact', id, fact)
      }
      await settle()
    },
  }
}
