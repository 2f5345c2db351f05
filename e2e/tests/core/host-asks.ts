// Where DSH asks about a session's own subagents, ours count too.
import { expect, it } from 'vitest'
import { DSH } from '../../rig/dsh.ts'
import { delegate, play, use } from '../../rig/index.ts'
import { host } from '../../rig/shared.ts'

const goalOf = id => host.inside((ctx, id) => ctx.get('goals').get(ctx.agents.get(id)), id)

/** A session with a goal and a child, whose first ten steps give a goal that spins the time to. */
async function startGoal(cue) {
  const top = await host.createSession()
  const steps = Array.from({ length: 10 }, (_, n) => ({ calls: [use('glob', { pattern: `*.${n}` })] }))
  const goal = use('create_goal', { objective: 'Port it', max_goal_rounds: 3 })
  await host.act(top, goal, delegate('porter', play(...steps, { after: cue, text: 'Ported' })))
  const child = await host.childId(top, 'porter')
  await host.model.waitFor(() => host.requestsOf(child).length === 11)
  return top
}

it('starts no round of a goal while a child works, and goes on when it has reported', async () => {
  const top = await startGoal('ported')
  expect(await goalOf(top)).toMatchObject({ phase: 'active', roundsStarted: 0 })
  host.cue('ported')
  const round = await host.model.waitFor(r => r.sessionId === top && r.says('<goal_round>'))
  expect(round.transcript).toContain('"porter" answered:\nPorted')
  await host.until((ctx, id) => ctx.get('goals').get(ctx.agents.get(id)).phase === 'blocked', top)
  await host.settle()
})

it('does not let a goal that waits for a child undo a stop', async () => {
  const top = await startGoal('never')
  const requests = host.model.requests.length
  await host.inside((ctx, id) => ctx.subagentTemplates.stopAll(id), top)
  await host.settle()
  expect(await goalOf(top)).toMatchObject({ activation: 'disarmed', roundsStarted: 0 })
  expect(host.model.requests).toHaveLength(requests)
})

it.skipIf(DSH === '0.1')('names a working child before its parent is archived', async () => {
  const top = await host.createSession()
  const child = await host.spawn(top, 'busy', play({ after: 'archived', text: 'Done' }))
  await host.settle([child])
  const archive = (ctx, id) => ctx.workspaceRegistry.archiveSession(id).catch(({ activity }) => activity)
  expect(await host.inside(archive, top)).toEqual([{ kind: 'subagent', items: [{ id: child, label: 'busy' }] }])
  host.cue('archived')
  await host.settle()
})

it.skipIf(DSH === '0.1')('lets a child set no reminder, which would wake it and its parent for ever', async () => {
  const top = await host.createSession()
  const remind = use('schedule_create', { title: 'Look', prompt: 'Look again.', every_seconds: 600 })
  const child = await host.spawn(top, 'watcher', play({ calls: [remind] }, { calls: [use('schedule_list')] }))
  await host.settle()
  const [, created, listed] = host.requestsOf(child).map(({ results }) => results.join())
  expect(created).toContain('A subagent cannot set reminders')
  expect(listed).not.toContain('Look again.')
  expect((await host.act(top, remind)).results[0]).toContain('Look again.')
})
