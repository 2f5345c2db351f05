import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { delegate, occurrences, play, type Stage, startStage, use } from '../rig/index.ts'

const templates = [
  { id: 'general', name: 'General', description: 'Any task.' },
  { id: 'coder', name: 'Coder', description: 'Codes.', preset: 'cordis', persona: 'You are the coder.' },
]

let host: Stage
beforeAll(async () => void (host = await startStage({ config: { 'subagent-templates': { templates } } })))
afterAll(() => host[Symbol.asyncDispose]())

const message = (name, message) => use('message_subagent', { name, message })
const interrupt = name => use('interrupt_subagent', { name })
const remove = (names, more = {}) => use('delete_subagent', { names, ...more })
const list = async parent => (await host.act(parent, use('list_subagents'))).results[0]
const stuck = play({ after: 'never' })
const footprint = id =>
  host.inside(
    (ctx, id) => ({
      open: ctx.agents.get(id) !== undefined || ctx.sessions.get(id) !== undefined,
      archived: ctx.workspaceRegistry.archivedSessionIds.includes(id),
      recorded: ctx.subagentChildren.get(id) !== undefined,
      mail: ctx.subagentDelivery.inspect({ to: id }).length,
    }),
    id,
  )
const DELETED = { open: false, archived: true, recorded: false, mail: 0 }

describe('names', () => {
  it("reach only the caller's own children", async () => {
    const [one, two] = [await host.createSession(), await host.createSession()]
    const [mine, theirs] = [await host.spawn(one, 'reviewer', 'rest'), await host.spawn(two, 'reviewer', 'rest')]
    await host.spawn(two, 'other', 'rest')
    await host.settle()
    const { results } = await host.act(
      one,
      message('reviewer', 'for mine'),
      message('other', 'x'),
      message(theirs, 'x'),
    )
    await host.settle()
    expect(results.map(result => result.slice(0, 9))).toEqual(['Delivered', 'Nothing w', 'Nothing w'])
    expect([mine, theirs].map(id => occurrences(host.seenBy(id), 'for mine'))).toEqual([1, 0])

    expect((await host.act(one, remove(['*']))).results).toEqual(['Deleted: "reviewer".'])
    expect(await list(two)).toMatch(/reviewer.*idle[^]*other.*idle/)
  })

  it('are listed with the cause of every bad call', async () => {
    const parent = await host.createSession()
    await host.spawn(parent, 'scout', 'rest')
    await host.settle()
    const calls = [
      [message('scuot', 'x'), 'no subagent named "scuot"'],
      [interrupt('scuot'), 'no subagent named "scuot"'],
      [remove(['scuot']), 'no subagent named "scuot"'],
      [use('wait_subagents', { timeout_seconds: -1 }), 'is negative'],
      [message('scout', ' '), 'is blank'],
      [message('scout', '界'.repeat(350_000)), 'over the limit of 1 MB'],
    ]
    const { results } = await host.act(parent, ...calls.map(([call]) => call))

    expect(results).toEqual(
      calls.map(([, cause]) => expect.stringMatching(`${cause as string}.*Your subagents are "scout"`)),
    )
  })
})

describe('interrupt_subagent', () => {
  it('leaves the child usable, and names descendants that still work', async () => {
    const parent = await host.createSession()
    const child = await host.spawn(parent, 'middle', play({ calls: [delegate('leaf', stuck)] }, { after: 'never' }))
    await host.model.waitFor(({ sessionId, results }) => sessionId === child && results.length > 0)
    const leaf = await host.childId(child, 'leaf')
    await host.model.waitFor(({ sessionId }) => sessionId === leaf)
    const { results } = await host.act(parent, message('middle', 'a stale order'), interrupt('middle'))
    await host.settle([leaf])
    expect(results[1]).toBe(
      '"middle" is stopped. It can be messaged again.\nYour unread messages to it (1) were taken back. Send again what it still needs.\nIts descendants that stop once their reply is in: "leaf".',
    )

    await host.act(parent, message('middle', play('back at work')))
    await host.settle([leaf])
    expect(host.seenBy(parent).match(/subagent "middle" \w+/g)).toEqual(['subagent "middle" answered'])
    expect(host.seenBy(child)).not.toContain('a stale order')
    expect((await host.act(parent, interrupt('middle'))).results[0]).toContain('was idle, with no turn to stop')
    await host.act(parent, remove(['*'], { recursive: true }))
  })
})

