import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { DEFAULT_MODEL, DSH, call, forever, play, type ModelRequest, type Reply, type Script } from '../../rig/index.ts'
import { host, pages, useSettings } from '../../rig/shared.ts'
import { foreground, resultOf, scriptChildren } from '../scripted-children.ts'

const provider = 'deepseek-official'
const LIMITED = { status: 429, text: 'Too many requests' }
const POOLS = 'subagent-route-pools'
const TEMPLATES = 'subagent-templates'

interface Setup {
  /** The default is `a` and `b`. */
  routes?: Record<string, object>
  /** The default is an hour. */
  cooldownSeconds?: number
  template?: object
}

const ONE = { a: {} }
const THREE = { a: {}, b: {}, c: {} }
const GATEWAY = { provider: 'gateway' }

/** Each test has a pool and a template of its own, so that none inherits another's cooldowns. */
const SETUPS = {
  'keep-alives': {},
  silence: {},
  'no-pool': { template: { pool: undefined } },
  spread: { routes: THREE },
  'no-cooldown': { cooldownSeconds: 0 },
  'long-cooldown': {},
  'short-cooldown': { cooldownSeconds: 1 },
  'missing-provider': { routes: { a: { provider: 'absent' }, b: {} } },
  'bad-preset': { template: { preset: 'minimal' } },
  unwatched: {},
  watched: {},
  overloaded: {},
  'empty-402': { routes: { a: {}, b: {}, c: GATEWAY }, cooldownSeconds: 1 },
  'empty-403': { routes: { a: {}, b: {}, c: GATEWAY }, cooldownSeconds: 1 },
  'bad-schema': {},
  'too-long': {},
  'wrong-key': {},
  efforts: {
    routes: { a: { reasoningEffort: 'max' }, b: {}, c: { reasoningEffort: 'high' } },
    template: { reasoningEffort: 'low' },
  },
  mixed: { routes: { a: GATEWAY, b: {}, c: GATEWAY }, template: { reasoningEffort: 'max' } },
  'removed-provider': { routes: { a: GATEWAY, b: {} } },
  outage: {},
  'short-wait': { routes: ONE, cooldownSeconds: 8 },
  'long-wait': { routes: ONE, cooldownSeconds: 90 },
  circle: { cooldownSeconds: 0 },
  retried: { routes: ONE },
  'picked-route': {},
  'picked-effort': {},
  'picked-late': { routes: THREE },
  reloaded: {},
  restarted: { routes: THREE },
  ours: {},
  theirs: { template: { pool: 'of-theirs', reasoningEffort: 'low' } },
  nobodys: { template: { pool: 'of-nobody' } },
  inherited: { template: { pool: 'constructor' } },
} satisfies Record<string, Setup>

const setups = Object.entries<Setup>(SETUPS)
const pools = Object.fromEntries(
  setups.map(([pool, { routes = { a: {}, b: {} }, cooldownSeconds = 3600 }]) => {
    const listed = Object.entries(routes).map(([letter, route]) => ({ provider, model: `${pool}-${letter}`, ...route }))
    return [pool, { routes: listed, cooldownSeconds }]
  }),
)
const modelsOf = (wanted: string) =>
  Object.values(pools).flatMap(({ routes }) => routes.flatMap(route => (route.provider === wanted ? route.model : [])))

function addGateway() {
  const models = modelsOf('gateway').map(id => ({ id, contextWindow: 200_000 }))
  const gateway = { api: 'openai-completions', baseURL: host.model.url, apiKeyEnv: 'GATEWAY_KEY', models }
  return host.configure('llm-pi-ai', { providers: { gateway } })
}

useSettings({
  'llm-deepseek': {
    retryPolicy: { mode: 'normal', maxRetries: 2, backoff: { initialDelayMs: 1, maxDelayMs: 1 } },
    // On 0.2 the user can pick only a model that is listed.
    models: [DEFAULT_MODEL, ...modelsOf(provider)].map(id => ({ id })),
  },
  'llm-pi-ai': {},
  [POOLS]: { pools },
  [TEMPLATES]: {
    templates: setups.map(([id, { template }]) => ({ id, name: id, description: 'Works', pool: id, ...template })),
  },
})
beforeAll(async () => void (await addGateway()))

/** Models are called `<pool>-a`, `<pool>-b` and so on. */
const letterOf = ({ model }: ModelRequest) => model.at(-1)

const failing =
  (replies: Record<string, Reply>): Script =>
  request =>
    replies[letterOf(request)] ?? 'Done.'

