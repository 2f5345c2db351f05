import type { Context } from '@deepseek-ai/cordis'
import type { Child } from '@dsh-subagent-suite/templates-core'
import { expect, it } from 'vitest'
import { createFollowing } from '../src/following.ts'
import { type Files, type Folder, lines, setUp } from './support.ts'

function team(files?: Files, init?: string) {
  const { parent, store, settings, start } = setUp(files, init)
  const children = new Map<string, Child>()
  const ctx = { subagentTemplates: { child: (id: string) => children.get(id) } } as Context
  const following = createFollowing(ctx, store, () => settings)
  async function add(name: string, work: Files = {}) {
    const folder = (await start(parent.path, name)).write(work)
    const child = { id: folder.id, name, busy: false, waitsFor: '', data: { worktree: {} } } as unknown as Child
    children.set(child.id, child)
    async function takeIn(sources: { id: string }[], partial = false) {
      const taken = await following.takeIn(
        child,
        sources.map(({ id }) => id),
        partial,
      )
      delete child.waitsFor
      return taken
    }
    return Object.assign(folder, { takeIn, checkOrder: (earlier?: string[]) => following.checkOrder(child, earlier) })
  }
  const changed = async (child: { id: string; name: string }) =>
    (await store.changes(child)).files.map(({ path }) => path)
  return { parent, store, children, add, changed }
}

/** Runs the command that the child was given under these words. */
const shown = (folder: Folder, text: string, words: string) =>
  folder.sh(`${new RegExp(`${words}: (git diff .*)`).exec(text)?.[1]} --name-only`).split('\n')

it.each(['', '#tmp'])('gives a reviewer two writers of one file, and nothing to merge %s', async init => {
  const { parent, store, add, changed } = team(undefined, init)
  const [one, two] = [
    await add('one', { 'a.txt': lines('one') }),
    await add('two', { 'a.txt': lines('first', 'two'), 'c.txt': 'c' }),
  ]
  const review = await add('review')
  parent.write({ 'b.txt': 'newer' })
  const { text } = await review.takeIn([one, two])

  expect([review.read('a.txt'), review.read('b.txt')]).toEqual([lines('one', 'two'), 'newer'])
  expect(shown(review, text, 'the whole change')).toEqual(['a.txt', 'c.txt'])
  expect(review.sh('git status --short')).toBe('')
  expect(await changed(review)).toEqual([])
  expect(await store.merge(review)).toMatchObject({ files: [] })
  expect(parent.read('a.txt')).toBe(lines())
  expect(await store.remove(review.id)).toEqual({})
})

it('changes nothing when two writers conflict, unless it may leave one out', async () => {
  const { add } = team()
  const [one, two] = [await add('one', { 'a.txt': lines('one') }), await add('two', { 'a.txt': lines('two') })]
  const review = await add('review')
  expect((await review.takeIn([one, two])).conflicts).toEqual([{ name: 'two', files: ['a.txt'] }])
  expect(review.read('a.txt')).toBe(lines())
  expect((await review.takeIn([one, two], true)).text).toContain('The work of "two" is not in your checkout')
  expect(review.read('a.txt')).toBe(lines('one'))
})

it("falls back on the writer's own files when the parent has changed the same lines, but never drops merged work", async () => {
  const { store, add } = team()
  const [one, two] = [await add('one', { 'a.txt': lines('one') }), await add('two', { 'a.txt': lines('two') })]
  await store.merge(one)
  const [review, both] = [await add('review'), await add('both')]
  const { text } = await review.takeIn([two])
  expect(review.read('a.txt')).toBe(lines('two'))
  expect(shown(review, text, 'the whole change')).toEqual(['a.txt'])
  expect((await both.takeIn([one, two])).conflicts).toHaveLength(1)
})

it.each(['', '#tmp'])('shows the work of a writer that has been merged and rests %s', async init => {
  const { store, add } = team(undefined, init)
  const port = await add('port', { 'c.txt': 'c' })
  await store.merge(port, { commit: true })
  await store.rest(port.id, () => true)
  expect(port.has('c.txt')).toBe(false)
  const review = await add('review')
  expect(shown(review, (await review.takeIn([port])).text, 'To see it')).toEqual(['c.txt'])
})

