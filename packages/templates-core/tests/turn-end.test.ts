import { once } from 'node:events'
import { expect, it, onTestFinished, vi } from 'vitest'
import { startCore } from './core.ts'
import { clocks, TurnClock } from '@dsh-subagent-suite/confinement'
import { TurnEnd } from '../src/children/turn-end.ts'
import { reply } from './facts.ts'
import { world } from './fake-host.ts'

/** A child that has answered, and whose turn is about to end. */
async function answered() {
  const core = await startCore()
  const id = await core.spawn('port')
  await core.logs(id, [{ kind: 'turn-start' }, { kind: 'step-start' }, reply('All tests pass.')])
  const agent = Object.assign(world.agents.get(id), { inbox: { nextStep: [] } })
  const turnEnd = new TurnEnd(core, agent, core.store.get(id))
  const turn = new AbortController()
  const mail = () => core.channel.inspect({ to: id }).map(({ text }) => text)
  return { ...core, id, agent, turnEnd, turn, mail, run: () => turnEnd.run(turn.signal) }
}

it('sends the child back with what the first failing check says', async () => {
  const { turnEnd, run, mail } = await answered()
  turnEnd.checks.add(async ({ number, answers }) => `Turn ${number}: "${answers[0]}" is false.`)
  turnEnd.checks.add(async () => 'Never asked.')
  await run()
  expect(mail()).toEqual(['Turn 1: "All tests pass." is false.'])
})

it('fails the turn if a check throws', async () => {
  const { turnEnd, run } = await answered()
  turnEnd.checks.add(() => Promise.reject(new Error('no shell')))
  await expect(run()).rejects.toThrow('The check of its answer did not finish: no shell')
})

it('ends the turn as stopped when its parent is stopped during a check, and sends nothing', async () => {
  const { templates, id, agent, turnEnd, turn, run, mail, settle } = await answered()
  turnEnd.checks.add((_, signal) => once(signal, 'abort').then(() => 'It was killed.'))
  const running = run()
  await settle()
  expect(templates.child(id).state).toBe('working')
  await templates.stopAll('top')
  turn.abort()
  await running
  expect([agent.stops, mail()]).toEqual([['commandStopped'], []])
})

it('does not let an answer count that a stop keeps from its check', async () => {
  const { store, agent, turnEnd, run } = await answered()
  turnEnd.checks.add(async () => expect.unreachable())
  await store.setTopStopped('top', true)
  await run()
  expect(agent.stops).toEqual(['commandStopped'])
})

it('pauses the clock of maxMinutes during a check', async () => {
  const { agent, turnEnd, run } = await answered()
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const timeUp = vi.fn()
  clocks.set(agent, new TurnClock(1000, timeUp))
  vi.advanceTimersByTime(600)
  turnEnd.checks.add(async () => void vi.advanceTimersByTime(60_000))
  await run()
  vi.advanceTimersByTime(399)
  expect(timeUp).not.toHaveBeenCalled()
  vi.advanceTimersByTime(1)
  expect(timeUp).toHaveBeenCalledOnce()
})
