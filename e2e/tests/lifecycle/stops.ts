// After a stop, nothing in that part of the tree asks the model again until somebody writes.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { call, delegate, occurrences, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'

const outcomesIn = top =>
  host.inside(
    (ctx, id) => Object.fromEntries(ctx.subagentTemplates.descendantsOf(id).map(c => [c.name, c.outcome])),
    top,
  )

/** Waits for quiet, and gives the requests that came after this call began. */
async function requestsAfter(action) {
  const before = host.model.requests.length
  await action()
  await host.settle()
  return host.model.requests.slice(before).map(({ sessionId, inputs }) => [sessionId, inputs])
}

describe('a stop', () => {
  const inTool = (id, name) =>
    host.until(
      (ctx, it) => {
        const last = ctx.get('sessions').get(it.id).deriveMessages().at(-1)
        return last?.role === 'assistant' && JSON.stringify(last).includes(it.name)
      },
      {
        id,
        name,
      },
    )

  it('holds through a reload of the channel', async () => {
    const top = await host.createSession()
    await host.spawn(top, 'late', play({ after: 'stopped', text: 'Late answer' }))
    await host.cancel(top)
    host.cue('stopped')
    await host.until((ctx, to) => ctx.get('subagentDelivery').inspect({ to }).length, top)
    await host.settle()

    expect(await requestsAfter(() => host.reload('subagent-delivery'))).toEqual([])
    await host.say(top, 'Go on.')
    expect(host.seenBy(top)).toContain('Late answer')
  })

  it("of a waiting parent keeps an answer for the user's next turn, and ends the other children", async () => {
    const top = await host.createSession()
    await host.spawn(top, 'answers', play({ after: 'reply', text: 'Found it' }))
    const write = use('write', { file_path: 'late.txt', content: 'x' })
    await host.spawn(top, 'works', play({ after: 'reply', calls: [write] }))
    await host.prompt(top, play({ calls: [use('wait_subagents')] }, { calls: [delegate('more', 'x')] }))
    await inTool(top, 'wait_subagents')

    expect(await requestsAfter(() => host.cancel(top).then(() => host.cue('reply')))).toEqual([])
    expect(await outcomesIn(top)).toEqual({ answers: 'answered', works: 'stopped' })
    expect(existsSync(join(host.project, 'late.txt'))).toBe(false)

    await host.say(top, play('Going on.'))
    expect(occurrences(host.seenBy(top), 'answered:\nFound it')).toBe(1)
    expect(host.seenBy(top)).toContain('stopped before they finished, and will not report: ["works"]')
    await host.act(top, use('message_subagent', { name: 'works', message: play('Resumed') }))
    await host.settle()
    expect(occurrences(host.seenBy(top), 'answered:\nResumed')).toBe(1)
  })

  it('of a child ends its background commands and holds its own children, until its parent writes', async () => {
    const top = await host.createSession()
    const job = use('bash', { command: 'sleep 600', description: 'Sleep', run_in_background: true })
    const leaf = delegate('leaf', play({ after: 'leaf', text: 'From below' }))
    const child = await host.spawn(top, 'child', play({ calls: [job, leaf] }, 'Waiting'))
    const below = await host.childId(child, 'leaf')
    await host.model.waitFor(({ sessionId }) => sessionId === below)
    await host.until((ctx, id) => ctx.subagentTemplates.factsOf(id).some(({ label }) => label === 'waits for'), child)
    await host.settle([child, below])
    const jobs = (ctx, id) => {
      const agent = ctx.get('agents').get(id)
      const [{ status }] = [...agent.ctx.get('jobs').list(agent), ...agent.ctx.get('jobs').list(id)]
      return status === 'killed'
    }
    expect(await host.inside(jobs, child)).toBe(false)

    const requests = await requestsAfter(async () => {
      await host.act(top, use('interrupt_subagent', { name: 'child' }))
      host.cue('leaf')
      await host.until(jobs, child)
    })
    expect(requests.filter(([id]) => id !== top)).toEqual([])

    await host.act(top, use('message_subagent', { name: 'child', message: 'Go on.' }))
    await host.settle()
    expect(occurrences(host.seenBy(child), 'answered:\nFrom below')).toBe(1)
  })

  it('of all holds a result that waits to be batched', async () => {
    const top = await host.createSession()
    const first = await host.spawn(top, 'first', play({ after: 'first', text: 'One' }))
    const second = await host.spawn(top, 'second', play({ after: 'first', text: 'Two' }))
    await host.spawn(top, 'slow', play({ after: 'never', text: 'Three' }))
    await host.inside(
      (ctx, it) => {
        const waiting = new Set(it.ids)
        const off = ctx.on('subagent-templates/result', async ({ child }, next) => {
          if (!waiting.delete(child.id) || waiting.size > 0) return next()
          off()
          globalThis.stopped = setImmediate(() => ctx.subagentTemplates.stopAll(it.top))
        })
      },
      { top, ids: [first, second] },
    )
    host.cue('first')
    await host.settle()

    expect(
      await host.inside((ctx, id) => ctx.subagentDelivery.inspect({ to: id }).some(m => m.unread && !m.wakes), top),
    ).toBe(true)
    expect(await outcomesIn(top)).toEqual({ first: 'answered', second: 'answered', slow: 'stopped' })
    await host.say(top, 'Go on.')
    expect(
      host
        .seenBy(top)
        .match(/answered:\n\w+/g)
        .toSorted(),
    ).toEqual(['answered:\nOne', 'answered:\nTwo'])
  })
})

