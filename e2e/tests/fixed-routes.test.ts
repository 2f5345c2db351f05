// From DSH 0.2.2 only `agent.model.select` changes a route, from the next step on. Here DSH 0.2.1 is given that rule.
import { afterAll, beforeAll, expect, it } from 'vitest'
import { call, type Script } from '../rig/index.ts'
import { type Cast, startCast } from './scripted-children.ts'

const LIMITED = { status: 429, text: 'Too many requests' }

let host: Cast
beforeAll(async () => {
  const retryPolicy = { mode: 'normal', maxRetries: 1, backoff: { initialDelayMs: 1, maxDelayMs: 1 } }
  host = await startCast({ packages: ['route-pools'], config: { 'llm-deepseek': { retryPolicy } } })
  await host.inside(ctx => {
    const giveModel = ({ agent }) => {
      if (agent.model) return
      const { provider, model } = agent.options
      let [selected, fixed] = [{ provider, model }, undefined]
      agent.model = { select: route => agent.session.append('model/selection', (selected = route)) }
      agent.ctx.on('agent/pre-step', (_, next) => ((fixed = selected), next()))
      ctx.on('agent/request', async (asked, next) => ({ ...(await next()), ...(asked.agent === agent && fixed) }), {
        prepend: true,
      })
    }
    ctx.on('agent/created', giveModel, { prepend: true })
  })
})
afterAll(() => host[Symbol.asyncDispose]())

async function runOnPool(pool: string, script: Script) {
  const routes = ['a', 'b', 'c'].map(letter => ({ provider: 'deepseek-official', model: `${pool}-${letter}` }))
  await host.configure('subagent-route-pools', { pools: { [pool]: { routes } } })
  const templates = [{ id: 'worker', name: 'Worker', description: 'Works', pool }]
  await host.configure('subagent-templates', { templates })
  host.scriptChildren(script)
  const parent = await host.createSession()
  const result = await host.resultOf(parent, 'worker', 'child')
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
