import { withUserReason } from '@dsh-subagent-suite/kit/common'
import { expect, it } from 'vitest'
import { parseLine, spellTemplate } from '../src/line.ts'
import { en, inEnglish, zh } from '../src/phrases.ts'
import { replyTo, unknownTemplate } from '../src/refusals.ts'

it.each([
  ['', '', ''],
  [' general', 'general', ''],
  [' general\nOne.\n\n  Two.\n', 'general', 'One.\n\n  Two.'],
  ['general\u3000整理文档', 'general', '整理文档'],
  ['general "quoted" words', 'general', '"quoted" words'],
  [`${spellTemplate('Code Reviewer')} Look.`, 'Code Reviewer', 'Look.'],
])('reads %j', (input, template, task) => {
  expect(parseLine(input)).toEqual({ template, task })
})

it('lists the nearest of many templates first', () => {
  const ids = [...Array(500).keys()].map(number => `agent-${number}`)
  expect(unknownTemplate('Reveiwer', [...ids, 'reviewer']).values.templates).toMatch(/^reviewer, .{0,150}, …$/)
})

it("passes on a plugin's own words, without the core's advice to a model", () => {
  const error = Object.assign(new Error('No. Do it yourself.', { cause: new Error('No.') }), { code: 'SPAWN_REFUSED' })
  expect(replyTo(error, { template: 'general', task: 'Go.' })).toMatchObject({
    phrase: 'failed',
    values: { cause: 'No.' },
  })
})

it("prefers an error's sentence for the user, and puts it at the field of its argument", () => {
  const cause = withUserReason(new Error('For a model.'), { argument: 'prompt', en: 'Write {{item}}.' })
  const reply = replyTo(new Error('Refused.', { cause }), { template: 'general', task: 'Go.' })
  expect(reply).toMatchObject({ field: 'task', values: { zh: 'Write {{item}}.' } })
  expect(inEnglish(reply)).toBe('Write {{item}}.')
})

it('has the same blanks in both languages', () => {
  const blanksOf = ({ explained: _inEachLanguage, ...texts }: typeof en): unknown[] =>
    Object.entries(texts).map(([key, text]) => [key, text.match(/\{\w+\}/g)])
  expect(blanksOf(zh)).toEqual(blanksOf(en))
})
