import { expect, it, vi } from 'vitest'
import { setSandbox } from '../src/agents/rights.ts'

it('closes a terminal that is still starting too, and lets no tool run until the sandbox is tighter', async () => {
  const events = [{ type: 'sandbox/mode', data: { mode: 'workspace-write' } }]
  const session = { header: {}, events, append: (type, data) => events.push({ type, data }) }
  const allowTools = vi.fn()
  const agent = { id: 'a', session, ctx: { tools: { guard: () => allowTools } } }
  const started = new Set(['first'])
  let isStarting = true
  const terminals = {
    hasOwnerActivity: () => isStarting || started.size > 0,
    list: () => [...started].map(sessionId => ({ sessionId })),
    kill: async (_, id) => started.delete(id),
  }
  const sandboxOf = () => events.findLast(({ type }) => type === 'sandbox/mode').data.mode
  const services = { terminals, sandboxPolicy: { resolve: () => ({ mode: sandboxOf() }) } }

  setSandbox({ get: name => services[name] }, agent, 'read-only')
  await vi.waitUntil(() => started.size === 0)
  expect([sandboxOf(), allowTools.mock.calls]).toEqual(['workspace-write', []])
  started.add('second')
  isStarting = false

  await vi.waitUntil(() => allowTools.mock.calls.length > 0)
  expect([sandboxOf(), started.size]).toEqual(['read-only', 0])
})
