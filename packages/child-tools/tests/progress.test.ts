import { expect, it } from 'vitest'
import { select } from '../src/names.ts'
import { endingOf, progressOf } from '../src/wait/progress.ts'

const idle = { status: 'idle', asking: false, reporting: false }
const working = { ...idle, status: 'working', busy: true }

it.each([
  [{ child: undefined }, 'finished'],
  [{ child: idle }, 'finished'],
  [{ child: { ...idle, reporting: true } }, 'working'],
  [{ child: { ...working, asking: true } }, 'asked'],
  [{ child: idle, unreadQuestion: true }, 'asked'],
  [{ child: working, descendants: [{ ...idle, status: 'needs-user' }] }, 'needsUser'],
  [{ child: idle, descendants: [working] }, 'working'],
  [{ child: idle, descendants: [working], unreadResult: true }, 'finished'],
  [{ child: { ...idle, outcome: 'stopped' }, descendants: [working] }, 'finished'],
])('%j stands as %s', (snapshot, progress) => {
  expect(progressOf({ descendants: [], ...snapshot })).toBe(progress)
})

it.each([
  [{ until: 'all', awaited: ['finished', 'working'] }, undefined],
  [{ until: 'any', awaited: ['finished', 'working'] }, 'finished'],
  [{ until: 'any', awaited: [] }, 'finished'],
  [{ until: 'all', awaited: ['working'], hasQuestion: true }, 'question'],
  [{ until: 'all', awaited: ['working', 'needsUser'] }, 'needs-user'],
  [{ until: 'all', awaited: ['working'], hasMessage: true }, 'message'],
])('a wait on %j ends with %s', (scene, ending) => {
  expect(endingOf(scene)).toBe(ending)
})

it('selects each name once, and still reports a wrong one beside "*"', () => {
  const children = [
    { id: '1', name: 'a' },
    { id: '2', name: '__proto__' },
  ]
  expect(select(children, ['a', 'a', 'x'])).toEqual({ found: [children[0]], unknown: ['x'] })
  expect(select(children, ['*', 'x', '__proto__'])).toEqual({ found: children, unknown: ['x'] })
})
