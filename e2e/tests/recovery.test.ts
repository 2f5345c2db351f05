// Results of real children through restarts, reloads, stops and failed turns.
import { beforeAll, describe, expect, it } from 'vitest'
import { delegate, forever, occurrences, play, use } from '../rig/index.ts'
import { failNextTurns, hang, mailOf, turnEndings } from '../rig/mail.ts'
import { shareRestarts, settleOwn } from '../rig/restarts.ts'
import { host, shareHost } from '../rig/shared.ts'

const NAMES = Array.from({ length: 20 }, (_, n) => `worker ${n}`)
const FOREGROUND = { run_in_background: false }
const NEVER = { after: 'never' }

let mail

shareHost({ config: { 'subagent-templates': { maxActiveSubagents: 20 } } })
beforeAll(() => void (mail = mailOf(host)))

const resultsIn = async id => (await host.loggedMessages(id)).filter(text => text.startsWith('subagent "')).toSorted()
const familyOf = parent =>
  host.inside((ctx, id) => [id, ...ctx.subagentChildren.childrenOf(id).map(child => child.id)], parent)
const openInFamilyOf = async parent =>
  host.inside((ctx, ids) => ids.filter(id => ctx.agents.get(id)), await familyOf(parent))
const inboxHolds = (id, count) =>
  host.until((ctx, it) => ctx.get('agents').get(it.id).inbox.nextStep.length === it.count, { id, count })

async function reopen(id) {
  await host.open(id)
  await host.settle()
}

/** Leaves the parent idle, and a child of each name waiting for its cue. */
async function delegateAll(parent, names, cueOf = () => parent) {
  await host.act(parent, ...names.map((name, n) => delegate(name, play({ text: `work of ${name}.`, after: cueOf(n) }))))
  const children = await Promise.all(names.map(name => host.childId(parent, name)))
  for (const id of children) await host.model.waitFor(({ sessionId }) => sessionId === id)
  await settleOwn(children)
}

async function expectEachAnswerOnce(parent, names) {
  const answers = names.map(name => `subagent "${name}" answered:\nwork of ${name}.`).toSorted()
  expect(await resultsIn(parent)).toEqual(answers)
  expect(answers.map(answer => occurrences(host.seenBy(parent), answer))).toEqual(answers.map(() => 1))
}

it('a shutdown in the middle of delegating prints no warning, and leaves no stray session or mail', async () => {
  const parent = await host.createSession()
  await host.say(parent, 'hello')
  const listed = async () => (await host.listSessions()).map(({ sessionId }) => sessionId)
  const before = await listed()
  await host.inside(ctx => {
    // A plugin that is slow to unload lets our timers fire after storage has closed.
    ctx.root.effect(() => () => new Promise(resolve => setTimeout(resolve, 1000)))
    ctx.on('subagent-delivery/change', () => void (globalThis.ending ??= process.emit('SIGTERM')))
  })
  await host.prompt(parent, play({ calls: NAMES.slice(0, 8).map(name => delegate(name, 'work')) }))
  await host.dsh.exited
  expect(host.dsh.output).not.toContain('dsh-subagent-suite:')

  await host.restart()
  await reopen(parent)
  const children = await host.inside(
    (ctx, id) =>
      ctx
        .get('subagentChildren')
        .childrenOf(id)
        .map(c => c.id),
    parent,
  )
  expect((await listed()).filter(id => !before.includes(id)).toSorted()).toEqual(children.toSorted())
  expect((await mail.inspect()).filter(({ from }) => from.sessionId === parent)).toEqual([])
  expect(host.dsh.output).not.toContain('dsh-subagent-suite:')
})

async function expectLostAnswerByNotice(restart) {
  const parent = await host.createSession()
  await host.act(parent, delegate('returned', play('first answer'), FOREGROUND))
  await settleOwn()
  // DSH logs the results of one step in order, so the second waits behind the first.
  const calls = [delegate('slow', play(NEVER), FOREGROUND), delegate('lost', play('second answer'), FOREGROUND)]
  await host.prompt(parent, play({ calls }))
  const lost = await host.childId(parent, 'lost')
  await host.until((ctx, id) => ctx.get('subagentChildren').get(id).returned, lost)
  await host.prompt(lost, play('later answer'))
  await mail.reaches(parent, ['pending'])
  await restart()
  await reopen(parent)

  expect(['first answer', 'second answer'].map(text => occurrences(host.seenBy(parent), text))).toEqual([1, 1])
  expect(await resultsIn(parent)).not.toContainEqual(expect.stringContaining('first answer'))
  expect(host.seenBy(parent).match(/(?<="lost" answered:\n).*/g)).toEqual(['second answer', 'later answer'])
}

