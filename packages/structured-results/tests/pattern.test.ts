import { setImmediate } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { automatonOf } from '../src/automaton.ts'
import { matcherOf } from '../src/pattern.ts'
import { contractOf } from '../src/schema.ts'

const reasonsFor = async (schema, answer) => (await contractOf(schema).check(answer)).reasons
const sentence = 'Authentication middleware rejects valid refresh tokens.'

it.each([
  ['^(\\w+\\s?)+$', sentence],
  ['^(?=(\\w+\\s?)+$)', sentence],
  ['(?<=^(\\w+\\s?)+)$', `.${sentence.slice(0, -1)}`],
  ['(a*)*b', 'a'.repeat(2000)],
])('finds that %s does not match, where backtracking would take years', async (pattern, answer) => {
  expect(await reasonsFor({ pattern }, answer)).toEqual([expect.stringContaining('must match pattern')])
  expect(await reasonsFor({ patternProperties: { [pattern]: false } }, { [answer]: 1 })).toEqual([])
})

it.each([
  ['^(?=.*\\d)(?!.*\\s).{8,}$', 'password1', 'pass word1'],
  ['^\\p{Lu}.$', 'É🙂', 'é🙂'],
  ['^[\\p{L}\\_]+$', 'é_', 'p{L}'],
  ['^[\\w-.]+$', 'a-b.c', 'a b'],
  ['^{"a\\\\z"}$', '{"a\\z"}', '{"a"}'],
  ['(?i)\\A(?P<word>ok)\\Z', 'OK', 'AokZ'],
  ['^([\'"]).*\\1$', '"a"', '"a\''],
  ['^(a{1000}){1000}|b', 'b', 'a'],
])('reads %s', (pattern, right, wrong) => {
  expect([right, wrong].map(text => matcherOf(pattern).test(text))).toEqual([true, false])
})

it.each(['\\p{Nonsense}', '[[:alpha:]]'])('refuses %s, and does not read it as plain letters', pattern => {
  expect(() => matcherOf(pattern)).toThrow('Invalid regular expression')
})

it.each([
  [{ pattern: '^(\\w+\\s?)+\\1$' }, sentence],
  [{ anyOf: [{ $ref: '#' }, { type: 'string' }] }, 1],
])('gives up on a check that would not end: %j', async (schema, answer) => {
  expect(await reasonsFor(schema, answer)).toEqual([expect.stringContaining('could not be checked')])
})

it("leaves DSH's thread free while a back-reference is matched", async () => {
  const checked = reasonsFor({ pattern: '^(\\w+ ?)+\\1$' }, sentence)
  expect(await Promise.race([checked, setImmediate('free')])).toBe('free')
  expect(await reasonsFor({ pattern: '^(a)\\1$' }, 'aa')).toEqual([])
})

it("agrees with JavaScript's engine on random expressions", () => {
  let seed = 1
  const oneOf = choices => choices[(seed = (seed * 48_271) % 2_147_483_647) % choices.length]
  const times = make => Array.from({ length: oneOf([0, 1, 2, 3, 4]) }, make).join('')
  const repeat = () => oneOf(['', '', '*', '+', '?', '{2}', '{0,2}', '{1,}?'])
  const expression = depth =>
    times(() => {
      const kind = oneOf(depth > 0 ? ['char', 'char', 'edge', 'group', 'look'] : ['char', 'char', 'edge'])
      if (kind === 'char') return oneOf(['a', 'b', '.', '[^a]', '\\w', '\\s']) + repeat()
      if (kind === 'edge') return oneOf(['^', '$', '\\b', '|'])
      const inner = expression(depth - 1)
      return kind === 'group' ? `(${inner})${repeat()}` : `(${oneOf(['?=', '?!', '?<=', '?<!'])}${inner})`
    })
  let matches = 0
  for (let round = 0; round < 1000; round++) {
    const regExp = new RegExp(expression(2), oneOf(['u', '', 'iu', 'ms']))
    const test = automatonOf(regExp)
    const texts = Array.from({ length: 8 }, () => times(() => oneOf(['a', 'b', 'A', ' ', '\n', 'ab'])))
    expect(texts.map(test), `${regExp} on ${JSON.stringify(texts)}`).toEqual(texts.map(text => regExp.test(text)))
    matches += texts.filter(test).length
  }
  expect(matches).toBeGreaterThan(1000)
  expect(matches).toBeLessThan(7000)
})
