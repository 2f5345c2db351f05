import { describe, expect, it, onTestFinished } from 'vitest'
import { CODE_PRESET, delegate, occurrences, play, use } from '../../rig/index.ts'
import { host } from '../../rig/shared.ts'

const NATIVE = ['subagent_fork', 'send_message', 'list_agents', 'interrupt_agent']

describe('with no config', () => {
  it('runs a background child as an ordinary session, and shows its answer once', async () => {
    const parent = await host.createSession()
    const child = await host.spawn(parent, 'scout', play('the answer is 42'))
    await host.settle()

    expect(occurrences(host.seenBy(parent), 'subagent "scout" answered:\nthe answer is 42')).toBe(1)
    const row = (await host.listSessions()).find(({ sessionId }) => sessionId === child)
    expect(row).toMatchObject({ cwd: host.project, projections: { values: { title: 'scout' } } })
    expect(row).not.toHaveProperty('parentSessionId')
    expect(row).not.toHaveProperty('origin')
    await host.until(
      (ctx, ids) => ctx.workspaceRegistry.list().some(({ sessionIds }) => ids.every(id => sessionIds.includes(id))),
      [parent, child],
    )
  })

  it('returns a foreground answer from the call, and later turns as notices', async () => {
    const parent = await host.createSession()
    const { results } = await host.act(parent, delegate('scout', play('first'), { run_in_background: false }))
    await host.settle()
    await host.say(await host.childId(parent, 'scout'), play('second'))

    expect(results).toEqual(['subagent "scout" answered:\nfirst'])
    expect(host.seenBy(parent).match(/answered:\n\w+/g)).toEqual(['answered:\nfirst', 'answered:\nsecond'])
  })

  it('delegates both ways in code mode', async () => {
    const parent = await host.createSession({ preset: CODE_PRESET })
    const args = (name, more) => JSON.stringify(delegate(name, play(`${name} done`), more).args)
    const code = `await tools.subagent(${args('back')}); return tools.subagent(${args('fore', { run_in_background: false })})`
    const request = await host.act(parent, use('run_code', { code, description: 'delegate' }))
    await host.settle()

    expect(JSON.parse(request.results[0])).toMatchObject({ kind: 'foreground', name: 'fore', output: 'fore done' })
    expect(occurrences(host.seenBy(parent), 'fore done')).toBe(1)
    expect(occurrences(host.seenBy(parent), 'back done')).toBe(1)
    expect(request.transcript).toContain('- explorer: ')
    expect(request.system).toContain('{{item}}')
    for (const name of NATIVE) expect(request.system).not.toContain(name)
  })

  it.each(['standard', 'minimal', 'cordis'])(
    "offers our tool and none of DSH's in %s, to children too",
    async preset => {
      const parent = await host.createSession({ preset })
      const child = await host.spawn(parent, 'scout', 'look')
      await host.settle()

      for (const { tools, toolNames, system } of [host.requestsOf(parent)[0], host.requestsOf(child)[0]]) {
        const subagent = tools.filter(tool => tool.name === 'subagent')
        expect(subagent.map(tool => tool.description)).toEqual([
          expect.stringContaining('Give a task to a new subagent.'),
        ])
        expect(toolNames.filter(name => NATIVE.includes(name))).toEqual([])
        expect(system).not.toMatch(/Use subagent(_fork)? in the background/)
      }
    },
  )

  it('runs the calls of one step side by side', async () => {
    const parent = await host.createSession()
    const slow = name => delegate(name, play({ after: 'both started', text: name }), { run_in_background: false })
    const step = host.act(parent, slow('one'), slow('two'))
    for (const name of ['one', 'two']) {
      const id = await host.childId(parent, name)
      await host.model.waitFor(({ sessionId }) => sessionId === id)
    }
    host.cue('both started')

    // Either result can carry the note about their shared folder, and either child can finish first.
    expect((await step).results).toEqual([
      expect.stringMatching(/^subagent "one" answered:\none\n\n.*Your other subagents: "two" \(/s),
      expect.stringMatching(/^subagent "two" answered:\ntwo\n\n.*Your other subagents: "one" \(/s),
    ])
  })
})

describe('names', () => {
  it('keeps any name as typed', async () => {
    const parent = await host.createSession()
    const names = ['审查 One', 'a"b', '__proto__', ' ../x {{y}} ']
    await host.act(parent, ...names.map(name => delegate(name, play('done'))))
    await host.settle()

    for (const name of names) {
      expect(occurrences(host.seenBy(parent), `subagent ${JSON.stringify(name)} answered:\ndone`)).toBe(1)
    }
  })

  it('refuses bad calls with the next move, and leaves nothing behind', async () => {
    const parent = await host.createSession()
    const before = (await host.listSessions()).length
    const { results } = await host.act(
      parent,
      delegate(' \u200b', 'x'),
      delegate('lost', 'x', { template: 'revier' }),
      delegate('twin', 'x'),
      delegate('twin', 'x'),
      delegate('n'.repeat(201), 'x'),
      delegate('mute', ' '),
    )
    await host.settle()

    expect(results[0]).toContain('The name is blank; no subagent was started. Give a short name')
    expect(results[1]).toContain('no template "revier"; no subagent was started. Use one of ["general",')
    expect(results[2]).toContain('Started subagent "twin"')
    expect(results[3]).toContain('already have a subagent named "twin"; no subagent was started. Give another name')
    expect(results[4]).toContain('limit of 200 characters')
    expect(results[5]).toContain('The prompt is blank')
    expect((await host.listSessions()).length).toBe(before + 1)
    expect(await host.inside((ctx, id) => ctx.subagentChildren.childrenOf(id).map(c => c.name), parent)).toEqual([
      'twin',
    ])
  })

  it('leaves no session, record, mail or name after a spawn that fails halfway', async () => {
    const parent = await host.createSession()
    const before = (await host.listSessions()).length
    await host.inside(ctx => {
      const stop = ctx.on('agent/created', () => {
        stop()
        throw new Error('no room at the inn')
      })
    })
    const { results } = await host.act(parent, delegate('scout', 'look'))
    await host.settle()

    expect(results[0]).toContain('could not be created (no room at the inn); no subagent was started')
    expect((await host.listSessions()).length).toBe(before)
    expect(await host.inside((ctx, from) => ctx.subagentDelivery.inspect({ from }), parent)).toEqual([])
    expect((await host.act(parent, delegate('scout', 'look'))).results[0]).toBe(
      'Started subagent "scout". Its result will arrive as a message.',
    )
  })
})

describe('a reload', () => {
  it('leaves a working child alone, and its answer arrives once', async () => {
    const parent = await host.createSession()
    await host.spawn(parent, 'scout', play({ after: 'reloaded', text: 'still here' }))
    for (const row of ['subagent-templates', 'subagent-delivery', 'subagent-store']) await host.reload(row)
    host.cue('reloaded')
    await host.settle()

    expect(occurrences(host.seenBy(parent), 'still here')).toBe(1)
  })

  it("gives DSH's tools back while unloaded, and reports what finished meanwhile", async () => {
    const parent = await host.createSession()
    const prompt = play({ after: 'unloaded', text: 'finished alone' })
    const step = host.act(parent, delegate('scout', prompt, { run_in_background: false }))
    const child = await host.childId(parent, 'scout')
    await host.model.waitFor(({ sessionId }) => sessionId === child)
    onTestFinished(() => host.setLoaded('subagent-templates', true))
    await host.setLoaded('subagent-templates', false)
    expect((await step).results[0]).toContain('The wait was cut short')
    host.cue('unloaded')
    await host.settle()
    await host.say(parent, 'anything?')
    expect(host.requestsOf(parent).at(-1).toolNames).toEqual(expect.arrayContaining(['subagent', ...NATIVE]))

    await host.setLoaded('subagent-templates', true)
    await host.settle()
    expect(occurrences(host.seenBy(parent), 'finished alone')).toBe(1)
    expect(host.requestsOf(parent).at(-1).toolNames).not.toContain('send_message')
  })
})