describe('delete_subagent', () => {
  it('stops, archives and closes, keeps the log, withdraws mail, frees the name and reports each name', async () => {
    const parent = await host.createSession()
    const child = await host.spawn(parent, 'scout', stuck)
    const { results } = await host.act(parent, message('scout', 'unread'), remove(['scout', 'nobody', 'scout']))
    await host.settle()

    expect(results[1]).toBe('Deleted: "scout".\nYou have no subagent named "nobody". You have no subagents.')
    expect(await footprint(child)).toEqual(DELETED)
    expect((await host.loggedMessages(child))[0]).toContain('gave you a task')
    expect(host.requestsOf(child)).toHaveLength(1)
    expect(host.seenBy(parent)).not.toMatch(/subagent "scout" \w+/)
    expect(await host.spawn(parent, 'scout', 'again')).not.toBe(child)
  })

  it('names descendants, or ends them with recursive', async () => {
    const parent = await host.createSession()
    const ids = {}
    for (const name of ['kept', 'ended']) {
      const middle = await host.spawn(
        parent,
        name,
        play({ calls: [delegate('leaf', play({ after: name, text: 'x' }))] }),
      )
      ids[name] = { middle, leaf: await host.childId(middle, 'leaf') }
    }
    await host.settle([ids.kept.leaf, ids.ended.leaf])
    const { results } = await host.act(parent, remove(['kept']), remove(['ended'], { recursive: true }))
    host.cue('kept')
    await host.settle()

    expect(results).toEqual([
      'Deleted: "kept".\nTheir descendants, kept because recursive was not set: "leaf".',
      'Deleted: "ended".\nTheir descendants, deleted too: "leaf".',
    ])
    expect(await footprint(ids.kept.leaf)).toMatchObject({ open: true, archived: false, recorded: true })
    for (const id of [ids.kept.middle, ids.ended.middle, ids.ended.leaf]) expect(await footprint(id)).toEqual(DELETED)
  })

  it('stops and keeps a child that the user archived, and finishes a delete that a kill cut short', async () => {
    const parent = await host.createSession()
    const [child, doomed] = [await host.spawn(parent, 'scout', stuck), await host.spawn(parent, 'doomed', 'Look')]
    await host.request('workspace', 'archiveSession', { sessionId: child, stopActivity: true })
    await host.until((ctx, id) => ctx.subagentTemplates.child(id).outcome === 'stopped', child)
    await host.inside((ctx, id) => {
      ctx.on(
        'subagent-templates/removed',
        () => ((globalThis.isHalfDeleted = true), ctx.emit('half'), new Promise(() => {})),
      )
      void ctx.subagentTemplates.delete(id)
    }, doomed)
    await host.until(() => globalThis.isHalfDeleted)
    await host.restart('SIGKILL')
    await host.until((ctx, id) => !ctx.subagentTemplates.child(id), doomed)

    expect(await list(parent)).toMatch(/^"scout": idle .*archived by the user$/)
    const { results } = await host.act(parent, use('message_subagent', { name: 'scout', message: 'Go on' }))
    expect(results[0]).toContain('The user has archived subagent "scout"; nothing was sent')
  })

  it('answers truthfully, as interrupt does, for a child whose tool ignores cancellation', async () => {
    await host.inside(ctx => {
      const { promise, resolve } = Promise.withResolvers()
      globalThis.letGo = () => resolve('done')
      const output = { schema: { type: 'string' }, render: () => [{ type: 'text', text: 'done' }] }
      const execute = () => ((globalThis.held = (globalThis.held ?? 0) + 1), ctx.emit('held'), promise)
      ctx.tools.register({ name: 'stubborn', description: '', parameters: { type: 'object' }, output, execute })
    })
    const [one, two] = [await host.createSession(), await host.createSession()]
    const task = play({ calls: [use('stubborn')] })
    const children = [await host.spawn(two, 'a', task), await host.spawn(two, 'b', task)]
    await host.spawn(one, 'c', task)
    await host.until(() => globalThis.held === 3)
    const [interrupted, deleted] = await Promise.all([host.act(one, interrupt('c')), host.act(two, remove(['*']))])

    expect(interrupted.results[0]).toContain('is still inside a tool that ignores cancellation')
    expect(deleted.results[0]).toMatch(/^Deleted: "a", "b".\nStill inside a tool that ignores cancellation.*"a", "b"/)
    await host.inside(() => globalThis.letGo())
    await host.until((ctx, ids) => ids.every(id => !ctx.sessions.get(id)), children)
    await host.settle()
    expect(await list(one)).toContain('idle')
  })
})

