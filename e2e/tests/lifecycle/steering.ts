import { describe, expect, it, onTestFinished } from 'vitest'
import { delegate, occurrences, play, use } from '../../rig/index.ts'
import { host } from '../../rig/shared.ts'
import { interrupt, list, message, remove } from '../lifecycle-support.ts'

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

  it('answers truthfully, as interrupt does, for a child whose tool ignores cancellation', async () => {
    await host.inside(ctx => {
      const { promise, resolve } = Promise.withResolvers()
      globalThis.letGo = () => resolve('done')
      const output = { schema: { type: 'string' }, render: () => [{ type: 'text', text: 'done' }] }
      const execute = () => ((globalThis.held = (globalThis.held ?? 0) + 1), ctx.emit('held'), promise)
      globalThis.unregister = ctx.tools.register({
        name: 'stubborn',
        description: '',
        parameters: { type: 'object' },
        output,
        execute,
      })
    })
    onTestFinished(() => host.inside(() => void globalThis.unregister()))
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