/** A parent, whose children run on this pool. */
async function setUp(pool: keyof typeof SETUPS, script: Script) {
  scriptChildren(script)
  const parent = await host.createSession()
  const requests = () => host.model.requests.filter(({ model }) => model.slice(0, -2) === pool)
  return {
    pool,
    parent,
    requests,
    /** Where each of the pool's requests went, such as `aab`. */
    path: () => requests().map(letterOf).join(''),
    run: (name = 'child') => resultOf(parent, pool, name),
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
  beforeAll(() => host.configure(TEMPLATES, { firstTokenSeconds: 3, silenceSeconds: 1 }))
  afterAll(() => host.configure(TEMPLATES, { firstTokenSeconds: 480, silenceSeconds: 300 }))

  it('is cancelled despite its keep-alives, and the child moves', async () => {
    const closed = Promise.withResolvers<void>()
    const { run, path } = await setUp('keep-alives', failing({ a: { keepAliveUntilClosed: closed.resolve } }))
    expect(await run()).toContain('Done.')
    expect(path()).toBe('ab')
    await closed.promise
  })

  it('moves the child when a reply falls silent', async () => {
    const { run, path } = await setUp('silence', failing({ a: { text: 'Half', stallUntil: forever() } }))
    expect(await run()).not.toContain('Half')
    expect(path()).toBe('ab')
  })

  it.each([
    [{ keepAliveUntilClosed() {} }, 'gave no token in 3 s'],
    [{ text: 'Half', stallUntil: forever() }, 'fell silent for 1 s'],
  ])('fails a child without a pool, with no retry: %#', async (reply, cause) => {
    const { run, child } = await setUp('no-pool', () => reply)
    expect(await run()).toContain(cause)
    expect(host.requestsOf(await child())).toHaveLength(1)
  })
})

describe('a new child', () => {
  it('started with five others, spreads evenly over three routes', async () => {
    const everyone = Promise.withResolvers<string>()
    const { parent, path, status } = await setUp(
      'spread',
      () => (path().length === 6 && everyone.resolve('Done.'), everyone.promise),
    )
    const six = Array.from({ length: 6 }, (_, n) => foreground('spread', `child ${n}`))
    await host.act(parent, ...six)
    await host.settle()

    expect(path().split('').sort().join('')).toBe('aabbcc')
    expect(await status()).toMatchObject([{ working: 0 }, { working: 0 }, { working: 0 }])
  })

  it('avoids a route for as long as Retry-After asks, up to the cap', async () => {
    const limited = { ...LIMITED, headers: { 'retry-after': '7200' } }
    const { run, path, status } = await setUp('no-cooldown', failing({ a: limited }))
    const before = Date.now()
    await run('first')
    await run('second')

    expect(path()).toBe('abb')
    const [{ coolingUntil }] = await status()
    expect(coolingUntil - 900_000).toBeGreaterThanOrEqual(before)
    expect(coolingUntil - 900_000).toBeLessThanOrEqual(Date.now())
  })

  it.each([
    ['Retry-After', { 'retry-after': '1' }, 'long-cooldown'],
    ['cooldownSeconds', {}, 'short-cooldown'],
  ] as const)('gets the route back after %s', async (_, headers, pool) => {
    const { run, path, status } = await setUp(pool, () => (path() === 'a' ? { ...LIMITED, headers } : 'Done.'))
    await run('first')
    await expect.poll(async () => (await status())[0].coolingUntil, { timeout: 60_000 }).toBeUndefined()
    await run('second')
    expect(path()).toBe('aba')
  })

  it('skips a route whose provider is missing', async () => {
    const { run, path } = await setUp('missing-provider', () => 'Done.')
    expect(await run()).toContain('Done.')
    expect(path()).toBe('b')
  })

  it('holds no route if its spawn fails', async () => {
    const { parent, run, status } = await setUp('bad-preset', () => 'Done.')
    expect(await run()).toContain('minimal')
    expect(await childrenOf(parent)).toEqual([])
    expect(await status()).toMatchObject([{ working: 0 }, { working: 0 }])
  })
})

