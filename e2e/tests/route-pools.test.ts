import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { startBrowser } from '../rig/browser.ts'
import { DEFAULT_MODEL, DSH, call, forever, play, type ModelRequest, type Reply, type Script } from '../rig/index.ts'
import { type Cast, foreground, startCast } from './scripted-children.ts'

const provider = 'deepseek-official'
const LIMITED = { status: 429, text: 'Too many requests' }

let host: Cast
let pools = 0
beforeAll(async () => {
  const retryPolicy = { mode: 'normal', maxRetries: 2, backoff: { initialDelayMs: 1, maxDelayMs: 1 } }
  host = await startCast({
    packages: ['route-pools'],
    config: { 'llm-deepseek': { retryPolicy } },
    env: { GATEWAY_KEY: 'scripted' },
  })
})
afterAll(() => host[Symbol.asyncDispose]())

const configure = (ns: string, patch: object) => host.configure(ns, patch)
const useTemplate = (template: object) =>
  configure('subagent-templates', { templates: [{ id: 'worker', name: 'Worker', description: 'Works', ...template }] })

/** Models are called `<pool>-a`, `<pool>-b` and so on, so no test inherits another's cooldowns. */
const letterOf = ({ model }: ModelRequest) => model.at(-1)

const failing =
  (replies: Record<string, Reply>): Script =>
  request =>
    replies[letterOf(request)] ?? 'Done.'

interface Setup {
  routes?: Record<string, object>
  cooldownSeconds?: number
  template?: object
}

/** A parent, and a template `worker` on a pool of its own. */
async function setUp(script: Script, { routes = { a: {}, b: {} }, cooldownSeconds = 3600, template }: Setup = {}) {
  const pool = `pool${++pools}`
  const listed = Object.entries(routes).map(([letter, route]) => ({ provider, model: `${pool}-${letter}`, ...route }))
  await configure('subagent-route-pools', { pools: { [pool]: { routes: listed, cooldownSeconds } } })
  // On 0.2 the user can pick only a model that is listed.
  await configure('llm-deepseek', { models: [DEFAULT_MODEL, ...listed.map(({ model }) => model)].map(id => ({ id })) })
  await useTemplate({ pool, ...template })
  host.scriptChildren(script)
  const parent = await host.createSession()
  const requests = () => host.model.requests.filter(({ model }) => model.startsWith(`${pool}-`))
  return {
    pool,
    parent,
    requests,
    /** Where each of the pool's requests went, such as `aab`. */
    path: () => requests().map(letterOf).join(''),
    run: (name = 'child') => host.resultOf(parent, 'worker', name),
    child: (name = 'child') => host.childId(parent, name),
    status: () => host.inside((ctx, name) => ctx.get('subagentPools').status(name), pool),
  }
}

const eventsIn = async (sessionId: string, type: string) => (await host.log(sessionId)).filter(e => e.type === type)
const recordOf = (id: string) => host.inside((ctx, child) => ctx.get('subagentChildren').get(child), id)
const childrenOf = (id: string) => host.inside((ctx, parent) => ctx.get('subagentChildren').childrenOf(parent), id)

const problems = () =>
  host.inside(async ctx => (await ctx.get('subagentTemplates').catalogue()).problems.map(each => each.message).join())

describe('a request that gives no tokens', () => {
  beforeAll(() => configure('subagent-templates', { firstTokenSeconds: 3, silenceSeconds: 1 }))
  afterAll(() => configure('subagent-templates', { firstTokenSeconds: 480, silenceSeconds: 300 }))

  it('is cancelled despite its keep-alives, and the child moves', async () => {
    const closed = Promise.withResolvers<void>()
    const { run, path } = await setUp(failing({ a: { keepAliveUntilClosed: closed.resolve } }))
    expect(await run()).toContain('Done.')
    expect(path()).toBe('ab')
    await closed.promise
  })

  it('moves the child when a reply falls silent', async () => {
    const { run, path } = await setUp(failing({ a: { text: 'Half', stallUntil: forever() } }))
    expect(await run()).not.toContain('Half')
    expect(path()).toBe('ab')
  })

  it.each([
    [{ keepAliveUntilClosed() {} }, 'gave no token in 3 s'],
    [{ text: 'Half', stallUntil: forever() }, 'fell silent for 1 s'],
  ])('fails a child without a pool, with no retry: %#', async (reply, cause) => {
    const { run, child } = await setUp(() => reply, { template: { pool: undefined } })
    expect(await run()).toContain(cause)
    expect(host.requestsOf(await child())).toHaveLength(1)
  })
})

