import { expect, it } from 'vitest'
import { parseDollars } from '../src/client/dollars.ts'

it.each([
  ['1,000', 1000],
  ['$ 12,345.50', 12_345.5],
  ['1 000', 1000],
  ['１，０００。５', 1000.5],
  ['.5', 0.5],
  ['0', 0],
])('reads %s as a sum', (typed, dollars) => expect(parseDollars(typed)).toBe(dollars))

it.each(['', '1,5', '0,500', '1,0000', '-1', '1e3', '9'.repeat(400)])('takes "%s" for no sum', typed =>
  expect(parseDollars(typed)).toBeUndefined(),
)
