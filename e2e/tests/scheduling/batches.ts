// items: one child for each, and one result.
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { call, delegate, forever, occurrences, play, use, writeFiles } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { batch, finished, isItem, itemOf, itemsAsked, parentOf } from '../batches-support.ts'
import { blockIn } from '../doc-blocks.ts'

useSettings({ 'subagent-templates': { maxActiveSubagents: 2, maxTreeSize: 4 } })

const pathIn = text => /All results: (.*)/.exec(text)[1]
const rowsSeenBy = id =>
  readFileSync(pathIn(host.seenBy(id)), 'utf8')
    .trimEnd()
    .split('\n')
    .map(line => JSON.parse(line))
const list = async parent => (await host.act(parent, use('list_subagents'))).results[0]

it("runs the docs' example, and then only its failed item", async () => {
  let isDown = true
  const parent = await parentOf((_, { says }) =>
    says('src/b.ts') && isDown ? { status: 400, text: 'no such model' } : call('submit_result', { todos: 4 }),
  )
  await host.act(parent, use('subagent', JSON.parse(blockIn('batches.md', 'json'))))
  await finished(parent)

  const shown = blockIn('batches.md', 'text').replace(/<DSH home>.*/, () => pathIn(host.seenBy(parent)))
  expect(host.seenBy(parent)).toContain(`subagent "audit" answered:\n${shown}`)
  expect(host.requestsOf(parent)).toHaveLength(3)
  expect(rowsSeenBy(parent)).toMatchObject([
    { item: 'src/a.ts', value: { todos: 4 } },
    { outcome: 'failed' },
    { number: 3 },
  ])
  expect(await list(parent)).toMatch(/^"audit": idle, .*items: 3 of 3 done, 1 failed$/)

  isDown = false
  host.model.requests.length = 0
  await host.act(parent, use('message_subagent', { name: 'audit', message: 'It is mended.' }))
  await finished(parent, 2)
  expect(host.model.requests.filter(isItem).map(({ says }) => says('src/b.ts.\n\nIt is mended.'))).toEqual([true])
  expect(host.seenBy(parent)).toContain('3 of 3 answered.')

  const { results } = await host.act(parent, use('message_subagent', { name: 'audit', message: 'More.' }))
  expect(results[0]).toContain('Every item has answered, so nothing was sent.')
})

it('runs batch after batch past maxTreeSize, a few items at a time, and leaves no session open or listed', async () => {
  let [working, most] = [0, 0]
  const pair = Promise.withResolvers()
  const parent = await parentOf(async item => {
    most = Math.max(most, ++working)
    if (working === 2) pair.resolve()
    await pair.promise
    working--
    return `Did ${item}`
  })
  const open = () => host.inside(ctx => ctx.agents.list().map(({ id }) => id))
  const before = await open()
  for (const name of ['w', 'v', 'x', 'y', 'z']) {
    const items = (name === 'w' ? [1, 2, 3, 4, 5, 6, 7] : [1]).map(n => name + n)
    const { results } = await host.act(parent, batch(items, { name, run_in_background: false }))
    expect(results[0].match(/(?<=Did )\w+/g)).toEqual(items)
  }
  await host.settle()

  const opened = (await open()).filter(id => !before.includes(id))
  expect([most, opened, occurrences(host.seenBy(parent), 'All results:')]).toEqual([2, [], 5])
  const archived = await host.inside(ctx => [...ctx.get('workspaceRegistry').archivedSessionIds])
  expect(host.model.requests.filter(isItem).filter(({ sessionId }) => !archived.includes(sessionId))).toEqual([])
})

it('stops early when every item fails alike', async () => {
  const parent = await parentOf(() => ({ status: 401, text: 'bad key' }))
  await host.act(parent, batch([...Array(50).keys()]))
  await finished(parent)

  expect(host.seenBy(parent)).toMatch(
    /"batch" failed:\n0 of 50 answered, \d failed, 4\d not run.*\nStopped early. \d items in a row failed alike: AUTH/,
  )
  expect(itemsAsked().length).toBeLessThan(12)
})

