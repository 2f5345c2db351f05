import { describe, expect, it } from 'vitest'
import { delegate, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { asks, expectAnswerArrives, question, sawQuestion } from '../core-support.ts'

useSettings({ 'subagent-templates': { maxActiveSubagents: 10 } })

const wait = (args = {}) => use('wait_subagents', args)
const held = cue => play({ after: cue, text: `result of ${cue}` })
const insideCall = (id, tool) =>
  host.until((_, { id, tool }, { eventsOf }) => eventsOf(id).at(-1)?.data.name === tool, { id, tool })

/** A parent whose children each wait for the cue of their own name. */
async function parentOf(...names) {
  const parent = await host.createSession()
  await host.act(parent, ...names.map(name => delegate(name, held(name))))
  const children = await Promise.all(names.map(name => host.childId(parent, name)))
  await host.settle(children)
  return { parent, children }
}

describe('wait_subagents', () => {
  it('costs one further request for ten children, which holds each result once', async () => {
    const names = Array.from({ length: 10 }, (_, index) => `worker-${index}`)
    const { parent, children } = await parentOf(...names)
    const before = host.requestsOf(parent).length
    const waiting = host.act(parent, wait())
    await insideCall(parent, 'wait_subagents')
    for (const [index, name] of names.entries()) {
      host.cue(name)
      await host.settle([parent, ...children.slice(index + 1)])
    }
    const { results, inputs } = await waiting
    await host.settle()

    expect(host.requestsOf(parent)).toHaveLength(before + 2)
    expect(results).toEqual([`Finished: ${names.map(name => `"${name}"`).join(', ')}.`])
    expect(inputs).toEqual(names.map(name => `subagent "${name}" answered:\nresult of ${name}`))
  })

  it('returns for any, then for the next, at once for one that has finished, and at a timeout', async () => {
    const { parent, children } = await parentOf('a', 'b', 'c')
    for (const [index, name] of ['a', 'b'].entries()) {
      const waiting = host.act(parent, wait({ until: 'any' }))
      await insideCall(parent, 'wait_subagents')
      host.cue(name)
      expect((await waiting).inputs).toEqual([`subagent "${name}" answered:\nresult of ${name}`])
      await host.settle(children.slice(index + 1))
    }
    const again = await host.act(parent, wait({ names: ['a', 'nobody'] }), wait({ timeout_seconds: 0.05 }))

    expect(again.results).toEqual([
      'Finished: "a".\nYou have no subagent named "nobody". Your subagents are "a", "b", "c".',
      'Finished: "a", "b".\nWorking: "c".\nThe wait timed out. Results still arrive as messages.',
    ])
    expect(again.inputs).toEqual([])
    host.cue('c')
    await host.settle()
    expect(host.seenBy(parent).match(/result of \w/g)).toEqual(['result of a', 'result of b', 'result of c'])
  })

  it.each(['steer', 'queue'])('ends when the user types (%s)', async mode => {
    const { parent } = await parentOf(mode)
    const waiting = host.act(parent, wait())
    await insideCall(parent, 'wait_subagents')
    await host.prompt(parent, `a word by ${mode}`, mode)

    expect((await waiting).results[0]).toContain(`Working: "${mode}".\nA message for you ended the wait.`)
    await host.model.waitFor(({ says }) => says(`a word by ${mode}`))
    host.cue(mode)
    await host.settle()
  })

  it('counts a stopped and a deleted child as finished, and says that they will not answer', async () => {
    const { parent, children } = await parentOf('stopped', 'deleted')
    const waiting = host.act(parent, wait())
    await insideCall(parent, 'wait_subagents')
    await host.cancel(children[0])
    await host.inside((ctx, id) => ctx.subagentTemplates.delete(id), children[1])

    expect(await waiting).toMatchObject({
      results: [
        'Finished: "stopped", "deleted".\nOf those, stopped or deleted, so expect no answer: "stopped", "deleted".',
      ],
      inputs: [],
    })
  })

  it('does not return at once for a child whose own children will wake it', async () => {
    const parent = await host.createSession()
    const task = play({ calls: [delegate('leaf', held('leaf'))] }, 'early', 'late')
    await host.act(parent, delegate('middle', task, { run_in_background: false }))
    const leaf = await host.childId(await host.childId(parent, 'middle'), 'leaf')
    await host.settle([leaf])
    const waiting = host.act(parent, wait())
    await insideCall(parent, 'wait_subagents')
    host.cue('leaf')

    expect((await waiting).inputs).toEqual(['subagent "middle" answered:\nlate'])
  })
})

describe('a child that asks and waits', () => {
  it('wakes an idle parent, whose later wait returns until it has answered', async () => {
    const parent = await host.createSession()
    const child = await host.spawn(parent, 'scout', asks('idle'))
    await host.settle([child])
    host.cue('idle')
    await sawQuestion(parent)
    expect((await host.act(parent, wait())).results[0]).toContain('Asked you: "scout".')
    await expectAnswerArrives(parent)
  })

  it('reaches a busy parent at its next step', async () => {
    const parent = await host.createSession()
    await host.prompt(parent, play({ calls: [delegate('scout', asks('busy'))] }, { after: 'thought', text: 'hm' }))
    await host.model.waitFor(({ sessionId, results }) => sessionId === parent && results.length > 0)
    host.cue('busy')
    await host.until((ctx, id) => ctx.subagentTemplates.childrenOf(id)[0].asking, parent)
    host.cue('thought')
    await sawQuestion(parent)
    await expectAnswerArrives(parent)
  })

  it("ends its parent's wait, also for another child", async () => {
    const { parent } = await parentOf('other')
    await host.spawn(parent, 'scout', asks('waiting'))
    const waiting = host.act(parent, wait({ names: ['other'] }))
    await insideCall(parent, 'wait_subagents')
    host.cue('waiting')
    const { results, inputs } = await waiting
    expect(results[0]).toContain('Working: "other".\nAsked you: "scout".')
    expect(inputs).toEqual([question])
    host.cue('other')
    await expectAnswerArrives(parent)
  })

  it('ends the foreground call that started it', async () => {
    const parent = await host.createSession()
    const { results, inputs } = await host.act(parent, delegate('scout', asks(), { run_in_background: false }))
    expect(results[0]).toContain('Stopped waiting for subagent "scout". It asked you a question')
    expect(inputs).toContain(question)
    await expectAnswerArrives(parent)
  })

  it('goes on when the user types to it', async () => {
    const parent = await host.createSession()
    const child = await host.spawn(parent, 'scout', asks())
    await sawQuestion(parent)
    await host.prompt(child, 'use main', 'steer')
    await host.settle()
    expect(host.requestsOf(child)[1]).toMatchObject({
      results: [expect.stringMatching(/^The user/)],
      inputs: ['use main'],
    })
  })

  it('is stopped when its parent is deleted, and told so if it asks again', async () => {
    const top = await host.createSession()
    const middle = await host.spawn(top, 'middle', play({ calls: [delegate('scout', asks())] }))
    const child = await host.childId(middle, 'scout')
    await host.until((ctx, id) => ctx.subagentTemplates.child(id).asking, child)
    await host.act(top, use('delete_subagent', { names: ['middle'] }))
    await host.settle()
    expect(host.requestsOf(child)).toHaveLength(1)

    await host.say(child, asks())
    expect(host.requestsOf(child).at(-1).results[0]).toContain('Your parent has been deleted')
  })
})

describe('an approval prompt', () => {
  const args = { file_path: 'x', content: 'x', sandbox_permissions: 'danger-full-access', justification: 'to test' }
  const escalates = after => play({ after, calls: [use('write', args)] })
  const cleanUp = parent => host.act(parent, use('delete_subagent', { names: ['*'], recursive: true }))

  it('ends a foreground call for the child, and shows in the list', async () => {
    const parent = await host.createSession()
    const { results } = await host.act(parent, delegate('scout', escalates(), { run_in_background: false }))
    expect(results[0]).toContain('Stopped waiting for subagent "scout". It needs the user')
    expect((await host.act(parent, use('list_subagents'))).results[0]).toContain('needs-user')
    await cleanUp(parent)
  })

  it('ends a wait and a foreground call when a grandchild has it', async () => {
    const parent = await host.createSession()
    const task = cue => play({ calls: [delegate('leaf', escalates(cue))] }, { after: 'never' })
    await host.spawn(parent, 'middle', task('escalate'))
    const waiting = host.act(parent, wait(), use('list_subagents'))
    await insideCall(parent, 'wait_subagents')
    host.cue('escalate')
    const [waited, listed] = (await waiting).results
    expect(waited).toContain('Needs the user: "middle".')
    expect(listed).toContain('needs-user')

    const { results } = await host.act(parent, delegate('second', task(), { run_in_background: false }))
    expect(results[0]).toContain('Its descendant "leaf" needs the user')
    await cleanUp(parent)
  })
})
