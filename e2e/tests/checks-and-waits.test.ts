// The hooks that check a turn and keep a child waiting, used by listeners that are registered inside the real host.
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest'
import { delegate, occurrences, play, startStage, use } from '../rig/index.ts'

let host, parent

const templates = [
  { id: 'general', name: 'General', description: 'Anything.' },
  { id: 'brief', name: 'Brief', description: 'Has three seconds.', maxMinutes: 0.05 },
]

/** Each check waits for `verdict`, and a child named `review` waits for "port". */
const addListeners = () =>
  host.inside(ctx => {
    ctx.on('subagent-templates/open', ({ child, addCheck }) => {
      if (child.name !== 'port') return
      addCheck((_, signal) => {
        const { promise, resolve, reject } = (globalThis.check = Promise.withResolvers())
        signal.addEventListener('abort', () => resolve('It was killed.'))
        return promise.then(text => (text === 'throw' ? Promise.reject(new Error('no shell')) : text), reject)
      })
    })
    ctx.on('subagent-templates/prepare', plan => {
      if (plan.request.name === 'review') plan.waitsFor = '"port"'
    })
  })

const checking = () => host.until(() => globalThis.check !== undefined)
const verdict = text =>
  host.inside(
    (_, it) => {
      globalThis.check.resolve(it.text)
      globalThis.check = undefined
    },
    { text },
  )
const childOf = id => host.inside((ctx, it) => ctx.subagentTemplates.child(it), id)
const call = (method, ...args) =>
  host.inside((ctx, it) => ctx.subagentTemplates[it.method](...it.args), { method, args })

async function restart(signal) {
  await host.restart(signal)
  await addListeners()
  await host.open(parent)
}

beforeAll(async () => {
  host = await startStage({ config: { 'subagent-templates': { templates } } })
  await addListeners()
})
afterAll(() => host[Symbol.asyncDispose]())
beforeEach(async () => {
  await host.inside(() => void (globalThis.check = undefined))
  parent = await host.createSession()
})

it('sends a child back within its turn after a check that outlasts maxMinutes, and gives one result', async () => {
  const port = await host.spawn(parent, 'port', play('All tests pass.'), { template: 'brief' })
  await checking()
  await host.inside(() => new Promise(resolve => setTimeout(resolve, 3500)))
  expect((await childOf(port)).state).toBe('working')
  await verdict(`One fails.\n${play('Fixed.')}`)
  await checking()
  await verdict()
  await host.settle()

  expect(occurrences(host.seenBy(parent), 'subagent "port" ')).toBe(1)
  expect(host.seenBy(parent)).toContain('subagent "port" answered:\nAll tests pass.\n\nFixed.')
})

it('fails a turn whose check throws, and keeps its text', async () => {
  await host.spawn(parent, 'port', play('All tests pass.'))
  await checking()
  await verdict('throw')
  await host.settle()

  expect(host.seenBy(parent)).toMatch(/subagent "port" failed:\n.*did not finish: no shell[^]*All tests pass/)
})

it('ends a check when the parent is stopped, and reports no answer', async () => {
  const port = await host.spawn(parent, 'port', play('All tests pass.'))
  await checking()
  expect(await call('stopAll', parent)).toBe(true)

  expect((await childOf(port)).outcome).toBe('stopped')
  expect(host.requestsOf(port)).toHaveLength(1)
})

it.each(['SIGKILL', 'SIGTERM'])('reports a turn as died, with its text, after %s during its check', async signal => {
  await host.spawn(parent, 'port', play('All tests pass.'))
  await checking()
  await restart(signal)
  await host.settle()

  expect(host.seenBy(parent)).toMatch(/subagent "port" died[^]*All tests pass/)
})

it('keeps a child waiting through a kill, tells its parent once of a skip, and starts it later', async () => {
  await host.act(parent, delegate('review', 'Review this.'))
  const review = await host.childId(parent, 'review')
  await restart('SIGKILL')
  expect((await host.act(parent, use('list_subagents'))).results.at(-1)).toMatch(/queued.*waits for: "port"/)

  await call('skipWaiting', review, '"port" failed.')
  await call('skipWaiting', review, '"port" failed.')
  await host.settle()
  expect(occurrences(host.seenBy(parent), 'subagent "review" failed:\nIt did not start: "port" failed.')).toBe(1)
  expect(host.requestsOf(review)).toEqual([])

  await call('startWaiting', review, `Port is done.\n${play('Looks right.')}`)
  await host.model.waitFor(({ sessionId }) => sessionId === review)
  await host.settle()
  expect(host.requestsOf(review)).toHaveLength(1)
  expect(host.seenBy(review)).toMatch(/Review this\.[^]*Port is done\./)
  expect(occurrences(host.seenBy(parent), 'subagent "review" answered:\nLooks right.')).toBe(1)
})
