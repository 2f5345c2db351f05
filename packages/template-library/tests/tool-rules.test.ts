import { expect, it } from 'vitest'
import {
  allows,
  banOnDelegation,
  isDetour,
  judge,
  judgeCall,
  mayStart,
  rulesForCall,
} from '@dsh-subagent-suite/tool-rules'
import { readTemplates } from '../src/configured.ts'
import { matchesWildcard } from '../../tool-rules/src/wildcard.ts'

const rulesFor = (tool, ...rules) => rules.map(([effect, pattern, set]) => ({ tool, effect, pattern, set }))
const effectOf = async (rules, tool, args = {}) =>
  (await judgeCall({ rules: rulesForCall(rules, tool, args), root: '/', cwd: '/', mayRead: true }, tool, args)).effect

it.each([
  ['src/*.ts', 'src/a.ts', true],
  ['src/*.ts', 'src/a/b.ts', false],
  ['**/.env', '.env', true],
  ['**/.env', 'a/b/.env', true],
  ['**/.env', 'a.env', false],
  ['**.env', 'a/b.env', true],
  ['*a'.repeat(50), `${'a'.repeat(2000)}b`, false],
])('the path pattern %s on text %#', (pattern, path, expected) => {
  expect(matchesWildcard(pattern, path, 'path')).toBe(expected)
})

it("keeps a relative grant inside the child's folder, and lets a ban reach outside", () => {
  const outside = [{ kind: 'path', text: '../a.md', absolute: '/a.md' }] as const
  expect(judge(rulesFor('read', ['deny'], ['allow', '**.md']), 'read', outside).effect).toBe('deny')
  expect(judge(rulesFor('read', ['deny', '**/A.md']), 'read', outside).effect).toBe('deny')
})

it("has a relative ban cover the project's file too, for a child in a worktree", () => {
  const original = [{ kind: 'path', text: '../../project/secrets/key', absolute: '/project/secrets/key' }] as const
  expect(judge(rulesFor('read', ['deny', 'secrets/**']), 'read', original).effect).toBe('deny')
  expect(judge(rulesFor('read', ['deny', 'crets/**']), 'read', original).effect).toBe('allow')
})

it("starts a pattern above the child's folder, if the rule says where that folder is", () => {
  const rules = [{ tool: 'read', pattern: 'web/secrets/**', folder: 'web', effect: 'deny' }] as const
  expect(judge(rules, 'read', [{ kind: 'path', text: 'secrets/a', absolute: '/web/secrets/a' }]).effect).toBe('deny')
})

it('matches a domain against the host alone', () => {
  const rules = rulesFor('web_fetch', ['deny'], ['allow', 'domain:example.com'])
  const urls = ['https://example.com/a', 'https://example.com@example.org/', 'https://example.org/example.com']
  expect(urls.map(text => judge(rules, 'web_fetch', [{ kind: 'url', text }]).effect)).toEqual(['allow', 'deny', 'deny'])
})

it('takes away the tools that would get round a rule', () => {
  const rules = rulesFor('bash', ['deny', 'rm *'])
  expect(['pwsh', 'terminal_open', 'apply_patch'].map(name => isDetour(rules, name))).toEqual([true, true, false])
})

it.each([
  [rulesFor('read', ['deny']), 'deny'],
  [rulesFor('read', ['ask'], ['allow', 'src/**']), 'ask'],
  [rulesFor('read', ['deny'], ['allow', 'src/**']), 'allow'],
  [[...rulesFor('read', ['deny']), ...rulesFor('*', ['allow'])], 'allow'],
  [[...rulesFor('*', ['ask']), ...rulesFor('grep', ['allow'])], 'allow'],
])('answers a grep under %j with %s', async (rules, effect) => expect(await effectOf(rules, 'grep')).toBe(effect))

