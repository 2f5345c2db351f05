// schema: the child hands in JSON through submit_result.
import { expect, it } from 'vitest'
import { play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'

const schema = { type: 'object', properties: { n: { type: 'integer', minimum: 1 } }, required: ['n'] }
const templates = [
  { id: 'general', name: 'General', description: 'Anything.' },
  {
    id: 'counter',
    name: 'Counter',
    description: 'Counts.',
    schema,
    permission: 'read-only',
    toolFilter: { allow: [] },
  },
]

useSettings({ 'subagent-templates': { templates } })

const submit = args => ({ calls: [use('submit_result', args)] })
const lastResultOf = id => host.inside((ctx, it) => ctx.subagentTemplates.lastResult(it), id)

it('gives a wrong answer back with the reasons, and the right one to the parent and the service', async () => {
  const parent = await host.createSession()
  const child = await host.spawn(parent, 'c', play(submit({ n: 0 }), 'It is three.', submit({ n: 3 })), {
    template: 'counter',
  })
  await host.settle()

  const requests = host.requestsOf(child)
  expect(requests).toHaveLength(3)
  expect(JSON.stringify(requests[0].tools.find(({ name }) => name === 'submit_result'))).toContain('"minimum":1')
  expect(requests[1].results[0]).toContain('Not accepted: /n must be >= 1')
  expect(requests[2].says('Hand in your answer by calling submit_result')).toBe(true)
  expect(host.seenBy(parent).match(/subagent "c" \w+:\n.*/g)).toEqual(['subagent "c" answered:\n{"n":3}'])
  expect(await lastResultOf(child)).toMatchObject({ outcome: 'answered', value: { n: 3 } })
})

it('fails after the fourth wrong answer, with the last attempt', async () => {
  const parent = await host.createSession()
  const wrong = [1, 2, 3, 4, 5].map(n => submit({ value: [n] }))
  const child = await host.spawn(parent, 'c', play(...wrong), { schema: { type: 'array', items: { type: 'string' } } })
  await host.settle()

  expect(host.requestsOf(child)).toHaveLength(4)
  expect(host.seenBy(parent)).toContain(
    '"c" failed:\nNo answer fitted the schema: /0 must be string. Its last attempt:\n[4]',
  )
  expect((await host.act(parent, use('list_subagents'))).results[0]).toContain('idle (failed)')
})

it('still asks for the result once a question has had its answer', async () => {
  const parent = await host.createSession()
  const ask = { calls: [use('ask_parent', { question: 'How many?', wait: true })] }
  await host.spawn(parent, 'c', play(ask, 'It is three.', submit({ n: 3 })), { schema })
  await host.model.waitFor(({ sessionId, says }) => sessionId === parent && says('How many?'))
  await host.act(parent, use('message_subagent', { name: 'c', message: 'Three.' }))
  await host.settle()

  expect(host.seenBy(parent).match(/subagent "c" answered:\n.*/g)).toEqual(['subagent "c" answered:\n{"n":3}'])
})

it('sends no reminder after a stop', async () => {
  const parent = await host.createSession()
  const child = await host.spawn(parent, 'c', play({ after: 'stopped', text: 'In words.' }), { schema })
  await host.cancel(parent)
  host.cue('stopped')
  await host.settle()

  expect(host.requestsOf(child)).toHaveLength(1)
})