describe('a new child', () => {
  it('started with five others, spreads evenly over three routes', async () => {
    const everyone = Promise.withResolvers<string>()
    const { parent, path, status } = await setUp(
      () => (path().length === 6 && everyone.resolve('Done.'), everyone.promise),
      { routes: { a: {}, b: {}, c: {} } },
    )
    const six = Array.from({ length: 6 }, (_, n) => foreground('worker', `child ${n}`))
    await host.act(parent, ...six)
    await host.settle()

    expect(path().split('').sort().join('')).toBe('aabbcc')
    expect(await status()).toMatchObject([{ working: 0 }, { working: 0 }, { working: 0 }])
  })

  it('avoids a route for as long as Retry-After asks, up to the cap', async () => {
    const limited = { ...LIMITED, headers: { 'retry-after': '7200' } }
    const { run, path, status } = await setUp(failing({ a: limited }), { cooldownSeconds: 0 })
    const before = Date.now()
    await run('first')
    await run('second')

    expect(path()).toBe('abb')
    const [{ coolingUntil }] = await status()
    expect(coolingUntil - 900_000).toBeGreaterThanOrEqual(before)
    expect(coolingUntil - 900_000).toBeLessThanOrEqual(Date.now())
  })

  it.each([
    ['Retry-After', { 'retry-after': '1' }, 3600],
    ['cooldownSeconds', {}, 1],
  ])('gets the route back after %s', async (_, headers, cooldownSeconds) => {
    const { run, path, status } = await setUp(() => (path() === 'a' ? { ...LIMITED, headers } : 'Done.'), {
      cooldownSeconds,
    })
    await run('first')
    await expect.poll(async () => (await status())[0].coolingUntil, { timeout: 60_000 }).toBeUndefined()
    await run('second')
    expect(path()).toBe('aba')
  })

  it('skips a route whose provider is missing', async () => {
    const { run, path } = await setUp(() => 'Done.', { routes: { a: { provider: 'absent' }, b: {} } })
    expect(await run()).toContain('Done.')
    expect(path()).toBe('b')
  })

  it('holds no route if its spawn fails', async () => {
    const { parent, status } = await setUp(() => 'Done.', { template: { preset: 'minimal' } })
    expect(await host.resultOf(parent, 'worker')).toContain('minimal')
    expect(await childrenOf(parent)).toEqual([])
    expect(await status()).toMatchObject([{ working: 0 }, { working: 0 }])
  })
})

describe('a 429 at the third step', () => {
  async function failAtThirdStep(beforeFirstStep?: (child: string) => Promise<unknown>) {
    const test = await setUp(async request => {
      const step = request.messages.filter(({ role }) => role === 'tool').length + 1
      if (step === 1) await beforeFirstStep?.(request.sessionId)
      if (step === 3 && letterOf(request) === 'a') return LIMITED
      return step > 3 ? 'Done.' : call('bash', { command: `echo ${step} >> ${test.pool}.txt`, description: 'Count' })
    })
    const result = await test.run()
    const child = await test.child()
    const [, , failed, moved] = test.requests()
    expect(moved.transcript).toBe(failed.transcript)
    return {
      path: test.path(),
      commands: await readFile(join(host.project, `${test.pool}.txt`), 'utf8'),
      turns: (await eventsIn(child, 'turn/start')).length,
      hostRetries: (await eventsIn(child, 'llm/retry')).length,
      takenAsPick: Boolean((await recordOf(child)).data?.userPickedRoute),
      picker: (await host.open(child)).model.at(-1),
      result: result.replaceAll(`${provider}/${test.pool}-`, ''),
    }
  }
  const moved = {
    path: 'aaabb',
    commands: '1\n2\n3\n',
    turns: 1,
    hostRetries: 0,
    takenAsPick: false,
    picker: 'b',
    result: expect.stringMatching(/Done\..*Its route a failed, so it switched to b/s),
  }

  it('moves the child within its turn, repeats no call, and is named in the result', async () => {
    expect(await failAtThirdStep()).toEqual(moved)
  })

  it('does the same while the child is open in the browser', async () => {
    await using browser = await startBrowser()
    const watch = async (sessionId: string) => {
      const { page } = await browser.open(host, { sessionId })
      await page.getByRole('button', { name: /^Stop/ }).first().waitFor()
    }
    expect(await failAtThirdStep(watch)).toEqual(moved)
  })
})

