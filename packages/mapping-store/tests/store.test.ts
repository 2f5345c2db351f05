import { memoryBlobs, memoryJournal, memoryTable } from '@dsh-subagent-suite/kit/storage'
import { expect, it, onTestFinished, vi } from 'vitest'
import { ChildStore } from '../src/store.ts'

function disk(rows = {}) {
  const [children, journal, spend, personas] = [new Map(Object.entries(rows)), [], new Map(), new Map()]
  const open = (changes = {}) =>
    ChildStore.open({
      children: memoryTable(children),
      journal: memoryJournal(journal),
      spend: memoryTable(spend),
      stops: memoryTable(),
      personas: memoryBlobs(personas),
      ...changes,
    })
  return { children, journal, personas, open }
}

const row = parentSessionId => ({ parentSessionId, name: 'n', templateId: 't', createdAt: 1, cwd: '/' })
const record = (id, parent, more = {}) => ({ id, ...row(parent), ...more })
const ids = records => records.map(({ id }) => id)

it('keeps a change through a crash before the table is written', async () => {
  const { open, children } = disk({ old: row('top') })
  const crashed = await open()
  await Promise.all([crashed.add(record('new', 'top')), crashed.remove('old')])
  expect([...children.keys()]).toEqual(['old'])

  const store = await open()
  expect(ids(store.childrenOf('top'))).toEqual(['new'])
  await store.close()
  expect([...children.keys()]).toEqual(['new'])
})

it('gives changes made together one write, which repeats no earlier change', async () => {
  const { open, journal } = disk()
  const store = await open()
  await Promise.all(['a', 'b', 'c'].map(id => store.add(record(id, 'top'))))
  await store.update('b', { tokens: 1 })
  expect(journal.map(Object.keys)).toEqual([['a', 'b', 'c'], ['b']])
  await store.close()
  expect(journal).toEqual([])
})

it('sends a change that could not be written with the next one', async () => {
  const entries = []
  const journal = memoryJournal(entries)
  vi.spyOn(journal, 'append').mockRejectedValueOnce(new Error('disk full'))
  const store = await disk().open({ journal })
  await expect(store.add(record('a', 'top'))).rejects.toThrow('disk full')
  await store.add(record('b', 'top'))
  expect(entries.map(Object.keys)).toEqual([['a', 'b']])
})

it('keeps a change that is made while the table is written', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const { open, children } = disk()
  const table = memoryTable(children)
  const crashed = await open({ children: table })
  table.inOneWrite = changes => changes().then(() => crashed.update('a', { tokens: 2 }))
  await crashed.add(record('a', 'top', { tokens: 1 }))
  await vi.advanceTimersToNextTimerAsync()
  expect(children.get('a').tokens).toBe(1)
  expect((await open()).get('a').tokens).toBe(2)
})

it('reads old labels, carries unknown fields, and keeps a damaged row without using it', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const old = { ...row('top'), name: undefined, label: 'old', later: 1 }
  const { open, children } = disk({ old, damaged: { name: 7 }, empty: 3, loop: row('loop') })
  const store = await open()
  await store.update('old', { tokens: 5 })
  await store.close()

  expect(store.descendantsOf('top')).toMatchObject([{ id: 'old', name: 'old' }])
  expect(store.get('loop')).toBeUndefined()
  expect(Object.fromEntries(children)).toMatchObject({ old: { later: 1, tokens: 5 }, damaged: { name: 7 }, empty: 3 })
})

it('keeps the descendants and the tokens of a removed child in its tree', async () => {
  const { open, children } = disk()
  const first = await open()
  await first.add(record('middle', 'top', { tokens: 7 }))
  await first.add(record('leaf', 'middle'))
  await first.remove('middle')

  const store = await open()
  expect([ids(store.childrenOf('top')), ids(store.descendantsOf('top'))]).toEqual([[], ['leaf']])
  expect(store.removedTokensOf('top')).toBe(7)
  await store.remove('leaf')
  await store.close()
  expect(children.size).toBe(0)
})

it('keeps a long persona out of the table, for as long as the child exists', async () => {
  const { open, children, personas } = disk()
  const persona = 'long '.repeat(1000)
  const first = await open()
  await first.add(record('a', 'top'), persona)
  await first.close()
  expect(JSON.stringify([...children])).not.toContain('long')

  const store = await open()
  expect(store.personaOf('a')).toBe(persona)
  await store.remove('a')
  expect(personas.size).toBe(0)
})

it('does not pass off part of a persona as the whole', async () => {
  const { open, personas } = disk()
  const store = await open()
  await store.add(record('a', 'top'), 'long '.repeat(1000))
  personas.set('a', 'long '.repeat(999))
  expect(() => store.personaOf('a')).toThrow('not whole')
})

const route = { provider: 'p', model: 'm' }

it.each([
  { createdAt: '1' },
  { reportedTurns: -1 },
  { profile: null },
  { profile: {} },
  { profile: { route: { provider: 'p' } } },
  { profile: { route, toolFilter: ['read'] } },
  { profile: { route, toolFilter: { allow: 'read' } } },
  { profile: { route, toolFilter: { deny: [1] } } },
  { profile: { route, toolRules: [null] } },
  { profile: { route, toolRules: [{ tool: 'bash', effect: 'forbid' }] } },
])('passes over a row with %j, and names the field', async damage => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const profile = { route, toolFilter: { allow: ['read'] }, toolRules: [{ tool: 'bash', effect: 'ask' }] }
  const store = await disk({ sound: { ...row('top'), profile }, damaged: { ...row('top'), ...damage } }).open()
  expect(ids(store.all())).toEqual(['sound'])
  expect(warn.mock.lastCall.join()).toContain(`its ${Object.keys(damage)[0]} is`)
})
