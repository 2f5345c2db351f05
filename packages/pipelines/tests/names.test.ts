import { expect, it } from 'vitest'
import { predecessorsOf, type Sibling } from '../src/names.ts'
import { startsIn } from '../src/step.ts'

const STEP_BEGAN = 100

const sibling = (name: string, more: Partial<Sibling> = {}): Sibling => ({
  id: `id-${name}`,
  name,
  createdAt: 1,
  data: {},
  ...more,
})

function family(siblings: Sibling[], ...calls: Record<string, unknown>[]) {
  const logged = calls.map(({ ended, ...args }) => ({
    tool: 'subagent',
    args: JSON.stringify(args),
    ended: ended === true,
  }))
  return { siblings, starts: startsIn({ startedAt: STEP_BEGAN, calls: logged }, 'subagent') }
}

it('takes a sibling by its id, and one of this step by its name, each once', () => {
  expect(predecessorsOf('review', ['Docs', 'port', 'docs'], family([sibling('docs')], { name: 'port' }))).toEqual([
    { name: 'docs', id: 'id-docs' },
    { name: 'port' },
  ])
})

it('takes a sibling that this step has started already', () => {
  const started = family([sibling('port', { createdAt: STEP_BEGAN })], { name: 'port', ended: true })
  expect(predecessorsOf('review', ['port'], started)).toEqual([{ name: 'port', id: 'id-port' }])
})

it.each([
  ['unknown', family([sibling('docs')], { name: 'review' }), 'no such subagent. Use one of "docs", or start it'],
  ['refused', family([], { name: 'port', ended: true }), 'whose own start was refused'],
  ['taken by an earlier child', family([sibling('port')], { name: 'port' }), 'which is an earlier subagent'],
])('refuses a name that is %s', (_, among, problem) => {
  expect(() => predecessorsOf('review', ['port'], among)).toThrow(problem)
})

it.each([
  ['of one', ['a'], family([], { name: 'a' }), '"a" after "a"'],
  [
    'within a step, however the lists are written',
    ['b'],
    family([], { name: 'a' }, { name: 'b', after: 'C' }, { name: 'c', after: '["a"]' }),
    '"a" after "b" after "c" after "a"',
  ],
  [
    'through a child that waits for the name',
    ['b'],
    family([sibling('b', { waitsFor: '"a"', data: { after: { predecessors: [{ name: 'a' }] } } })]),
    '"a" after "b" after "a"',
  ],
])('refuses a circle %s', (_, names, among, way) => {
  expect(() => predecessorsOf('a', names, among)).toThrow(`none could start: ${way}.`)
})

it('sees no circle in a diamond, or through a deleted child whose name is used again', () => {
  const diamond = family([], { name: 'a' }, { name: 'b', after: ['a'] }, { name: 'c', after: ['a'] })
  expect(predecessorsOf('d', ['b', 'c'], diamond)).toHaveLength(2)
  const skipped = sibling('b', { waitsFor: '"a"', data: { after: { predecessors: [{ name: 'a', id: 'gone' }] } } })
  expect(predecessorsOf('a', ['b'], family([skipped]))).toHaveLength(1)
})

it('passes over calls whose arguments are broken', () => {
  const calls = ['{', 'null', '7', '{"name":3}'].map(args => ({ tool: 'subagent', args, ended: false }))
  expect(startsIn({ startedAt: 1, calls }, 'subagent')).toEqual({ since: 1, calls: [], blocks: false })
})
