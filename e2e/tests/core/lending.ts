import { describe, expect, it } from 'vitest'
import { CODE_PRESET, DEFAULT_MODEL, delegate, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { lent, TOOLS } from '../core-support.ts'

it('works in code mode, on both sides', async () => {
  const run = code => use('run_code', { code, description: 'run' })
  const parent = await host.createSession({ preset: CODE_PRESET })
  const task = play({ calls: [run(`return tools.ask_parent({ question: 'which?', wait: true })`)] }, 'the left one')
  await host.act(parent, run(`await tools.subagent(${JSON.stringify(delegate('scout', task).args)})`))
  await host.model.waitFor(({ says }) => says('sent a message:\nwhich?'))
  const child = await host.childId(parent, 'scout')
  await host.settle([child])
  const { results, says } = await host.act(
    parent,
    run(`return [
      await tools.message_subagent({ name: 'scout', message: 'left' }),
      await tools.wait_subagents({}),
      await tools.list_subagents({}),
      await tools.interrupt_subagent({ name: 'scout' }),
      await tools.delete_subagent({ names: ['scout'] }),
    ]`),
  )

  expect(JSON.parse(results[0])).toEqual([
    { name: 'scout', status: 'delivered', childId: expect.any(String) },
    { finished: ['scout'], stopped: [], working: [], asked: [], needsUser: [], unknown: [], endedBy: 'finished' },
    [{ name: 'scout', template: 'general', status: 'idle', outcome: 'answered', model: DEFAULT_MODEL, tokens: 4 }],
    { name: 'scout', status: 'interrupted', wasIdle: true },
    { deleted: ['scout'], notFound: [] },
  ])
  expect(says('the left one')).toBe(true)
  expect(JSON.parse(host.requestsOf(child)[1].results[0])).toEqual({ delivered: true, reply: 'parent' })
})

describe('with `lend: always`', () => {
  useSettings({ 'subagent-child-tools': { lend: 'always' }, 'subagent-templates': { maxDepth: 1 } })

  it('lends them from the start, except where they could have no use', async () => {
    const parent = await host.createSession()
    const child = await host.spawn(parent, 'scout', 'look')

    const [first, second] = host.requestsOf(parent)
    expect(lent(first)).toEqual(TOOLS)
    expect(second.tools).toEqual(first.tools)
    expect(lent(host.requestsOf(child)[0])).toEqual(['ask_parent'])
    await host.settle()
  })
})