describe('a failed request', () => {
  it('moves the child on a 503', async () => {
    const { run, path } = await setUp(failing({ a: { status: 503, text: 'Overloaded' } }))
    expect(await run()).toContain('Done.')
    expect(path()).toBe('ab')
  })

  it.each([
    [402, 'Insufficient Balance'],
    [403, 'Usage limit reached'],
  ])('rests the whole provider on %i %s, and says so', async (code, text) => {
    const models = [{ id: `pool${pools + 1}-c`, contextWindow: 200_000 }]
    const gateway = { api: 'openai-completions', baseURL: host.model.url, apiKeyEnv: 'GATEWAY_KEY', models }
    await configure('llm-pi-ai', { providers: { gateway } })
    const { run, path, status } = await setUp(failing({ a: { status: code, text } }), {
      routes: { a: {}, b: {}, c: { provider: 'gateway' } },
      cooldownSeconds: 1,
    })
    const before = Date.now()
    const usedUp = `provider "${provider}" is used up`
    expect(await run()).toContain(usedUp)
    expect(path()).toBe('ac')
    expect((await status())[1].coolingUntil).toBeGreaterThanOrEqual(before + 1_800_000)
    expect(await problems()).toContain(usedUp)

    await configure('subagent-route-pools', { maxWaitSeconds: code - 300 })
    await expect.poll(problems, { timeout: 60_000 }).toBe('')
    expect((await status())[1].coolingUntil).toBeUndefined()
  })

  it.each([
    [400, 'Invalid schema', 'INVALID_REQUEST'],
    [400, "This model's maximum context length is 8192 tokens", 'CONTEXT_WINDOW_EXCEEDED'],
    [401, 'Wrong key', 'AUTH'],
  ])('moves nothing on %i %s', async (status, text, code) => {
    const test = await setUp(failing({ a: { status, text } }))
    expect(await test.run()).toContain(`${code}: ${text}`)
    expect(test.path()).toMatch(/^a+$/)
    expect((await test.status())[0].coolingUntil).toBeUndefined()
  })

  it("takes each route's own effort, or else the template's", async () => {
    const { run, requests } = await setUp(failing({ a: LIMITED, b: LIMITED }), {
      routes: { a: { reasoningEffort: 'max' }, b: {}, c: { reasoningEffort: 'high' } },
      template: { reasoningEffort: 'low' },
    })
    await run()
    expect(requests().map(({ effort }) => effort)).toEqual(['max', 'low', 'high'])
  })

  it('moves to a provider of llm-pi-ai and away from one, dropping an effort that it lacks', async () => {
    const models = ['a', 'c'].map(letter => ({ id: `pool${pools + 1}-${letter}`, contextWindow: 200_000 }))
    const gateway = { api: 'openai-completions', baseURL: host.model.url, apiKeyEnv: 'GATEWAY_KEY', models }
    await configure('llm-pi-ai', { providers: { gateway } })
    const { pool, run, path } = await setUp(
      request => {
        if (request.results.length === 0) return call('glob', { pattern: '*' })
        return failing({ a: LIMITED, b: { status: 500 } })(request)
      },
      {
        routes: { a: { provider: 'gateway' }, b: {}, c: { provider: 'gateway' } },
        template: { reasoningEffort: 'max' },
      },
    )
    const result = await run()
    expect(path()).toBe('aabc')
    expect(result).toContain('Done.')
    expect(result).toContain(`gateway/${pool}-a failed, so it switched to ${provider}/${pool}-b`)
    expect(result).toContain(`switched to gateway/${pool}-c`)
  })

  it('moves the child off a provider that has been removed', async () => {
    const models = [{ id: `pool${pools + 1}-a`, contextWindow: 200_000 }]
    const gateway = { api: 'openai-completions', baseURL: host.model.url, apiKeyEnv: 'GATEWAY_KEY', models }
    await configure('llm-pi-ai', { providers: { gateway } })
    const test = await setUp(() => 'Done.', { routes: { a: { provider: 'gateway' }, b: {} } })
    await test.run()
    await host.resetSettings('llm-pi-ai')
    await host.until(
      ctx =>
        !ctx
          .get('llm')
          .listProviders()
          .some(({ id }) => id === 'gateway'),
    )
    await host.inside((ctx, id) => ctx.get('subagentTemplates').message(id, 'Again.'), await test.child())
    await host.settle()
    expect(test.path()).toBe('ab')
  })
})

