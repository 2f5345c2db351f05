import { expect, it } from 'vitest'
import { textOfResult } from '../src/client/chat/text.ts'

it.each(['Done.\n\n[Warning: this drops the users table]', '[No issues found]', 'Its text so far:\nOne'])(
  'shows %j whole',
  text => {
    for (const card of [undefined, null, {}, { notes: [] }]) expect(textOfResult(text, card)).toBe(text)
  },
)

it('leaves out the lead-in of a failed result, but not its error', () => {
  const leadIn = 'BUSY: Try later\n\nIts text so far:\n'
  const card = { bodyStart: leadIn.length, notes: [{ key: 'error', data: { code: 'BUSY', message: 'Try later' } }] }
  expect(textOfResult(`${leadIn}Half`, card)).toBe('BUSY: Try later\n\nHalf')
  expect(textOfResult('Garbled', { ...card, damaged: true })).toBe('Garbled')
})