describe('after a restart', () => {
  it('opens a closed child for a follow-up, with its preset and persona', async () => {
    const parent = await host.createSession()
    await host.setPermission(parent, 'danger-full-access')
    const child = await host.spawn(parent, 'coder', play('first'), { template: 'coder' })
    await host.settle()
    await host.restart()
    await host.act(parent, message('coder', play('second')))
    await host.settle()

    const [, after] = host.requestsOf(child)
    expect(after.system).toContain('You are the coder.')
    expect(after.toolNames).toContainEqual(expect.stringMatching(/^cordis_/))
    expect(host.seenBy(parent).match(/answered:\n\w+/g)).toEqual(['answered:\nfirst', 'answered:\nsecond'])
  })

  it('leaves a stopped child stopped when the user works in its own child first', async () => {
    const parent = await host.createSession()
    const middle = await host.spawn(parent, 'middle', play({ calls: [delegate('leaf', stuck)] }, { after: 'never' }))
    await host.model.waitFor(({ sessionId, results }) => sessionId === middle && results.length > 0)
    const leaf = await host.childId(middle, 'leaf')
    await host.act(parent, interrupt('middle'))
    await host.restart()
    await host.say(leaf, play({ calls: [use('ask_parent', { question: 'still there?' })] }, 'more'))
    await host.open(parent)
    await host.settle()
    expect(host.requestsOf(middle)).toHaveLength(2)

    await host.act(parent, message('middle', 'go on'))
    await host.settle()
    expect(host.seenBy(middle).match(/still there\?|answered:\nmore/g)).toEqual(['still there?', 'answered:\nmore'])
  })

  it('gives no second copy and no extra turn for a child that was waited for and deleted', async () => {
    const parent = await host.createSession()
    const steps = [delegate('scout', play('only once')), use('wait_subagents'), remove(['scout'])]
    await host.say(parent, play(...steps.map(call => ({ calls: [call] }))))
    await host.inside((ctx, id) => ctx.sessions.flush(ctx.sessions.get(id)), parent)
    const requests = host.requestsOf(parent).length
    await host.restart('SIGKILL')
    await host.open(parent)
    await host.settle()

    expect(host.requestsOf(parent)).toHaveLength(requests)
    expect((await host.loggedMessages(parent)).filter(text => text.includes('answered:\nonly once'))).toHaveLength(1)
  })

  it('forgets a child whose log was removed, and calls one whose log is damaged ended', async () => {
    const parent = await host.createSession()
    const [removed, damaged] = [
      await host.spawn(parent, 'removed', 'rest'),
      await host.spawn(parent, 'damaged', 'rest'),
    ]
    await host.settle()
    await host.inside((ctx, id) => void ctx.sessions.get(id).append('unheard/of', {}), damaged)
    await host.dsh.end('SIGTERM')
    const files = await readdir(join(host.home, 'sessions'), { recursive: true })
    const logOf = id =>
      join(
        host.home,
        'sessions',
        files.find(file => file.includes(`${id}/session.`)),
      )
    await rm(join(logOf(removed), '..'), { recursive: true })
    await host.restart()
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
  })
})