describe('a talk that would never end', () => {
  const again = call('message_subagent', { name: 'echo', message: 'Again.' })
  const start = { calls: [delegate('echo', 'Start.')] }
  const isTop = ({ sessionId }) => sessionId.startsWith('session-')
  /** The parent answers each result with a follow-up. */
  const followUps = request =>
    !isTop(request) ? 'Done.' : request.says('Begin') ? start : request.says('answered') ? again : 'ok'

  useSettings({ 'subagent-templates': { maxExchanges: 8 } })

  async function begin(script) {
    host.model.script = script
    host.model.requests.length = 0
    const top = await host.createSession()
    await host.prompt(top, 'Begin.')
    return top
  }
  const ofChild = () => host.model.requests.filter(request => !isTop(request))
  const factsOf = top => host.inside(({ subagentTemplates: t }, id) => t.factsOf(t.childrenOf(id)[0].id), top)

  it('rests at maxExchanges, says why, and goes on when the user writes', async () => {
    const top = await begin(followUps)
    await host.settle()
    expect(ofChild()).toHaveLength(9)
    expect(host.model.requests.at(-1).results[0]).toContain('8 exchanges since the user last wrote (maxExchanges)')
    expect(await factsOf(top)).toEqual([{ label: 'resting', text: expect.stringContaining('maxExchanges') }])

    await host.say(top, 'It answered. Go on.')
    expect(ofChild()).toHaveLength(17)
  })

  it('rests when the child keeps asking, even if it ignores the refusal', async () => {
    await begin(request =>
      !isTop(request) ? call('ask_parent', { question: 'And now?' }) : request.says('Begin') ? start : 'ok',
    )
    await host.settle()
    expect(ofChild()).toHaveLength(12)
    expect(host.model.requests.at(-1).transcript).toContain('cut off at the limit of exchanges')
  })

  it.each([1, 2, 3, 4, 'archive'])('ends at a stop, wherever in the talk it comes: %s', async moment => {
    const top = await begin(followUps)
    await host.model.waitFor(() => host.model.requests.length > 3 + (Number(moment) || 0))
    await (moment === 'archive'
      ? host.inside((ctx, id) => ctx.get('workspaceRegistry').archiveSession(id, { stopActivity: true }), top)
      : host.cancel(top))
    const stoppedAt = host.model.requests.length
    await host.settle()

    // A request of each may have left DSH before the stop, and reach the model after it.
    expect(host.model.requests.length - stoppedAt).toBeLessThanOrEqual(2)
    expect(ofChild().length).toBeLessThan(9)
    expect(Object.keys(await outcomesIn(top))).toEqual(['echo'])
  })
})
