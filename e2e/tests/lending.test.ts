import { afterAll, beforeAll, expect, it } from 'vitest'
import { DSH, CODE_PRESET, DEFAULT_MODEL, delegate, play, type Stage, startStage, use } from '../rig/index.ts'

const TOOLS = ['delete_subagent', 'interrupt_subagent', 'list_subagents', 'message_subagent', 'wait_subagents']
const lent = ({ toolNames }) => toolNames.filter(name => [...TOOLS, 'ask_parent'].includes(name)).toSorted()
/** No route of DSH 0.1 can take a tool later without losing its prompt cache. */
const AT_FIRST = DSH === '0.1' ? TOOLS : []
const OF_CHILD = ['ask_parent', ...AT_FIRST]

let host: Stage
beforeAll(async () => void (host = await startStage()))
afterAll(() => host[Symbol.asyncDispose]())

it('lends the tools after a first delegation, through reloads, restarts and the last delete', async () => {
  const toolsOf = async id => {
    const before = host.requestsOf(id).length
    await host.say(id, 'hello')
    return lent(host.requestsOf(id)[before])
  }
  const [parent, loner] = [await host.createSession(), await host.createSession()]
  expect(await toolsOf(parent)).toEqual(AT_FIRST)
  expect(lent(await host.act(parent, delegate('scout', 'look')))).toEqual(TOOLS)
  await host.settle()
  const child = await host.childId(parent, 'scout')
  expect(lent(host.requestsOf(child)[0])).toEqual(OF_CHILD)
  expect(host.seenBy(child)).toContain('You are subagent "scout", working for a parent agent. Neither of you sees')

  for (const row of ['subagent-child-tools', 'subagent-ask-parent', 'subagent-templates']) await host.reload(row)
  expect([await toolsOf(parent), await toolsOf(child), await toolsOf(loner)]).toEqual([TOOLS, OF_CHILD, AT_FIRST])
  expect((await host.act(parent, use('wait_subagents'))).results).toEqual(['Finished: "scout".'])

  await host.restart('SIGKILL')
  expect([await toolsOf(child), await toolsOf(parent), await toolsOf(loner)]).toEqual([OF_CHILD, TOOLS, AT_FIRST])

  expect(lent(await host.act(parent, use('delete_subagent', { names: ['*'] })))).toEqual(TOOLS)
  await host.settle()
  await host.restart()
  expect(await toolsOf(parent)).toEqual(TOOLS)

  await host.setLoaded('subagent-child-tools', false)
  expect(await toolsOf(parent)).not.toContain('wait_subagents')
  await host.setLoaded('subagent-child-tools', true)
  expect(host.dsh.output).not.toContain('dsh-subagent-suite:')
})

it('lends them from the start with `lend: always`, except where they could have no use', async () => {
  const config = { 'subagent-child-tools': { lend: 'always' }, 'subagent-templates': { maxDepth: 1 } }
  await using host = await startStage({ config })
  const parent = await host.createSession()
  const child = await host.spawn(parent, 'scout', 'look')

  const [first, second] = host.requestsOf(parent)
  expect(lent(first)).toEqual(TOOLS)
  expect(second.tools).toEqual(first.tools)
  expect(lent(host.requestsOf(child)[0])).toEqual(['ask_parent'])
})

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