it('refuses a batch that cannot work before anything starts', async () => {
  const parent = await parentOf(() => 'Done')
  const calls = [
    batch(['a'], { prompt: 'No place.' }),
    batch(Array(1001).fill('a')),
    batch(['a'], { template: 'nope' }),
    batch(['a'], { schema: { type: 1 } }),
  ]
  const { results } = await host.act(
    parent,
    ...calls.map((each, n) => ({ ...each, args: { ...each.args, name: `b${n}` } })),
  )

  expect(results).toEqual(
    ['must hold {{item}}', 'limit of 1000', 'no template "nope"', '"schema" is wrong'].map(text =>
      expect.stringContaining(text),
    ),
  )
  expect(itemsAsked()).toEqual([])
})

it('is stopped, resumed and erased by its one name', async () => {
  let isHeld = true
  const parent = await parentOf(item => (isHeld && item !== 'a' ? forever() : `Did ${item}`))
  await host.act(parent, batch(['a', 'b', 'c', 'd', 'e', 'f']))
  await host.model.waitFor(() => itemsAsked().length === 3)
  await host.act(parent, use('interrupt_subagent', { name: 'batch' }))
  await host.settle()
  expect(await list(parent)).toMatch(/^"batch": idle \(stopped\).*of 6 done$/)
  expect(itemsAsked()).toHaveLength(3)

  isHeld = false
  await host.act(parent, use('message_subagent', { name: 'batch', message: 'Go on.' }), use('wait_subagents'))
  await finished(parent)
  expect(host.seenBy(parent)).toContain('Delivered to "batch".')
  expect(new Set(host.model.requests.filter(isItem).map(({ sessionId }) => sessionId)).size).toBe(6)
  const rows = rowsSeenBy(parent)
  expect(rows.map(({ text }) => text.at(-1)).join('')).toBe('abcdef')

  const { results } = await host.act(parent, use('delete_subagent', { names: ['batch'], permanent: true }))
  expect(results).toEqual(['Erased: "batch".'])
  expect(existsSync(pathIn(host.seenBy(parent)))).toBe(false)
  expect((await host.listSessions()).filter(({ sessionId }) => rows.some(row => row.sessionId === sessionId))).toEqual(
    [],
  )
})

it("is held by its parent's Stop, and can be deleted while it works", async () => {
  const release = Promise.withResolvers()
  const parent = await parentOf(item => (item === 'a' ? release.promise : forever()))
  await host.act(parent, batch(['a', 'b', 'c', 'd', 'e']))
  await host.model.waitFor(() => itemsAsked().length === 2)
  await host.cancel(parent)
  release.resolve('Did a')
  await host.settle([host.model.requests.find(request => itemOf(request) === 'b' && isItem(request)).sessionId])
  await host.act(parent, use('delete_subagent', { names: ['batch'] }))
  await host.settle()

  expect(itemsAsked()).toHaveLength(2)
  expect(await host.inside((ctx, id) => ctx.subagentTemplates.descendantsOf(id), parent)).toEqual([])
})

it("brings an item's question to a parent that waits, and keeps a read-only parent's items read-only", async () => {
  const parent = await parentOf((_, { results, says }) => {
    if (says('Blue')) return call('write', { file_path: 'no.txt', content: 'x' })
    return results[0] ?? call('ask_parent', { question: 'Which colour?' })
  })
  await host.setPermission(parent, 'read-only')
  const answer = use('message_subagent', { name: 'batch#1', message: 'Blue.' })
  await host.prompt(parent, play({ calls: [batch(['a'])] }, { calls: [use('wait_subagents')] }, { calls: [answer] }))
  await finished(parent)

  expect(host.seenBy(parent)).toContain('subagent "batch#1" sent a message:\nWhich colour?')
  expect(rowsSeenBy(parent)[0].text).toContain('read-only')
})

