import { expect, it } from 'vitest'
import { Meter, noTokens } from '../src/entries.ts'
import { loadCatalogue, pricerOf } from '../src/prices.ts'
import { csvOf, showCost } from '../src/wording.ts'

const catalogue = await loadCatalogue()
const tokens = { ...noTokens(), input: 1e6 }

/** A million tokens of input on each route. */
function spendingOn(routes, time = '2026-12-30T12:00Z', prices = {}) {
  const entries = routes.map(route => {
    const [provider, model] = route.split('/')
    return { kind: 'request', id: 'a', at: Date.parse(time), provider, model, tokens, isStep: true }
  })
  return new Meter(pricerOf(prices, catalogue), entries).spending
}

it.each([
  ['a Friday in the peak hours', '2026-12-25T02:00Z', 1.32],
  ['a Friday between them', '2026-12-25T05:00Z', 0.66],
  ['a Saturday', '2026-12-26T02:00Z', 0.66],
  ['a Sunday', '2026-12-27T09:59Z', 0.66],
  ['a Monday', '2026-12-28T01:00Z', 1.32],
  ['a public holiday', '2027-01-01T02:00Z', 0.66],
  ['the last weekday of one', '2027-10-07T07:00Z', 0.66],
  ['the day after', '2027-10-08T07:00Z', 1.32],
])('prices deepseek-v4-pro on %s', (_, time, dollars) => {
  expect(spendingOn(['deepseek-official/deepseek-v4-pro'], time).cost).toEqual({ dollars, atLeast: false })
})

it.each([
  [['ollama/deepseek-r1'], 'about $0.00 (local models are free)'],
  [['LM-Studio/home-made'], 'about $0.00 (local models are free)'],
  [['openai-codex/gpt-5'], 'about $0.00 (subscription not counted)'],
  [['qwen-token-plan-cn/deepseek-v4-pro'], 'about $0.00 (subscription not counted)'],
  [['local-proxy/deepseek-v4-pro'], 'about $0.66 (at list prices)'],
  [['anthropic/claude-haiku-4-5'], 'about $1.00 (at list prices)'],
  [['ollama/deepseek-r1', 'deepseek-account/deepseek-v4-pro'], 'about $0.66 (local models are free)'],
])('says what the figure for %j is', (routes, text) => {
  expect(showCost(spendingOn(routes).cost)).toBe(text)
})

it("takes the user's price for all models of a provider", () => {
  const prices = { 'ollama/*': { input: 2, output: 0 }, 'box/*': { input: 0, output: 0 } }
  expect(showCost(spendingOn(['ollama/a', 'box/deepseek-v4-pro'], undefined, prices).cost)).toBe('about $2.00')
})

it('says so in the CSV too', () => {
  const receipt = { id: 'a', parentId: 'p', name: 'a', ms: 0, steps: 1, files: [], ...spendingOn(['ollama/a']) }
  expect(csvOf([receipt])).toMatch(/,price_basis\r\n.*,"local"\r\n$/)
})
