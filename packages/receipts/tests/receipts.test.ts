import { expect, it } from 'vitest'
import { summarizeCall } from '../src/calls.ts'
import { entriesOfTurn, Meter, noTokens, withoutSessions } from '../src/entries.ts'
import { loadCatalogue, pricerOf } from '../src/prices.ts'
import { factOf } from '../src/result.ts'
import { csvOf, receiptLine, showCost } from '../src/wording.ts'

const million = { input: 1e6, output: 1e6, cacheRead: 1e6, cacheWrite: 1e6 }
const request = (model, at = 0, provider = 'mine') => ({
  kind: 'request',
  id: 'a',
  at,
  provider,
  model,
  tokens: million,
  isStep: true,
})
const phase = (at, name) => ({ kind: 'phase', id: 'a', at, phase: name })
const own = { big: { input: 1, output: 10, cacheRead: 0.1 }, 'other/big': { input: 0, output: 0 } }

it("prices each kind of token, by the provider's own price first", () => {
  const price = pricerOf(own, undefined)
  expect([price(request('big')), price(request('big', 0, 'other')), price(request('constructor'))]).toEqual([
    { dollars: 12.1 },
    { dollars: 0 },
    undefined,
  ])
})

it('knows the models of DSH and of other makers, under any name of a provider, and counts cached tokens once', async () => {
  const price = pricerOf({}, await loadCatalogue())
  const cached = {
    ...request('claude-sonnet-4-5'),
    at: Date.UTC(2026, 0),
    tokens: { ...noTokens(), cacheRead: 100_000 },
  }
  expect(price(cached).dollars).toBeCloseTo(0.03)
  expect(price(request('deepseek-flash', Date.now(), 'deepseek-official')).dollars).toBeGreaterThan(0)
  expect(price(request('home-made'))).toBeUndefined()
})

it('never shows an unknown price as 0', () => {
  const costOf = (...models) =>
    showCost(
      new Meter(
        pricerOf(own),
        models.map(model => request(model)),
      ).spending.cost,
    )
  expect([costOf('big'), costOf('big', 'odd'), costOf('odd')]).toEqual([
    'about $12.10',
    'at least $12.10',
    'cost unknown',
  ])
  expect(showCost({ dollars: 0.0000312, atLeast: false })).toBe('about $0.000031')
})

it('gives each result the work since the one before, without time in the queue', () => {
  const entries = [
    phase(0, 'queued'),
    phase(5000, 'working'),
    request('big', 6000),
    { kind: 'wrote', id: 'a', at: 7000, file: 'a.ts' },
    phase(8000),
    { kind: 'result', id: 'a', at: 8000, turn: 1 },
    phase(20_000, 'working'),
    request('big', 21_000),
    request('big', 22_000),
    { kind: 'result', id: 'a', at: 900_000, turn: 2 },
  ]
  const lineOf = turn => receiptLine(factOf(pricerOf(own), entriesOfTurn(entries, turn)))
  expect([1, 2].map(lineOf)).toEqual([
    'Receipt: 3 s, 1 step, 4M tokens, about $12.10, wrote "a.ts", ran no command',
    'Receipt: 2 s, 2 steps, 8M tokens, about $24.20, ran no command',
  ])
})

it('keeps only the spending of an erased session', () => {
  const entries = [
    { kind: 'joined', id: 'a', name: 'secret', parentId: 'top' },
    request('big'),
    { kind: 'joined', id: 'b', name: 'leaf', parentId: 'a' },
  ]
  expect(withoutSessions(entries, new Set(['a']))).toMatchObject([
    { kind: 'request', id: 'erased' },
    { id: 'b', parentId: 'erased' },
  ])
})

it('keeps a name as text in CSV', () => {
  const receipt = name => ({
    name,
    kind: 'child',
    deleted: false,
    ms: 1500,
    steps: 1,
    files: [],
    models: [{ provider: 'p', model: 'm', ...million }],
    id: 'a',
    parentId: 'top',
  })
  const rows = csvOf(['=1+1', 'say "hi",\nplease'].map(receipt)).split('\r\n')
  expect(rows[1]).toBe('"\'=1+1","child",false,1.5,1,"","p","m",1000000,1000000,1000000,1000000,"unknown","a","top",')
  expect(rows[2]).toMatch(/^"say ""hi"",\nplease",/)
})

it.each([
  ['bash', { command: 'pnpm test\necho done', description: 'Test' }, { subject: 'pnpm test', writes: undefined }],
  ['edit', { file_path: 'src/app.ts' }, { subject: 'src/app.ts', writes: 'src/app.ts' }],
  ['str_replace_editor', { command: 'view', path: 'a' }, { subject: 'a', writes: undefined }],
  ['delegate', { prompt: 'p', run_in_background: false }, { waits: true }],
])('reads a call of %s', (tool, args, summary) => {
  expect(summarizeCall(tool, JSON.stringify(args))).toMatchObject(summary)
})