describe('a 429 at the third step', () => {
  async function failAtThirdStep(pool: 'unwatched' | 'watched', beforeFirstStep?: (child: string) => Promise<unknown>) {
    const test = await setUp(pool, async request => {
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
    expect(await failAtThirdStep('unwatched')).toEqual(moved)
  })

  it('does the same while the child is open in the browser', async () => {
    const watch = async (sessionId: string) => {
      const tab = await pages.load({ sessionId })
      onTestFinished(() => tab[Symbol.asyncDispose]())
      await tab.page.getByRole('button', { name: /^Stop/ }).first().waitFor()
    }
    expect(await failAtThirdStep('watched', watch)).toEqual(moved)
  })
})

describe('a failed request', () => {
  it('moves the child on a 503', async () => {
    const { run, path } = await setUp('overloaded', failing({ a: { status: 503, text: 'Overloaded' } }))
    expect(await run()).toContain('Done.')
    expect(path()).toBe('ab')
  })

  it.each([
    [402, 'Insufficient Balance'],
    [403, 'Usage limit reached'],
  ] as const)('rests the whole provider on %i %s, and says so', async (code, text) => {
    const { run, path, status } = await setUp(`empty-${code}`, failing({ a: { status: code, text } }))
    const before = Date.now()
    const usedUp = `provider "${provider}" is used up`
    expect(await run()).toContain(usedUp)
    expect(path()).toBe('ac')
    expect((await status())[1].coolingUntil).toBeGreaterThanOrEqual(before + 1_800_000)
    expect(await problems()).toContain(usedUp)

    await host.configure(POOLS, { maxWaitSeconds: code - 300 })
    await expect.poll(problems, { timeout: 60_000 }).toBe('')
    expect((await status())[1].coolingUntil).toBeUndefined()
  })

  it.each([
    [400, 'Invalid schema', 'INVALID_REQUEST', 'bad-schema'],
    [400, "This model's maximum context length is 8192 tokens", 'CONTEXT_WINDOW_EXCEEDED', 'too-long'],
    [401, 'Wrong key', 'AUTH', 'wrong-key'],
  ] as const)('moves nothing on %i %s', async (status, text, code, pool) => {
    const test = await setUp(pool, failing({ a: { status, text } }))
    expect(await test.run()).toContain(`${code}: ${text}`)
    expect(test.path()).toMatch(/^a+$/)
    expect((await test.status())[0].coolingUntil).toBeUndefined()
  })

  it("takes each route's own effort, or else the template's", async () => {
    const { run, requests } = await setUp('efforts', failing({ a: LIMITED, b: LIMITED }))
    await run()
    expect(requests().map(({ effort }) => effort)).toEqual(['max', 'low', 'high'])
  })

  it('moves to a provider of llm-pi-ai and away from one, dropping an effort that it lacks', async () => {
    const { pool, run, path } = await setUp('mixed', request => {
      if (request.results.length === 0) return call('glob', { pattern: '*' })
      return failing({ a: LIMITED, b: { status: 500 } })(request)
    })
    const result = await run()
    expect(path()).toBe('aabc')
    expect(result).toContain('Done.')
    expect(result).toContain(`gateway/${pool}-a failed, so it switched to ${provider}/${pool}-b`)
    expect(result).toContain(`switched to gateway/${pool}-c`)
  })

  it('moves the child off a provider that has been removed', async () => {
    onTestFinished(async () => void (await addGateway()))
    const test = await setUp('removed-provider', () => 'Done.')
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
    const { pool, parent, run, path } = await setUp(
      'outage',
      failing({ a: LIMITED, b: { status: 503, text: 'Gone fishing' } }),
    )

    expect(await run()).toMatch(
      new RegExp(`failed.*SERVER: Every route of pool .?"${pool}.?" is down.*Gone fishing`, 's'),
    )
    expect(await run('second')).toMatch(/is down\. The first returns in \d+ s/)
    expect(path()).toBe('abbb')
    expect(await childrenOf(parent)).toMatchObject([{ name: 'child' }])
  })

  it('a new child waits for the first to return, and the wait shows', async () => {
    const { run, path } = await setUp('short-wait', () => (path().length <= 3 ? LIMITED : 'Done.'))
    await run('first')
    const second = run('second')
    await expect.poll(problems, { timeout: 60_000 }).toContain('A new subagent waits')
    expect(await second).toMatch(/Done\..*It waited \d+ s for a route/s)
    expect(await problems()).toBe('')
  })

  it('a Stop ends the wait, and starts nothing', async () => {
    const { parent, run } = await setUp('long-wait', () => LIMITED)
    await run('first')
    await host.prompt(parent, play({ calls: [foreground('long-wait', 'second')] }))
    await expect.poll(problems, { timeout: 60_000 }).toContain('A new subagent waits')
    await host.cancel(parent)
    await expect.poll(problems, { timeout: 30_000 }).toBe('')
    expect(await childrenOf(parent)).toMatchObject([{ name: 'first' }])
  })

  it('a child does not circle, even with no cooldown', async () => {
    const { run, path } = await setUp('circle', () => LIMITED)
    expect(await run()).toContain('is down')
    expect(path()).toBe('ababbb')
  })

  it("a route that answers one of DSH's retries is open again", async () => {
    const { run, path } = await setUp('retried', () => (path() === 'a' ? LIMITED : 'Done.'))
    await run('first')
    expect(await run('second')).toContain('Done.')
    expect(path()).toBe('aaa')
  })
})

describe("the user's pick", () => {
  it.each([
    ['another route of the pool', 'b', undefined, 'picked-route'],
    ['another effort', 'a', 'low', 'picked-effort'],
  ] as const)('of %s is recorded and never replaced', async (_, letter, reasoningEffort, pool) => {
    const test = await setUp(pool, () => (test.path() === 'a' ? 'Done.' : LIMITED))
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
  const test = await setUp('picked-late', async request => {
    if (test.path() !== 'a') return request.results.length > 0 ? 'Done.' : call('glob', { pattern: '*' })
    await host.selectModel(request.sessionId, { provider, model: `${test.pool}-c` })
    await host.selectModel(test.parent, { provider, model: DEFAULT_MODEL })
    return LIMITED
  })
  // 0.2 logs the pick at once, so the child is not moved, and DSH itself tries the step again.
  const [moves, path] = DSH === '0.1' ? [1, 'abc'] : [0, 'aac']
  expect((await test.run()).match(/switched to/g) ?? []).toHaveLength(moves)
  expect(test.path()).toBe(path)
  expect(await recordOf(await test.child())).toHaveProperty('data.userPickedRoute', true)
})

it('a child moves only while the plugin is loaded, and a reload does not take it from its pool', async () => {
  const test = await setUp('reloaded', () => 'Done.')
  await test.run()
  scriptChildren(failing({ a: LIMITED }))
  await host.setLoaded('route-pools.subagent-route-pools', false)
  await host.say(await test.child(), 'Again.')
  expect(test.path()).toBe('aaaa')

  await host.setLoaded('route-pools.subagent-route-pools', true)
  await host.say(await test.child(), 'Again.')
  expect(test.path()).toBe('aaaaab')
})

it('after a restart a child is still in its pool, and a pick still stands', async () => {
  const test = await setUp('restarted', failing({ a: LIMITED }))
  await test.run('pooled')
  await test.run('picked')
  const [pooled, picked] = [await test.child('pooled'), await test.child('picked')]
  await host.selectModel(picked, { provider, model: `${test.pool}-c` })
  await host.selectModel(test.parent, { provider, model: DEFAULT_MODEL })
  await host.say(picked, 'Go on.')

  await host.restart()
  scriptChildren(failing({ b: LIMITED, c: LIMITED }))
  await host.say(pooled, 'Again.')
  await host.say(picked, 'Again.')

  const pathOf = (id: string) => host.requestsOf(id).map(letterOf).join('')
  expect([pathOf(pooled), pathOf(picked)]).toEqual(['abba', 'bcccc'])
})

describe('a pool that is not configured', () => {
  async function expectRefusal(template: 'inherited' | 'nobodys') {
    const { pool } = SETUPS[template].template
    const parent = await host.createSession()
    const sessions = (await host.listSessions()).length
    expect(await resultOf(parent, template)).toContain(`There is no route pool "${pool}"`)
    expect(await childrenOf(parent)).toEqual([])
    expect(await host.listSessions()).toHaveLength(sessions)
  }

  // oxlint-disable-next-line vitest/expect-expect -- the helper asserts
  it('is refused before anything is created', async () => {
    scriptChildren()
    await expectRefusal('inherited')
  })

  it('is asked of the llmQuotaRetry service, which does its own failover', async () => {
    await host.inside(
      (ctx, route) => {
        const enrolled = {}
        globalThis.removeQuotaRetry = ctx.provide('llmQuotaRetry', {
          enrolled,
          pickRoute: async pool => (pool === 'of-theirs' ? route : undefined),
          setPool: (session, pool) => void (enrolled[session.id] = pool),
        })
      },
      { provider, model: 'their-model', reasoningEffort: 'max' },
    )
    onTestFinished(() => host.inside(async () => void (await globalThis.removeQuotaRetry())))
    const ours = await setUp('ours', () => 'Done.')
    await ours.run('ours')

    expect(await resultOf(ours.parent, 'theirs')).toContain('Done.')

    const child = await ours.child('theirs')
    expect(ours.path()).toBe('a')
    expect(host.requestsOf(child)).toMatchObject([{ model: 'their-model', effort: 'max' }])
    expect(await host.inside(ctx => ctx.get('llmQuotaRetry').enrolled)).toEqual({ [child]: 'of-theirs' })
    await expectRefusal('nobodys')
  })
})