it('has a filter ban the other ways to do what a tool does, but for those that it names', () => {
  const left = filter => ['grep', 'read_image', 'glob', 'pwsh', 'workflow'].filter(name => allows(filter, name))
  expect(left({ deny: ['read', 'bash', 'subagent'] })).toEqual(['glob'])
  expect(left({ allow: ['*', 'grep'], deny: ['read'] })).toEqual(['grep', 'glob', 'pwsh', 'workflow'])
})

it("matches a rule on an argument against that argument's value alone", async () => {
  const rules = [
    { tool: 'subagent', argument: 'model', pattern: 'opus', effect: 'deny' },
    { tool: 'bash', argument: 'run_in_background', pattern: 'true', effect: 'ask' },
  ] as const
  expect([
    await effectOf(rules, 'subagent', { template: 'a', model: 'Opus' }),
    await effectOf(rules, 'subagent', { template: 'opus' }),
    await effectOf(rules, 'bash', { command: 'pwd', run_in_background: true }),
    await effectOf(rules, 'bash', { command: 'true', run_in_background: false }),
  ]).toEqual(['deny', 'allow', 'ask', 'allow'])
  expect(mayStart(rules, 'opus')).toBe(true)
})

it.each([
  [{ tool: 'subagent', argument: 'isolation', pattern: 'worktree', effect: 'deny' }, true],
  [{ tool: 'subagent', argument: 'items', pattern: '*', effect: 'deny' }, true],
  [{ tool: '*', argument: 'prompt', pattern: '*deploy*', effect: 'deny' }, true],
  [{ tool: 'task', argument: 'prompt', pattern: '*deploy*', effect: 'deny' }, true],
  [{ tool: 'task', pattern: 'general', effect: 'deny' }, true],
  [{ tool: 'subagent', argument: 'isolation', pattern: 'worktree', effect: 'ask' }, false],
  [{ tool: 'subagent', argument: 'model', pattern: '*', effect: 'deny' }, false],
  [{ tool: 'bash', argument: 'prompt', pattern: '*', effect: 'deny' }, false],
])('finds whether %j bans a delegation by a tool that is named task', (rule, isBanned) => {
  const args = {
    template: 'general',
    prompt: 'Deploy {{item}}.',
    isolation: 'worktree',
    items: ['a'],
    model: undefined,
  }
  expect(banOnDelegation([rule], 'task', args) !== undefined).toBe(isBanned)
})

it.each([
  [{ tool: 'bash', argument: 'command', pattern: 'rm *', effect: 'deny' }, 'matches already'],
  [{ tool: 'bash', argument: 'workdir', effect: 'deny' }, 'needs both'],
  [{ tool: 'bash', argument: 'workdir', pattern: '*', effect: 'allow' }, 'must be deny or ask'],
  [{ tool: 'grep', pattern: 'a', effect: 'deny' }, 'works only for these tools'],
  [{ tool: 'bash', patern: 'ls', effect: 'allow' }, 'patern is not a known key'],
  [{ tool: 'bash', pattern: null, effect: 'allow' }, 'has no value'],
])('refuses the rule %j', (rule, message) => {
  const { wrongTemplates } = readTemplates([{ id: 'a', name: 'A', description: 'A', toolRules: [rule] }])
  expect(wrongTemplates.get('a')).toContain(message)
})

it.each([
  ['allow', 'example.*', 'example.org', true],
  ['allow', 'example.*', 'example.other.test', false],
  ['allow', 'api-*.example.com', 'api-a.b.example.com', false],
  ['allow', '*.example.com', 'a.b.example.com', true],
  ['allow', '*.example.com', 'example.com', false],
  ['allow', '*', 'a.example.com', true],
  ['deny', 'example.*', 'example.co.test', true],
  ['deny', 'Example.com.', 'example.com', true],
])('matches a rule to %s domain:%s against %s: %s', (effect, domain, host, matches) => {
  const rules = rulesFor('web_fetch', [effect === 'allow' ? 'deny' : 'allow'], [effect, `domain:${domain}`])
  expect(judge(rules, 'web_fetch', [{ kind: 'url', text: `https://${host}/` }]).effect === effect).toBe(matches)
})
