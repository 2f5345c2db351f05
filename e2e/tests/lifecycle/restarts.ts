// What was done to a child still holds after a restart.
import { globSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { delegate, DSH, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { BY_ID, BY_NAME, interrupt, lentTo, list, message, named, native, remove } from '../lifecycle-support.ts'
import { shareRestarts, settleOwn } from '../../rig/restarts.ts'

const stuck = play({ after: 'never' })
const templates = [
  { id: 'general', name: 'General', description: 'Any task.' },
  { id: 'coder', name: 'Coder', description: 'Codes.', preset: 'cordis', persona: 'You are the coder.' },
]

useSettings({ 'subagent-templates': { templates } })

// The kill must follow the stop at once, so it is not shared.
it('a stop of an idle parent holds across a kill, while the user can still talk to a child', async () => {
  const top = await host.createSession()
  const child = await host.spawn(top, 'child', play({ after: 'idle', text: 'Kept' }))
  await host.settle([child])
  await host.cancel(top)
  host.cue('idle')
  await host.settle()
  await host.inside((ctx, id) => ctx.subagentTemplates.stopAll(id), top)
  const requests = () => [top, child].map(id => host.requestsOf(id).length)
  const [ofTop, ofChild] = requests()

  await host.restart('SIGKILL')
  await host.open(top)
  await host.settle()
  expect(requests()).toEqual([ofTop, ofChild])
  await host.say(child, play('Also kept'))
  expect(requests()).toEqual([ofTop, ofChild + 1])
  await host.say(top, 'Go on.')
  expect(host.seenBy(top).match(/answered:\n.+/g)).toEqual(['answered:\nKept', 'answered:\nAlso kept'])
})

describe('after SIGKILL', () => {
  const together = shareRestarts('SIGKILL')

  it(
    'a stop holds through a follow-up that is refused, and a kill after that',
    together(async restart => {
      const top = await host.createSession()
      const leaf = delegate('leaf', play({ after: 'interrupted', text: 'Leaf answer' }))
      const middle = await host.spawn(top, 'middle', play({ calls: [leaf] }, 'Waiting'))
      await host.settle([await host.childId(middle, 'leaf')])
      await host.act(top, use('interrupt_subagent', { name: 'middle' }))
      host.cue('interrupted')
      await host.until((ctx, to) => ctx.get('subagentDelivery').inspect({ to }).length, middle)
      await host.settle()
      const before = host.requestsOf(middle).length

      const send = (ctx, id) => ctx.subagentTemplates.message(id, 'x'.repeat(1_100_000)).catch(({ code }) => code)
      expect(await host.inside(send, middle)).toBe('MESSAGE_TOO_LARGE')
      await restart()
      await host.say(top, 'Hello.')
      expect(host.requestsOf(middle)).toHaveLength(before)
    }),
  )

  it(
    'stops and keeps a child that the user archived, and finishes a delete that a kill cut short',
    together(async restart => {
      const parent = await host.createSession()
      const [child, doomed] = [await host.spawn(parent, 'scout', stuck), await host.spawn(parent, 'doomed', 'Look')]
      await host.request('workspace', 'archiveSession', { sessionId: child, stopActivity: true })
      await host.until((ctx, id) => ctx.subagentTemplates.child(id).outcome === 'stopped', child)
      await host.inside((ctx, id) => {
        ctx.on('subagent-templates/removed', async ({ child }) => {
          if (child.id !== id) return
          globalThis.isHalfDeleted = true
          ctx.emit('half')
          await new Promise(() => {})
        })
        void ctx.subagentTemplates.delete(id)
      }, doomed)
      await host.until(() => globalThis.isHalfDeleted)
      await restart()
      await host.until((ctx, id) => !ctx.subagentTemplates.child(id), doomed)

      expect(await list(parent)).toMatch(/^"scout": idle .*archived by the user$/)
      const { results } = await host.act(parent, use('message_subagent', { name: 'scout', message: 'Go on' }))
      expect(results[0]).toContain('The user has archived subagent "scout"; nothing was sent')
    }),
  )

  it(
    'gives no second copy and no extra turn for a child that was waited for and deleted',
    together(async restart => {
      const parent = await host.createSession()
      const steps = [delegate('scout', play('only once')), use('wait_subagents'), remove(['scout'])]
      await host.prompt(parent, play(...steps.map(call => ({ calls: [call] }))))
      await settleOwn()
      await host.inside((ctx, id) => ctx.sessions.flush(ctx.sessions.get(id)), parent)
      const requests = host.requestsOf(parent).length
      await restart()
      await host.open(parent)
      await host.settle()

      expect(host.requestsOf(parent)).toHaveLength(requests)
      expect((await host.loggedMessages(parent)).filter(text => text.includes('answered:\nonly once'))).toHaveLength(1)
    }),
  )
})

describe('after SIGTERM', () => {
  const together = shareRestarts('SIGTERM')

  // On DSH 0.1 a session has them from the start.
  it.skipIf(DSH === '0.1')(
    'the tools come with the first child of either kind, one of each name, and are there after a restart',
    together(async restart => {
      const [childless, ofNamed, ofNative] = await Promise.all([1, 2, 3].map(() => host.createSession()))
      for (const id of [childless, ofNamed, ofNative]) expect(await lentTo(id)).toEqual([])
      await named(ofNamed, 'scout')
      await native(ofNative, 'worker')

      for (const restarts of [false, true]) {
        if (restarts) await restart()
        expect(await lentTo(ofNative)).toEqual(BY_ID)
        expect(await lentTo(ofNamed)).toEqual(BY_NAME.toSorted())
        expect(await lentTo(childless)).toEqual([])
      }
    }),
  )

  it(
    'opens a closed child for a follow-up, with its preset and persona',
    together(async restart => {
      const parent = await host.createSession()
      await host.setPermission(parent, 'danger-full-access')
      const child = await host.spawn(parent, 'coder', play('first'), { template: 'coder' })
      await host.settle()
      await restart()
      await host.act(parent, message('coder', play('second')))
      await host.settle()

      const [, after] = host.requestsOf(child)
      expect(after.system).toContain('You are the coder.')
      expect(after.toolNames).toContainEqual(expect.stringMatching(/^cordis_/))
      expect(host.seenBy(parent).match(/answered:\n\w+/g)).toEqual(['answered:\nfirst', 'answered:\nsecond'])
    }),
  )

  it(
    'forgets a child whose log was removed, and calls one whose log is damaged ended',
    together(async restart => {
      const parent = await host.createSession()
      const [removed, damaged] = [
        await host.spawn(parent, 'removed', 'rest'),
        await host.spawn(parent, 'damaged', 'rest'),
      ]
      await host.settle()
      await host.inside((ctx, id) => void ctx.sessions.get(id).append('unheard/of', {}), damaged)
      await restart(() => rm(globSync(join(host.home, 'sessions/*', removed))[0], { recursive: true }))
      // The log of a child that has finished is not read until it is needed.
      const refusals = (await host.act(parent, message('removed', 'x'), message('damaged', 'x'))).results
      await host.settle()
      const { results } = await host.act(parent, use('list_subagents'), remove(['damaged']))

      expect(results[0]).toMatch(/^[^\n]*damaged[^\n]*ended[^\n]*$/)
      expect(refusals).toEqual([
        expect.stringContaining('no subagent named "removed"'),
        expect.stringContaining('cannot be read'),
      ])
      expect(results[1]).toBe('Deleted: "damaged".')
    }),
  )

  it(
    'leaves a stopped child stopped when the user works in its own child first',
    together(async restart => {
      const parent = await host.createSession()
      const middle = await host.spawn(parent, 'middle', play({ calls: [delegate('leaf', stuck)] }, { after: 'never' }))
      await host.model.waitFor(({ sessionId, results }) => sessionId === middle && results.length > 0)
      const leaf = await host.childId(middle, 'leaf')
      await host.act(parent, interrupt('middle'))
      await restart()
      await host.say(leaf, play({ calls: [use('ask_parent', { question: 'still there?' })] }, 'more'))
      await host.open(parent)
      await host.settle()
      expect(host.requestsOf(middle)).toHaveLength(2)

      await host.act(parent, message('middle', 'go on'))
      await host.settle()
      expect(host.seenBy(middle).match(/still there\?|answered:\nmore/g)).toEqual(['still there?', 'answered:\nmore'])
    }),
  )
})
