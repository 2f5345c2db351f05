// Each provider's own error bodies, through DSH's own adapters, which lose much of them on the way to a pool.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest'
import { host, useSettings } from '../../rig/shared.ts'
import { resultOf, scriptChildren } from '../scripted-children.ts'

const COOLDOWN = 100
const MAX_COOLDOWN = 900
const QUOTA_COOLDOWN = 1800

/** What becomes of the route, of another model of its provider, and of the child. Rests are in seconds. */
const routeRests = (seconds = COOLDOWN) => ({ route: seconds, sibling: 0, moves: true })
const providerRests = (seconds = QUOTA_COOLDOWN) => ({ route: seconds, sibling: seconds, moves: true })
const fails = { route: 0, sibling: 0, moves: false }

const http = (status, body) => ({ status, type: 'application/json', body: () => JSON.stringify(body()) })
const fixed = (status, body) => http(status, () => body)
const event = data => `${data.type ? `event: ${data.type}\n` : ''}data: ${JSON.stringify(data)}\n\n`
const stream = (...events) => ({ status: 200, type: 'text/event-stream', body: () => events.map(event).join('') })

const QUOTA_TEXT = 'You exceeded your current quota, please check your plan and billing details.'
const gemini = (code, status, message, details?) => fixed(code, { error: { code, message, status, details } })
const geminiLimit = (quotaId, retryDelay) =>
  gemini(429, 'RESOURCE_EXHAUSTED', QUOTA_TEXT, [
    { '@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations: [{ quotaId }] },
    { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay },
  ])

const claude = (type, message, more?) => ({ type: 'error', error: { type, message, ...more } })
const claudeStream = error =>
  stream({ type: 'message_start', message: { id: 'm', role: 'assistant', content: [], usage: {} } }, error)

const openai = (type, code, message) => ({ error: { message, type, param: null, code } })
const responseFails = (code, message) =>
  stream(
    { type: 'response.created', response: { id: 'r' } },
    { type: 'response.failed', response: { error: { code, message } } },
  )
const chunk = { id: 'c', choices: [{ index: 0, delta: { content: 'Half' } }] }

const planLimit = minutes =>
  http(429, () => ({
    error: {
      type: 'usage_limit_reached',
      message: 'The usage limit has been reached',
      plan_type: 'plus',
      resets_at: Math.round(Date.now() / 1000) + minutes * 60,
    },
  }))

const CASES = {
  google: [
    [
      'a limit for a minute',
      geminiLimit('GenerateRequestsPerMinutePerProjectPerModel-FreeTier', '56s'),
      routeRests(56),
    ],
    [
      'a limit for a day',
      geminiLimit('GenerateRequestsPerDayPerProjectPerModel-FreeTier', '56s'),
      routeRests(MAX_COOLDOWN),
    ],
    ['no credit', gemini(429, 'RESOURCE_EXHAUSTED', 'Your prepayment credits are depleted.'), providerRests()],
    ['overload', gemini(503, 'UNAVAILABLE', 'The model is overloaded. Please try again later.'), routeRests()],
    ['a wrong key', gemini(400, 'INVALID_ARGUMENT', 'API key not valid. Please pass a valid API key.'), fails],
  ],
  anthropic: [
    [
      'no credit',
      fixed(400, claude('invalid_request_error', 'Your credit balance is too low to access the Anthropic API.')),
      providerRests(),
    ],
    [
      "the user's spend limit",
      fixed(400, claude('invalid_request_error', 'You have reached your specified workspace API usage limits.')),
      providerRests(),
    ],
    [
      "its tier's spend limit",
      fixed(
        429,
        claude('rate_limit_error', 'Limit reached.', { details: { error_code: 'enforced_spend_limit_reached' } }),
      ),
      providerRests(),
    ],
    [
      'a limit for a minute',
      fixed(
        429,
        claude('rate_limit_error', 'This request would exceed your rate limit of 400,000 input tokens per minute.'),
      ),
      routeRests(),
    ],
    ['overload in a stream', claudeStream(claude('overloaded_error', 'Overloaded')), routeRests()],
    ['a server error in a stream', claudeStream(claude('api_error', 'Internal server error')), routeRests()],
    ['a bad request', fixed(400, claude('invalid_request_error', 'max_tokens: Field required')), fails],
  ],
  openai: [
    ['no credit', fixed(429, openai('insufficient_quota', 'insufficient_quota', QUOTA_TEXT)), providerRests()],
    [
      'a rate limit whose text has 403 in it',
      fixed(
        429,
        openai(
          'tokens',
          'rate_limit_exceeded',
          'Rate limit reached on tokens per min (TPM). Please try again in 1m10.403s.',
        ),
      ),
      routeRests(70),
    ],
    ['no credit in a stream', responseFails('insufficient_quota', QUOTA_TEXT), providerRests()],
    [
      'a server error in a stream',
      responseFails('server_error', 'The model failed to generate a response.'),
      routeRests(),
    ],
    ['a refused prompt in a stream', responseFails('invalid_prompt', 'Your prompt was flagged.'), fails],
    [
      'a wrong key',
      fixed(401, openai('invalid_request_error', 'invalid_api_key', 'Incorrect API key provided.')),
      fails,
    ],
  ],
  'openai-codex': [
    ['a used-up plan', planLimit(180), providerRests()],
    ['a plan that resets soon', planLimit(5), providerRests(300)],
    [
      'a used-up plan in a stream',
      stream({ type: 'error', error: { type: 'usage_limit_reached', message: 'The usage limit has been reached' } }),
      providerRests(),
    ],
    ['a rate limit', fixed(429, openai('requests', 'rate_limit_exceeded', 'Rate limit reached.')), routeRests()],
    [
      'a server error in a stream',
      responseFails('server_error', 'An error occurred while processing your request.'),
      routeRests(),
    ],
  ],
  chat: [
    [
      "Alibaba Cloud's limit for a minute",
      fixed(
        429,
        openai(
          'insufficient_quota',
          'insufficient_quota',
          `${QUOTA_TEXT} For details, see: https://help.aliyun.com/zh/model-studio/error-code#token-limit`,
        ),
      ),
      routeRests(),
    ],
    [
      "Alibaba Cloud's overdue account",
      fixed(400, openai('Arrearage', 'Arrearage', 'Access denied, please make sure your account is in good standing.')),
      providerRests(),
    ],
    [
      "DeepSeek's empty balance",
      fixed(402, openai('unknown_error', 'invalid_request_error', 'Insufficient Balance')),
      providerRests(),
    ],
    [
      "OpenAI's server error in a stream",
      stream(
        chunk,
        openai('server_error', null, 'The server had an error while processing your request. Sorry about that!'),
      ),
      routeRests(),
    ],
    [
      "OpenRouter's error in a stream",
      stream(chunk, { error: { code: 502, message: 'Provider returned error' } }),
      routeRests(),
    ],
  ],
}

let reply
let hits = 0
const server = createServer((request, response) => {
  hits++
  request.resume().on('end', () => response.writeHead(reply.status, { 'content-type': reply.type }).end(reply.body()))
})
const modelsOf = provider => CASES[provider].flatMap((_, index) => [`model${index}-a`, `model${index}-b`])

/** Each case has a pool and a template of its own, both called `id`. */
const cases = Object.entries(CASES).flatMap(([provider, list]) =>
  list.map(([title, answer, expected], index) => {
    const routes = [
      { provider, model: `model${index}-a` },
      { provider: 'spare', model: 'spare' },
      { provider, model: `model${index}-b` },
    ]
    return { id: `${provider}-${index}`, provider, title, answer, expected, routes }
  }),
)

useSettings({
  'llm-pi-ai': {},
  'subagent-route-pools': {
    pools: Object.fromEntries(cases.map(({ id, routes }) => [id, { routes, cooldownSeconds: COOLDOWN }])),
  },
  'subagent-templates': {
    templates: cases.map(({ id }) => ({ id, name: id, description: 'Works', pool: id })),
  },
})
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const providerAt = (baseURL, ids) => ({
    baseURL,
    apiKeyEnv: 'SCRIPTED_KEY',
    transport: 'sse',
    models: ids.map(id => ({ id, contextWindow: 200_000 })),
  })
  const url = `http://127.0.0.1:${server.address().port}`
  const providers = Object.fromEntries(Object.keys(CASES).map(name => [name, providerAt(url, modelsOf(name))]))
  providers.chat.api = 'openai-completions'
  providers.spare = { ...providerAt(host.model.url, ['spare']), api: 'openai-completions' }
  await host.configure('llm-pi-ai', { providers })
  scriptChildren()
})
afterAll(() => server.close().closeAllConnections())
// A provider that rests would be closed to its next case too.
beforeEach(() => host.reload('route-pools.subagent-route-pools'))

it.for(cases)('$provider: $title', async ({ id, answer, expected }) => {
  ;[reply, hits] = [answer, 0]
  const before = Date.now()
  const result = await resultOf(await host.createSession(), id)
  const [route, , sibling] = await host.inside((ctx, pool) => ctx.get('subagentPools').status(pool), id)

  // A rest began at some time during the call.
  const restOf = ({ coolingUntil }, seconds) => {
    if (!coolingUntil) return 0
    const [least, most] = [Date.now(), before].map(time => (coolingUntil - time) / 1000)
    return least - 1 <= seconds && seconds <= most + 1 ? seconds : Math.round(most)
  }
  expect(hits, `${result}`).toBe(1)
  expect(
    {
      route: restOf(route, expected.route),
      sibling: restOf(sibling, expected.sibling),
      moves: result.includes('Done.'),
    },
    `${result}`,
  ).toEqual(expected)
})
