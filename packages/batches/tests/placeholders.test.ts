import { expect, it } from 'vitest'
import { checkPlaceholders, promptFor } from '../src/items.ts'

const ITEM = { file: '{{item.line}}.ts', line: 0, at: { tags: ['x'] }, 名前: null }

it('puts in fields of an item, and leaves other braces as they are', () => {
  const prompt = '{{ item.file }} {{item.line}} {{item.at}} {{item.at.tags.0}} {{item.名前}} {{title}} {{ items, set }}'
  checkPlaceholders(prompt, [ITEM])
  expect(promptFor(prompt, ITEM, [])).toBe('{{item.line}}.ts 0 {"tags":["x"]} x null {{title}} {{ items, set }}')
})

it('puts in a field whose name has a space', () => {
  expect(promptFor('{{ item.first name }}', { 'first name': 'A' }, [])).toBe('A')
})

it.each([
  ['{{item.path}}', [ITEM], '{{item.path}} matches nothing in item 1. Its fields are ["file","line","at","名前"]'],
  ['{{item.file}}', [ITEM, 'a.ts'], 'matches nothing in item 2. It is no object'],
  ['{{item.constructor}}', [ITEM], 'matches nothing'],
  ['{{item}} {{file}}', [ITEM], '{{file}} matches nothing. Write {{item.file}}'],
  ['{{item}} {{item[0]}}', [['a']], '{{item[0]}} matches nothing'],
  ['{{item}} {{ item.file | upper }}', [ITEM], 'matches nothing'],
  ['{{item}} {{ item | json }}', [ITEM], 'matches nothing'],
  ['{{items}}', ['a'], '{{items}} matches nothing'],
  ['{{title}}', ['a'], 'must hold {{item}}'],
])('refuses %s', (prompt, items, message) => {
  expect(() => checkPlaceholders(prompt, items)).toThrow(message)
  const userReason = expect.objectContaining({ argument: 'prompt', zh: expect.stringContaining('{{item') })
  expect(() => checkPlaceholders(prompt, items)).toThrow(expect.objectContaining({ userReason }))
})