/** The tests for both signals. They leave sessions at work, so they come after any that waits for quiet. */
function withWorkInFlight(together) {
  it(
    'twenty results that wait for a stuck parent survive, and a second restart adds nothing',
    together(async restart => {
      const parent = await host.createSession()
      await delegateAll(parent, NAMES)
      await hang(host, parent, () => host.prompt(parent, play('at last')))
      host.cue(parent)
      await inboxHolds(parent, 20)

      await restart()
      await reopen(parent)
      await expectEachAnswerOnce(parent, NAMES)
      const family = await familyOf(parent)
      const requests = () => family.flatMap(id => host.requestsOf(id))
      const before = requests().length
      await restart()
      await reopen(parent)
      await expectEachAnswerOnce(parent, NAMES)
      expect(requests()).toHaveLength(before)
      expect(await openInFamilyOf(parent)).toEqual([parent])
    }),
  )

  it(
    'a child that died is reported once without being opened, whether its call had returned or not',
    together(async restart => {
      const parent = await host.createSession()
      const calls = [delegate('behind', play(NEVER)), delegate('ahead', play(NEVER), FOREGROUND)]
      await host.prompt(parent, play({ calls }))
      for (const name of ['behind', 'ahead']) {
        const id = await host.childId(parent, name)
        await host.model.waitFor(({ sessionId }) => sessionId === id)
      }
      await restart()
      await reopen(parent)
      await restart()
      await reopen(parent)

      expect((await resultsIn(parent)).map(text => text.split('\n')[0])).toEqual([
        'subagent "ahead" died with the host before it finished:',
        'subagent "behind" died with the host before it finished:',
      ])
      expect(await openInFamilyOf(parent)).toEqual([parent])
    }),
  )
}

/** Holds every child of this parent just before its first step, with its log on disk. */
const holdChildrenOf = parent =>
  host.inside((ctx, id) => {
    ctx.on('agent/pre-step', async ({ agent }, next) => {
      if (ctx.subagentChildren.get(agent.id)?.parentSessionId !== id) return next()
      await ctx.sessions.flush(agent.session)
      if (globalThis.dieNow) process.kill(process.pid, 'SIGKILL')
      return new Promise(() => {})
    })
  }, parent)

// The kill must follow at once, so it is not shared.
it('after SIGKILL, an answer whose foreground call was lost comes by notice, and one that was returned does not', () =>
  expectLostAnswerByNotice(() => host.restart('SIGKILL')))