describe('with every route down', () => {
  it('the parent hears why, and the next child is refused', async () => {
    const { pool, parent, run, path } = await setUp(failing({ a: LIMITED, b: { status: 503, text: 'Gone fishing' } }))

    expect(await run()).toMatch(
      new RegExp(`failed.*SERVER: Every route of pool .?"${pool}.?" is down.*Gone fishing`, 's'),
    )
    expect(await run('second')).toMatch(/is down\. The first returns in \d+ s/)
    expect(path()).toBe('abbb')
    expect(await childrenOf(parent)).toMatchObject([{ name: 'child' }])
  })

  it('a new child waits for the first to return, and the wait shows', async () => {
    const { run, path } = await setUp(() => (path().length <= 3 ? LIMITED : 'Done.'), {
      routes: { a: {} },
      cooldownSeconds: 8,
    })
    await run('first')
    const second = run('second')
    await expect.poll(problems, { timeout: 60_000 }).toContain('A new subagent waits')
    expect(await second).toMatch(/Done\..*It waited \d+ s for a route/s)
    expect(await problems()).toBe('')
  })

  it('a Stop ends the wait, and starts nothing', async () => {
    const { parent, run } = await setUp(() => LIMITED, { routes: { a: {} }, cooldownSeconds: 90 })
    await run('first')
    await host.prompt(parent, play({ calls: [foreground('worker', 'second')] }))
    await expect.poll(problems, { timeout: 60_000 }).toContain('A new subagent waits')
    await host.cancel(parent)
    await expect.poll(problems, { timeout: 30_000 }).toBe('')
    expect(await childrenOf(parent)).toMatchObject([{ name: 'first' }])
  })

  it('a child does not circle, even with no cooldown', async () => {
    const { run, path } = await setUp(() => LIMITED, { cooldownSeconds: 0 })
    expect(await run()).toContain('is down')
    expect(path()).toBe('ababbb')
  })

  it("a route that answers one of DSH's retries is open again", async () => {
    const { run, path } = await setUp(() => (path() === 'a' ? LIMITED : 'Done.'), { routes: { a: {} } })
    await run('first')
    expect(await run('second')).toContain('Done.')
    expect(path()).toBe('aaa')
  })
})

describe("the user's pick", () => {
  it.each([
    ['another route of the pool', 'b', undefined],
    ['another effort', 'a', 'low'],
  ])('of %s is recorded and never replaced', async (_, letter, reasoningEffort) => {
    const test = await setUp(() => (test.path() === 'a' ? 'Done.' : LIMITED))
    await test.run()
    const child = await test.child()
    await host.selectModel(child, { provider, model: `${test.pool}-${letter}`, reasoningEffort })
    // A pick also becomes the default, which would put later parents on this pool's models.
    await host.selectModel(test.parent, { provider, model: DEFAULT_MODEL })
    await host.say(child, 'Go on.')

    expect(test.path()).toBe(`a${letter.repeat(3)}`)
    expect(await recordOf(child)).toHaveProperty('data.userPickedRoute', true)
    const notice = await host.model.waitFor(({ sessionId, says }) => sessionId === test.parent && says('RATE_LIMIT'))
    expect(notice.inputs.join()).not.toContain('Every route')
  })
})