it('merges each piece of a diamond once, in order, as one commit each', async () => {
  const { parent, store, add } = team()
  const base = await add('base', { 'a.txt': lines('base'), 'new.txt': 'wrong' })
  const [left, right, last] = [await add('left'), await add('right'), await add('last')]
  await left.takeIn([base])
  await right.takeIn([base])
  left.write({ 'a.txt': lines('left'), 'new.txt': null }).commit('Left')
  right.write({ 'b.txt': 'right' })
  await last.takeIn([left, right])
  expect([last.read('a.txt'), last.read('b.txt'), last.has('new.txt')]).toEqual([lines('left'), 'right', false])

  await expect(left.checkOrder()).rejects.toThrow('Merge in this order: ["base","left"]')
  await left.checkOrder([base.id])
  for (const child of [base, left, right, last]) {
    await child.checkOrder()
    await store.merge(child, { commit: true })
  }
  expect(parent.sh('git log --format=%s').split('\n')).toEqual([
    'Work of subagent right',
    'Left',
    'Work of subagent base',
    'start',
  ])
  expect([parent.read('a.txt'), parent.has('new.txt'), parent.sh('git status --short')]).toEqual([
    lines('left'),
    false,
    '',
  ])
})

it('keeps the work of a deleted writer in a chain, and merges no half of it', async () => {
  const { store, children, add } = team()
  const port = await add('port', { 'c.txt': 'c' })
  const [fix, review] = [await add('fix'), await add('review')]
  await fix.takeIn([port])
  fix.write({ 'd.txt': 'd' })
  children.delete(port.id)
  await store.remove(port.id)
  await review.takeIn([fix])
  expect([review.has('c.txt'), review.has('d.txt')]).toEqual([true, true])
  await expect(fix.checkOrder()).rejects.toThrow('"port", which was deleted without a merge')
})

it("brings later work under a follower's own edits, and marks where they conflict", async () => {
  const { store, add, changed } = team()
  const port = await add('port', { 'a.txt': lines('port') })
  const review = await add('review')
  await review.takeIn([port])
  review.write({ 'a.txt': lines('port', 'review') })
  expect((await review.takeIn([port])).text).toBe('')

  port.write({ 'c.txt': 'c' })
  expect(shown(review, (await review.takeIn([port])).text, 'what is new')).toEqual(['c.txt'])
  expect([review.read('a.txt'), await changed(review)]).toEqual([lines('port', 'review'), ['a.txt']])

  port.write({ 'a.txt': lines('port', 'port too') })
  expect((await review.takeIn([port])).text).toContain('These conflict: "a.txt"')
  expect(await store.merge(review)).toMatchObject({ status: 'unresolved' })
})

it('updates a reviewer that rests without its files', async () => {
  const { store, add } = team()
  const port = await add('port', { 'c.txt': 'c' })
  const review = await add('review')
  await review.takeIn([port])
  await store.rest(review.id, () => true)
  expect(review.has('c.txt')).toBe(false)
  port.write({ 'd.txt': 'd' })
  await review.takeIn([port])
  await store.wake(review.id)
  expect(review.sh('ls').split('\n')).toEqual(['a.txt', 'b.txt', 'c.txt', 'd.txt'])
})

it('brings the packages of a writer that has changed a manifest', async () => {
  const { parent, add, changed } = team({ '.gitignore': 'node_modules\n', 'package.json': '{}' })
  parent.write({ 'node_modules/old/index.js': '1' })
  const port = await add('port', {
    'package.json': '{ }',
    'node_modules/old/index.js': '2',
    'node_modules/new/index.js': '3',
  })
  const review = await add('review')
  await review.takeIn([port])
  expect(review.sh('cat node_modules/old/index.js node_modules/new/index.js')).toBe('23')
  expect([await changed(review), parent.read('node_modules/old/index.js')]).toEqual([[], '1'])
})