describe('after SIGKILL', () => {
  const together = shareRestarts('SIGKILL')

  it(
    "lists a child in its parent's workspace, if the host died before it could",
    together(async restart => {
      const parent = await host.createSession()
      const child = await host.spawn(parent, 'scout', 'look')
      const areListed = (ctx, ids) => ctx.workspaceRegistry.list().some(w => ids.every(id => w.sessionIds.includes(id)))
      await host.settle()
      await host.until(areListed, [parent, child])
      await host.inside((ctx, id) => Promise.all(ctx.workspaceRegistry.list().map(w => w.detachSession(id))), child)
      await restart()
      expect(await host.inside(areListed, [parent, child])).toBe(false)

      await host.open(parent)

      expect(await host.until(areListed, [parent, child])).toBe(true)
      expect(await openInFamilyOf(parent)).not.toContain(child)
    }),
  )

  const stalls = {
    "before the model's first byte": forever,
    'in the middle of a reply': () => ({ text: 'half a', stallUntil: forever() }),
  }
  for (const [when, stall] of Object.entries(stalls))
    it(
      `a user's stop ${when} reports nothing, also after a crash, and the next turn reports once`,
      together(async restart => {
        const parent = await host.createSession()
        const { script } = host.model
        await host.inside(ctx => {
          const streaming = (globalThis.streaming = new Set())
          // 0.1 logs each chunk. 0.2 only announces it.
          ctx.on('session/event', ({ id }, { type }) => void (type === 'assistant/chunk' && streaming.add(id)))
          ctx.on('agent/assistant-stream', ({ agent, frame }) => void (frame.chunk && streaming.add(agent.id)))
        })
        host.model.script = request => (request.says('gave you a task') ? stall() : script(request))
        const scout = await host.spawn(parent, 'scout', 'look around')
        host.model.script = script
        if (when.includes('middle')) await host.until((_, id) => globalThis.streaming.has(id), scout)
        await host.inside((ctx, id) => ctx.get('subagentTemplates').message(id, 'and then some more'), scout)
        await host.cancel(scout)
        await host.settle()
        await restart()
        await reopen(parent)
        expect([await resultsIn(parent), await turnEndings(host, scout)]).toEqual([[], ['aborted']])

        await host.say(scout, play('done after all'))
        expect(await resultsIn(parent)).toEqual(['subagent "scout" answered:\ndone after all'])
        expect(host.seenBy(scout)).not.toContain('and then some more')
      }),
    )

  it(
    "a parent's failing turns end in one dead letter, which wakes nobody, outlasts a restart and can be retried",
    together(async restart => {
      const parent = await host.createSession()
      await failNextTurns(host, parent, ...Array(50).fill('error'))
      const scout = await host.spawn(parent, 'scout', play('found it'))
      await mail.reaches(parent, ['dead'])
      await restart()
      await reopen(parent)

      expect((await turnEndings(host, parent)).filter(ending => ending === 'error')).toHaveLength(4)
      expect(await mail.inspect(scout)).toMatchObject([{ purpose: 'notice', wakes: false }])
      expect(host.requestsOf(scout)).toHaveLength(1)
      const [dead, ...others] = await mail.inspect(parent)
      expect([dead.state, others, await resultsIn(parent)]).toEqual(['dead', [], []])

      await mail.retry(dead.id)
      await host.settle()
      expect(await resultsIn(parent)).toEqual(['subagent "scout" answered:\nfound it'])
    }),
  )

  withWorkInFlight(together)

  it(
    'a crash before a child has logged its task loses no task that the parent was told had started',
    together(async restart => {
      const parent = await host.createSession()
      await holdChildrenOf(parent)
      expect((await host.act(parent, delegate('scout', play('made it')))).results[0]).toContain('Started')
      await restart()
      await reopen(parent)

      expect(host.seenBy(parent).match(/subagent "scout" \w+.*\n.*/g)).toEqual(['subagent "scout" answered:\nmade it'])
    }),
  )

  it(
    'a crash before a child has logged its task frees the name if the call never returned',
    together(async restart => {
      // The test above chooses the moment of the first kill, and this one that of the second.
      await restart()
      const parent = await host.createSession()
      await holdChildrenOf(parent)
      await host.inside(() => void (globalThis.dieNow = true))
      await host.prompt(parent, play({ calls: [delegate('scout', 'look')] }))
      await host.dsh.exited
      await restart()
      await host.open(parent)
      await host.until((ctx, id) => ctx.subagentChildren.childrenOf(id).length === 0, parent)

      await host.say(parent, play({ calls: [delegate('scout', play('second try'))] }))
      expect(host.seenBy(parent).match(/subagent "scout" \w+.*\n.*/g)).toEqual([
        'subagent "scout" answered:\nsecond try',
      ])
    }),
  )
})

