// What a stop, a spent budget, plan mode and a kill do to a batch that is under way.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { call, forever, occurrences, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { batch, finished, isItem, itemOf, itemsAsked, parentOf } from '../batches-support.ts'
import { shareRestarts } from '../../rig/restarts.ts'

useSettings({ 'subagent-templates': { maxActiveSubagents: 2, maxTreeSize: 4 } })

const itemRequests = () => host.model.requests.filter(isItem)
const asked = count => host.model.waitFor(() => itemRequests().length >= count)
const resume = use('message_subagent', { name: 'batch', message: 'Go on.' })
const writes = item => call('write', { file_path: `${item}.txt`, content: item })
const written = items => items.filter(item => existsSync(join(host.project, `${item}.txt`)))

async function rowsOf(parent) {
  const path = join(host.home, 'subagent-folders', await host.childId(parent, 'batch'), 'results.jsonl')
  await vi.waitUntil(() => existsSync(path), { timeout: 90_000 })
  return readFileSync(path, 'utf8').trimEnd().split('\n').map(JSON.parse)
}

async function expectAnswersKept(how, meanwhile?) {
  let isHeld = true
  const parent = await parentOf(item => (isHeld && item > 'b' ? forever() : `Did ${item}`))
  await host.act(parent, batch(['a', 'b', 'c', 'd', 'e']))
  await asked(4)
  const id = how === 'stop' ? await host.childId(parent, 'batch') : parent
  await host.inside((ctx, it) => ctx.subagentTemplates[it.how](it.id), { how, id })

  expect((await rowsOf(parent)).map(({ text }) => text)).toEqual(['Did a', 'Did b', undefined, undefined, undefined])
  await host.settle()
  await meanwhile?.(parent)
  expect([host.requestsOf(parent).length, itemRequests().length]).toEqual([2, 4])

  await host.say(parent, 'What came of it?')
  expect(host.requestsOf(parent)[2].transcript).toMatch(/"batch" was stopped:\n2 of 5 answered[^]*Did a[^]*Did b/)

  isHeld = false
  await host.act(parent, resume)
  await host.settle()
  expect(['was stopped:', '5 of 5 answered'].map(text => occurrences(host.seenBy(parent), text))).toEqual([1, 1])
  expect(new Set(itemRequests().map(({ sessionId }) => sessionId)).size).toBe(5)
}

it('keeps its answers at stopAll, and tells the parent only when the user writes', () => expectAnswersKept('stopAll'))

it('gives a parent that interrupts it the answers so far in its next request', async () => {
  const parent = await parentOf(item => (item === 'a' ? 'Did a' : forever()))
  await host.act(parent, batch(['a', 'b', 'c', 'd']))
  await asked(3)
  const { transcript } = await host.act(parent, use('interrupt_subagent', { name: 'batch' }))

  expect(transcript).toMatch(/"batch" was stopped:\n1 of 4 answered[^]*Did a/)
})

it('keeps its working items at the money limit, and they go on from there once it is raised', async () => {
  const bothWrote = Promise.withResolvers()
  let isRaised = false
  const parent = await parentOf(async (item, { results }) => {
    if (isRaised) return `Did ${item}`
    if (results.length === 0) return writes(item)
    if (item === 'm2') return forever()
    await bothWrote.promise
    return { ...writes(item), tokens: { output: 50_000_000 } }
  })
  const setLimit = dollars => host.inside((ctx, it) => ctx.subagentReceipts.setLimit(...it), [parent, dollars])
  await setLimit(1)
  await host.act(parent, batch(['m1', 'm2', 'm3', 'm4', 'm5']))
  await asked(4)
  bothWrote.resolve()
  await host.settle()

  expect(host.seenBy(parent)).toContain(
    `"batch" was cut off at its tree's limit (maxTreeCost):\n0 of 5 answered, 2 unfinished, 3 not run.`,
  )
  const paused = (await rowsOf(parent)).slice(0, 2).map(({ sessionId }) => sessionId)

  isRaised = true
  await setLimit(1000)
  await host.settle()
  await host.act(parent, resume)
  await host.settle()
  expect(host.seenBy(parent)).toContain('5 of 5 answered')
  expect((await rowsOf(parent)).slice(0, 2).map(({ sessionId }) => sessionId)).toEqual(paused)
})

it('stays read-only to its end if it began in plan mode, until a message after the plan', async () => {
  const items = ['r1', 'r2', 'r3', 'r4', 'r5', 'r6']
  const planEnded = Promise.withResolvers()
  const parent = await parentOf((item, { results }) =>
    results.length > 0
      ? { status: 400, text: `no ${'x'.repeat(item.at(-1))}` }
      : planEnded.promise.then(() => writes(item)),
  )
  await host.command(parent, '/plan')
  await host.act(parent, batch(items))
  await asked(2)
  await host.command(parent, '/plan off')
  planEnded.resolve()
  await host.settle()
  expect(written(items)).toEqual([])

  await host.act(parent, resume)
  await host.settle()
  expect(written(items)).toEqual(items)
})

describe('across a kill', () => {
  const together = shareRestarts('SIGKILL')

  it(
    'keeps its answers at stop, and tells the parent only when the user writes',
    together(restart =>
      expectAnswersKept('stop', async parent => {
        await restart()
        await host.open(parent)
        await host.settle()
      }),
    ),
  )

  it(
    'forks every item from the conversation at the call, also after a restart',
    together(async restart => {
      let isHeld = true
      const parent = await parentOf(item => (isHeld ? forever() : `Did ${item}`))
      await host.say(parent, 'Said before.')
      await host.act(parent, batch(['a', 'b', 'c', 'd', 'e', 'f'], { context: 'fork' }))
      await asked(2)
      await host.act(parent, use('list_subagents'))
      await restart()
      isHeld = false
      await host.open(parent)
      await rowsOf(parent)

      const { transcript } = itemRequests().find(request => itemOf(request) === 'f')
      expect(['Said before.', '"name":"list_subagents"'].map(text => transcript.includes(text))).toEqual([true, false])
      await host.settle()
    }),
  )

  it(
    'finishes with the rights that it had when plan mode begins, also after a kill, and the parent is told',
    together(async restart => {
      const items = ['p1', 'p2', 'p3', 'p4', 'p5', 'p6']
      let isHeld = true
      const parent = await parentOf((item, { results }) => (isHeld ? forever() : (results[0] ?? writes(item))))
      await host.act(parent, batch(items))
      await asked(2)
      await host.command(parent, '/plan')
      const { transcript } = await host.act(parent, use('list_subagents'))
      await restart()
      isHeld = false
      await host.open(parent)
      await rowsOf(parent)
      await host.settle()

      expect(written(items)).toEqual(items)
      expect(transcript).toMatch(/before plan mode began.*\["batch"\]/)
    }),
  )

  // Last, so that the kill comes just after its first items have finished.
  it(
    'repeats no finished item after a kill, and loses none',
    together(async restart => {
      let isFirstRun = true
      const parent = await parentOf(item => (isFirstRun && item > 'b' ? forever() : `Did ${item}`))
      await host.act(parent, batch(['a', 'b', 'c', 'd', 'e', 'f', 'g']))
      await host.model.waitFor(() => ['c', 'd'].every(item => itemsAsked().includes(item)))
      await restart()
      isFirstRun = false
      await host.open(parent)
      await finished(parent)

      expect(
        host
          .seenBy(parent)
          .match(/(?<=Did )\w/g)
          .join(''),
      ).toBe('abcdefg')
      expect(itemsAsked().toSorted().join('')).toBe('abccddefg')
    }),
  )
})