it('gives each item a fork and a worktree, and keeps their work for a merge', async () => {
  const cwd = join(host.project, 'repository')
  await writeFiles(cwd, { 'README.md': 'Hello' })
  execFileSync('git', ['init', '-q', cwd])
  await parentOf((item, { says }) =>
    says('Work on') ? call('write', { file_path: `${item}.txt`, content: item }) : 'Written',
  )
  const parent = await host.createSession({ cwd })
  await host.say(parent, play('The secret is 42.'))
  await host.act(parent, batch(['a', 'b'], { context: 'fork', isolation: 'worktree', run_in_background: false }))
  expect(existsSync(join(cwd, 'a.txt'))).toBe(false)
  expect(host.seenBy(parent)).toMatch(/To merge or message one item, name it like "batch#[12]"/)
  await host.act(parent, use('merge_subagent', { names: ['batch#1', 'batch#2'] }))

  expect(['a', 'b'].map(item => readFileSync(join(cwd, `${item}.txt`), 'utf8'))).toEqual(['a', 'b'])
  expect(host.model.requests.filter(isItem).every(({ transcript }) => transcript.includes('The secret is 42.'))).toBe(
    true,
  )
  await host.act(parent, use('message_subagent', { name: 'batch#1', message: 'Anything else?' }))
  await host.settle()
  expect(host.seenBy(parent)).toContain('subagent "batch#1" answered:\nWritten')
})

it("names the ref that holds a failed item's work", async () => {
  const cwd = join(host.project, 'failing')
  await writeFiles(cwd, { 'README.md': 'Hello' })
  execFileSync('git', ['init', '-q', cwd])
  await parentOf((_, { results }) =>
    results.length > 0 ? { status: 400, text: 'down' } : call('write', { file_path: 'a.txt', content: 'a' }),
  )
  const parent = await host.createSession({ cwd })
  const { results } = await host.act(parent, batch(['a'], { isolation: 'worktree', run_in_background: false }))

  const [ref] = /(?<=saved in the git ref )\S+(?=\.)/.exec(results[0])
  expect(execFileSync('git', ['show', `${ref}:a.txt`], { cwd, encoding: 'utf8' })).toBe('a')
})

it('tells the parent when an empty list has started one ordinary child', async () => {
  const { results } = await host.act(await parentOf(() => 'Done'), batch([], { run_in_background: false }))
  expect(results[0]).toContain('There were no items')
})

it('tells a stopped parent of a child whose follow-up was still queued', async () => {
  const release = Promise.withResolvers()
  const parent = await parentOf((_, { says }) => (says('Take long') ? release.promise : 'Done'))
  await host.act(parent, delegate('early', 'Be quick.', { run_in_background: false }))
  for (const name of ['one', 'two']) await host.spawn(parent, name, 'Take long.')
  await host.act(parent, use('message_subagent', { name: 'early', message: 'More.' }))
  await host.cancel(parent)
  release.resolve('Done')
  await host.settle()
  await host.say(parent, 'Go on.')

  expect(host.seenBy(parent)).toContain('will not report: ["early"]')
})

it('can be erased by name after it was deleted, as can a child with a long name that never left the queue', async () => {
  const parent = await parentOf(item => (item ? `Did ${item}` : forever()))
  await host.act(parent, batch(['a', 'b']))
  await finished(parent)
  const [path, rows, long] = [pathIn(host.seenBy(parent)), rowsSeenBy(parent), 'long '.repeat(30).trim()]
  await host.act(parent, ...['one', 'two', long].map(name => delegate(name, 'Hang.')))
  const queued = await host.childId(parent, long)
  await host.act(parent, use('delete_subagent', { names: [long, 'batch'] }), use('delete_subagent', { names: ['*'] }))
  await host.settle()

  const { results } = await host.act(parent, use('delete_subagent', { names: ['batch', long], permanent: true }))
  expect(results).toEqual([`Erased: "batch", "${long}".`])
  expect(existsSync(path)).toBe(false)
  const ids = [queued, ...rows.map(({ sessionId }) => sessionId)]
  expect((await host.listSessions()).filter(({ sessionId }) => ids.includes(sessionId))).toEqual([])
})
