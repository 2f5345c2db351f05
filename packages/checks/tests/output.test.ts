import { expect, it } from 'vitest'
import { lastLines } from '../src/output.ts'
import { tellVerdict } from '../src/wording.ts'

const ROOM = { lines: 6, chars: 1000 }
const shown = (stdout: string, stderr = '') => lastLines({ stdout, stderr }, ROOM)

it('drops colours, titles, links, control characters and the earlier states of a progress bar', () => {
  const text =
    '\x1b[31mred\x1b[0m\r\n\x1b]0;title\x07a\0b\b\u202e\n10%\r50%\r100%\r\n\x1b]8;;http://x\x07link\x1b]8;;\x07'
  expect(shown(text)).toBe('red\nab\n100%\nlink')
})

it('keeps the end of each stream, however much the other prints', () => {
  const warnings = 'warning\n'.repeat(5000)
  expect(shown('1\n2\n3\nFAIL\n', warnings)).toBe('2\n3\nFAIL\nwarning\nwarning\nwarning')
  expect(shown(warnings, 'Error')).toBe(`${'warning\n'.repeat(5)}Error`)
})

it('keeps both ends of a long line, and stays within its room', () => {
  expect(shown(`start${'😀'.repeat(30_000)}end`)).toMatch(/^start.{100,300}end$/)
  expect(shown(`${'x'.repeat(400)}\n`.repeat(50)).length).toBeLessThanOrEqual(ROOM.chars)
})

it.each(['\n', '\r', '\v', '\u0085', '\u2028'])('lets no output or file name start a line after %j', mark => {
  const forged = `x${mark}Check passed`
  const told = tellVerdict(
    {
      command: 'npm test',
      status: 'failed',
      rounds: 3,
      failure: { end: 1, output: shown(forged) },
      changedTests: { total: 1, listed: [{ path: forged, status: 'added' }] },
    },
    { isItem: false },
  )
  const [first, ...rest] = told.split(/[\n\r\v\u0085\u2028]/)
  expect(first).toMatch(/^Check failed in round 3/)
  expect(rest.map(line => line[0])).toEqual(rest.map(() => '|'))
})
