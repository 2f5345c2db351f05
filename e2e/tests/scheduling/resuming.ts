// resumeAfterRestart: a child that died with DSH goes on by itself.
import { expect, it } from 'vitest'
import { forever, occurrences, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'

const schema = { type: 'object', properties: { n: { type: 'integer', minimum: 1 } }, required: ['n'] }
const templates = [
  { id: 'general', name: 'General', description: 'Anything.' },
  { id: 'tough', name: 'Tough', description: 'Goes on.', resumeAfterRestart: true },
]
useSettings({ 'subagent-templates': { templates } })

const submit = args => ({ calls: [use('submit_result', args)] })
const lastResultOf = id => host.inside((ctx, it) => ctx.subagentTemplates.lastResult(it), id)

it('keeps a schema across kills, through which a tough child goes on twice, unless it was stopped', async () => {
  const parent = await host.createSession()
  const typed = await host.spawn(parent, 'typed', play(submit({ n: 1 })), { schema })
  await host.settle()
  const hang = play({ after: 'never' })
  const [recovers, hangs, stopped] = [
    await host.spawn(parent, 'recovers', hang, { template: 'tough' }),
    await host.spawn(parent, 'hangs', hang, { template: 'tough' }),
    await host.spawn(parent, 'stopped', hang, { template: 'tough' }),
  ]
  await host.act(parent, use('interrupt_subagent', { name: 'stopped' }))
  await host.settle([recovers, hangs])
  const staged = host.model.script
  host.model.script = request =>
    request.sessionId === hangs ? forever() : request.sessionId === recovers ? 'Done.' : staged(request)
  for (const count of [2, 3]) {
    await host.restart('SIGKILL')
    await host.model.waitFor(() => host.requestsOf(hangs).length === count)
    await host.until(
      (ctx, id) => ctx.subagentTemplates.child(id).outcome && !ctx.subagentTemplates.child(id).reporting,
      recovers,
    )
  }
  await host.restart('SIGKILL')
  await host.act(parent, use('message_subagent', { name: 'typed', message: play(submit({ n: 2 })) }))
  await host.settle()

  expect([recovers, hangs, stopped].map(id => host.requestsOf(id).length)).toEqual([2, 3, 1])
  expect(host.requestsOf(recovers)[1].says('may or may not have run')).toBe(true)
  const counts = ['"recovers" answered', '"recovers" died', '"hangs" died', '{"n":1}', '{"n":2}']
  expect(counts.map(text => occurrences(host.seenBy(parent), text))).toEqual([1, 0, 1, 1, 1])
  expect((await lastResultOf(typed)).value).toEqual({ n: 2 })
})