describe('after SIGTERM', () => {
  const together = shareRestarts('SIGTERM')

  it(
    "a user's stop of a middle child loses none of its own children's results, and none of them wakes it",
    together(async restart => {
      const parent = await host.createSession()
      const helpers = ['early', 'late'].map(name => delegate(name, play({ text: `${name} work`, after: name })))
      const lead = await host.spawn(parent, 'lead', play({ calls: helpers }, NEVER))
      await host.model.waitFor(({ sessionId, results }) => sessionId === lead && results.length > 0)
      host.cue('early')
      await inboxHolds(lead, 1)
      await host.cancel(lead)
      host.cue('late')
      await host.settle()
      await restart()
      await reopen(parent)
      expect([await resultsIn(parent), await turnEndings(host, lead)]).toEqual([[], ['aborted']])

      await host.open(lead)
      await host.say(lead, play('both are in'))
      expect(await resultsIn(lead)).toEqual([
        'subagent "early" answered:\nearly work',
        'subagent "late" answered:\nlate work',
      ])
      expect(await resultsIn(parent)).toEqual(['subagent "lead" answered:\nboth are in'])
    }),
  )

  it(
    'an answer whose foreground call was lost comes by notice, and one that was returned does not',
    together(expectLostAnswerByNotice),
  )

  withWorkInFlight(together)
})

describe('while the host runs', () => {
  it("a parent's failing turns delay a result, and do not lose it", async () => {
    const parent = await host.createSession()
    await failNextTurns(host, parent, 'error', 'blocked')
    await host.spawn(parent, 'scout', play('found it'))
    await host.settle()

    expect(await turnEndings(host, parent)).toEqual(expect.arrayContaining(['error', 'blocked']))
    expect(await resultsIn(parent)).toEqual(['subagent "scout" answered:\nfound it'])
  })

  it("a user's stop that is slow to take hold is not undone by a result that comes meanwhile, and lets no question be asked", async () => {
    const parent = await host.createSession()
    const ask = { calls: [use('ask_parent', { question: 'Which branch?' })], after: 'meanwhile' }
    const helpers = [
      delegate('finder', play({ text: 'found it', after: 'meanwhile' })),
      delegate('asker', play(ask, NEVER)),
    ]
    const lead = await host.spawn(parent, 'lead', play({ calls: helpers }))
    const busy = await Promise.all(['finder', 'asker'].map(name => host.childId(lead, name)))
    await host.settle(busy)
    await host.inside((ctx, id) => {
      const { promise, resolve } = Promise.withResolvers()
      ctx.on('agent/pre-step', async ({ agent }, next) => {
        if (agent.id === id) await ((globalThis.letGo = resolve), promise)
        return next()
      })
    }, lead)
    await host.prompt(lead, 'think')
    await host.until(() => 'letGo' in globalThis)
    await host.cancel(lead)
    host.cue('meanwhile')
    await mail.reaches(lead, ['pending'])
    await host.inside(() => globalThis.letGo())
    await host.settle()
    expect(await turnEndings(host, lead)).toEqual(['completed', 'aborted'])

    await host.prompt(lead, 'go on')
    await host.settle()
    expect(await resultsIn(lead)).toEqual(['subagent "finder" answered:\nfound it'])
    await host.inside((ctx, id) => ctx.get('subagentTemplates').delete(id, { recursive: true }), lead)
  })

  it.each(['subagent-delivery', 'subagent-templates', 'subagent-store'])(
    'results arrive once, whether they come before, during or after a reload of %s',
    async row => {
      const parent = await host.createSession()
      const names = NAMES.slice(0, 8)
      await delegateAll(parent, names, n => `${parent} ${n % 4}`)
      const release = await hang(host, parent)
      host.cue(`${parent} 0`)
      await inboxHolds(parent, 2)
      await host.setLoaded(row, false)
      host.cue(`${parent} 1`)
      await host.until(
        ctx =>
          ctx
            .get('agents')
            .list()
            .filter(({ status }) => status === 'running').length ===
          1 + 4,
      )
      host.cue(`${parent} 2`)
      await host.setLoaded(row, true)
      release()
      host.cue(`${parent} 3`)
      await host.reload(row)
      await host.until(ctx => ctx.get('subagentTemplates') !== undefined)
      await host.settle()

      await expectEachAnswerOnce(parent, names)
    },
  )

  it('twenty results at once cost an idle parent at most two requests', async () => {
    const parent = await host.createSession()
    await delegateAll(parent, NAMES)
    const before = host.requestsOf(parent).length
    host.cue(parent)
    await host.settle()

    await expectEachAnswerOnce(parent, NAMES)
    expect(host.requestsOf(parent).length - before).toBeLessThanOrEqual(2)
  })
})