it('a pick made during a request that then fails wins from the next step', async () => {
  const test = await setUp(
    async request => {
      if (test.path() !== 'a') return request.results.length > 0 ? 'Done.' : call('glob', { pattern: '*' })
      await host.selectModel(request.sessionId, { provider, model: `${test.pool}-c` })
      await host.selectModel(test.parent, { provider, model: DEFAULT_MODEL })
      return LIMITED
    },
    { routes: { a: {}, b: {}, c: {} } },
  )
  // 0.2 logs the pick at once, so the child is not moved, and DSH itself tries the step again.
  const [moves, path] = DSH === '0.1' ? [1, 'abc'] : [0, 'aac']
  expect((await test.run()).match(/switched to/g) ?? []).toHaveLength(moves)
  expect(test.path()).toBe(path)
  expect(await recordOf(await test.child())).toHaveProperty('data.userPickedRoute', true)
})

it('a child moves only while the plugin is loaded, and a reload does not take it from its pool', async () => {
  const test = await setUp(() => 'Done.')
  await test.run()
  host.scriptChildren(failing({ a: LIMITED }))
  await host.setLoaded('route-pools.subagent-route-pools', false)
  await host.say(await test.child(), 'Again.')
  expect(test.path()).toBe('aaaa')

  await host.setLoaded('route-pools.subagent-route-pools', true)
  await host.say(await test.child(), 'Again.')
  expect(test.path()).toBe('aaaaab')
})

it('after a restart a child is still in its pool, and a pick still stands', async () => {
  const test = await setUp(failing({ a: LIMITED }), { routes: { a: {}, b: {}, c: {} } })
  await test.run('pooled')
  await test.run('picked')
  const [pooled, picked] = [await test.child('pooled'), await test.child('picked')]
  await host.selectModel(picked, { provider, model: `${test.pool}-c` })
  await host.selectModel(test.parent, { provider, model: DEFAULT_MODEL })
  await host.say(picked, 'Go on.')

  await host.restart()
  host.scriptChildren(failing({ b: LIMITED, c: LIMITED }))
  await host.say(pooled, 'Again.')
  await host.say(picked, 'Again.')

  const pathOf = (id: string) => host.requestsOf(id).map(letterOf).join('')
  expect([pathOf(pooled), pathOf(picked)]).toEqual(['abba', 'bcccc'])
})

describe('a pool that is not configured', () => {
  async function expectRefusal(pool: string) {
    await useTemplate({ pool })
    const parent = await host.createSession()
    const sessions = (await host.listSessions()).length
    expect(await host.resultOf(parent, 'worker')).toContain(`There is no route pool "${pool}"`)
    expect(await childrenOf(parent)).toEqual([])
    expect(await host.listSessions()).toHaveLength(sessions)
  }

  // oxlint-disable-next-line vitest/expect-expect -- the helper asserts
  it('is refused before anything is created', async () => {
    host.scriptChildren()
    await expectRefusal('constructor')
  })

  it('is asked of the llmQuotaRetry service, which does its own failover', async () => {
    await host.inside(
      (ctx, route) => {
        const enrolled = {}
        ctx.provide('llmQuotaRetry', {
          enrolled,
          pickRoute: async pool => (pool === 'theirs' ? route : undefined),
          setPool: (session, pool) => void (enrolled[session.id] = pool),
        })
      },
      { provider, model: 'their-model', reasoningEffort: 'max' },
    )
    const ours = await setUp(() => 'Done.')
    await ours.run('ours')
    await useTemplate({ pool: 'theirs', reasoningEffort: 'low' })

    expect(await ours.run('theirs')).toContain('Done.')

    const child = await ours.child('theirs')
    expect(ours.path()).toBe('a')
    expect(host.requestsOf(child)).toMatchObject([{ model: 'their-model', effort: 'max' }])
    expect(await host.inside(ctx => ctx.get('llmQuotaRetry').enrolled)).toEqual({ [child]: 'theirs' })
    await expectRefusal('nobodys')
  })
})
