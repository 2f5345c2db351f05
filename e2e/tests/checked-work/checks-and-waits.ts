// The hook that checks a turn, used by a listener that is registered inside the real host.
import { beforeEach, expect, it } from 'vitest'
import { occurrences, play } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { callTemplates, checking, openWithListeners } from '../checks-support.ts'

let parent: string

const templates = [
  { id: 'general', name: 'General', description: 'Anything.' },
  { id: 'brief', name: 'Brief', description: 'Has three seconds.', maxMinutes: 0.05 },
]

const verdict = text =>
  host.inside(
    (_, it) => {
      globalThis.check.resolve(it.text)
      globalThis.check = undefined
    },
    { text },
  )
const childOf = id => host.inside((ctx, it) => ctx.subagentTemplates.child(it), id)

useSettings({ 'subagent-templates': { templates } })
beforeEach(async () => void (parent = await openWithListeners()))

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
  expect(await callTemplates('stopAll', parent)).toBe(true)

  expect((await childOf(port)).outcome).toBe('stopped')
  expect(host.requestsOf(port)).toHaveLength(1)
})
