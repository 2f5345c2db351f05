// From DSH 0.2.2 only `agent.model.select` changes a route, from the next step on. Here DSH 0.2.1 is given that rule.
import { beforeAll, expect, it } from 'vitest'
import { call, type Script } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { resultOf, scriptChildren } from '../scripted-children.ts'

const LIMITED = { status: 429, text: 'Too many requests' }
const POOLS = ['moves', 'down']

const routesOf = (pool: string) =>
  ['a', 'b', 'c'].map(letter => ({ provider: 'deepseek-official', model: `${pool}-${letter}` }))

useSettings({
  'llm-deepseek': { retryPolicy: { mode: 'normal', maxRetries: 1, backoff: { initialDelayMs: 1, maxDelayMs: 1 } } },
  'subagent-route-pools': {
    pools: Object.fromEntries(POOLS.map(pool => [pool, { routes: routesOf(pool) }])),
  },
  'subagent-templates': {
    templates: POOLS.map(pool => ({ id: pool, name: pool, description: 'Works', pool })),
  },
})
beforeAll(async () => {
  await host.inside(ctx => {
    const giveModel = ({ agent }) => {
      if (agent.model) return
      const { provider, model } = agent.options
      let [selected, fixed] = [{ provider, model }, undefined]
      agent.model = { select: route => agent.session.append('model/selection', (selected = route)) }
      agent.ctx.on('agent/pre-step', (_, next) => ((fixed = selected), next()))
      const fix = async (asked, next) => ({ ...(await next()), ...(asked.agent === agent && fixed) })
      globalThis.routeFixers.push(ctx.on('agent/request', fix, { prepend: true }))
    }
    globalThis.routeFixers = [ctx.on('agent/created', giveModel, { prepend: true })]
  })
  return () => host.inside(() => globalThis.routeFixers.forEach(remove => remove()))
})

async function runOnPool(pool: string, script: Script) {
  scriptChildren(script)
  const parent = await host.createSession()
  const result = await resultOf(parent, pool, 'child')
  const child = await host.childId(parent, 'child')
  const requests = host.requestsOf(child)
  return { result, child, requests, path: requests.map(({ model }) => model.at(-1)).join('') }
}

it('moves a child twice within its turn, repeats no call, and does not take a move for a pick', async () => {
  const { result, child, requests, path } = await runOnPool('moves', ({ model, transcript }) => {
    if (!transcript.includes('ran-once')) return call('bash', { command: 'echo ran-$(echo once)', description: 'Run' })
    return model.endsWith('c') ? 'Done.' : LIMITED
  })
  expect(path).toBe('aabc')
  expect(result).toContain('answered:\nDone.')
  expect(result).toContain('moves-c')
  expect(requests.at(-1).messages.filter(({ role }) => role === 'assistant')).toHaveLength(1)
  expect((await host.log(child)).filter(({ type }) => type === 'turn/end')).toHaveLength(1)
  expect(await host.inside((ctx, id) => ctx.get('subagentChildren').get(id), child)).not.toHaveProperty(
    'data.userPickedRoute',
  )
})

it('fails a child once every route has failed', async () => {
  const { result, path } = await runOnPool('down', () => LIMITED)
  expect(path).toBe('abcc')
  expect(result).toContain('Too many requests')
})
