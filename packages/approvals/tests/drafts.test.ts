import { expect, it } from 'vitest'
import { answerOf, BLANK, choose, write } from '../src/client/drafts.ts'

const ONE = { id: 'q', question: 'Which?' }
const MANY = { ...ONE, multiSelect: true }

it('lets a choice and typed text replace each other', () => {
  const typed = write(ONE, choose(ONE, BLANK, 'red'), ' blue ')
  expect(answerOf(ONE, typed)).toEqual({ id: 'q', selected: [], custom: 'blue' })
  expect(answerOf(ONE, choose(ONE, typed, 'red'))).toEqual({ id: 'q', selected: ['red'] })
})

it('keeps a choice when only spaces are typed', () => {
  expect(answerOf(ONE, write(ONE, choose(ONE, BLANK, 'red'), ' '))).toEqual({ id: 'q', selected: ['red'] })
})

it('keeps both, and takes a choice back, where several may be chosen', () => {
  const draft = ['red', 'green', 'red'].reduce((it, label) => choose(MANY, it, label), write(MANY, BLANK, 'blue'))
  expect(answerOf(MANY, draft)).toEqual({ id: 'q', selected: ['green'], custom: 'blue' })
})
