import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { CODE_PRESET, delegate, DSH, play, use } from '../../rig/index.ts'
import { ONE_SHOT, startNative, tracesOf } from '../../rig/native.ts'
import { host, pages, useSettings } from '../../rig/shared.ts'
import { dieAfterRemoving, logs } from '../delete-support.ts'
import { BY_NAME, lentTo, named, native, offeredTo, resultOf } from '../lifecycle-support.ts'

/** What DSH's five delegation tools take of every request. */
const NATIVE_SCHEMA_BYTES = DSH === '0.1' ? 5807 : 4149
const NEVER = { after: 'a cue that is never given' }

const hasLog = async (id: string) => Object.keys(await logs(host)).some(path => path.includes(id))

/** A named child's record leaves its file a moment after the call returns. */
const expectNoTraceOf = (...ids: string[]) => expect.poll(() => tracesOf(host, ...ids), { timeout: 60_000 }).toEqual([])

describe('a delete by name', () => {
  it('erases every archived child that had the name, with its descendants, and no other session’s', async () => {
    const [parent, stranger] = [await host.createSession(), await host.createSession()]
    const first = await named(parent, 'scout')
    const leaves = [await named(first, 'archived'), await named(first, 'alive')]
    await host.settle()
    await resultOf(first, 'delete_subagent', { names: ['archived'] })
    await host.settle()
    await resultOf(parent, 'delete_subagent', { names: ['scout'] })
    const [second, foreign] = [await host.spawn(parent, 'scout', 'Work.'), await named(stranger, 'scout')]
    await host.settle()
    for (const id of [parent, stranger]) await resultOf(id, 'delete_subagent', { names: ['scout'] })

    const result = await resultOf(parent, 'delete_subagent', { names: ['Scout'], permanent: true, recursive: true })
    expect(result).toMatch(/^Erased: "Scout"/)
    await expectNoTraceOf(first, second, ...leaves)
    expect(await hasLog(foreign)).toBe(true)
    expect(await resultOf(parent, 'delete_subagent', { names: ['scout'], permanent: true })).toContain(
      'no subagent named',
    )
  })

  it('agrees with the list about the children of a workflow', async () => {
    const parent = await host.createSession()
    await resultOf(parent, 'workflow', { meta: { name: 'w', description: 'w' }, script: `return agent('Work.')` })
    const [{ id, label }] = JSON.parse(await resultOf(parent, 'list_subagents'))

    for (const names of [['*'], [label]]) {
      const result = await resultOf(parent, 'delete_subagent', { names })
      expect(result).toContain(`Erase each by subagent_id: "${id}"`)
      expect(result).not.toContain('You have no subagents')
    }
    expect(JSON.parse(await resultOf(parent, 'delete_subagent', { subagent_id: id })).deleted).toEqual([id])
    expect(await resultOf(parent, 'list_subagents')).toBe('(no subagents)')
    expect(await resultOf(parent, 'delete_subagent', { names: ['*'] })).toBe('You have no subagents.')
  })
})

// On DSH 0.1 a session has them from the start.
describe('the tools', () => {
  it('cost less, all together, than DSH’s own delegation tools', async () => {
    const parent = await host.createSession()
    const child = await host.spawn(parent, 'lead', play({ calls: [delegate('scout', 'Work.')] }))
    const { tools } = await host.model.waitFor(request => request.sessionId === child && request.results.length > 0)
    const ours = tools.filter(tool => /subagent|ask_parent/.test(tool.name))

    expect(ours.map(tool => tool.name)).toEqual(expect.arrayContaining([...BY_NAME, 'subagent']))
    expect(Buffer.byteLength(JSON.stringify(ours))).toBeLessThan(NATIVE_SCHEMA_BYTES)
  })

  it.skipIf(DSH === '0.1')('follow either plugin as it unloads and loads, in any order', async () => {
    const [parent, childless] = [await host.createSession(), await host.createSession()]
    await named(parent, 'scout')
    const formsOf = async (id: string) => {
      const tools = (await offeredTo(id)).filter(tool => tool.name === 'delete_subagent')
      return tools.flatMap(tool => ['names', 'subagent_id'].filter(form => form in tool.parameters.properties))
    }
    const [byName, byId] = ['subagent-child-tools', 'subagent-delete']
    const steps = [
      [byName, false, ['subagent_id'], ['subagent_id']],
      [byId, false, [], []],
      [byName, true, ['names'], []],
      [byId, true, ['names'], []],
      [byId, false, ['names'], []],
      [byName, false, [], []],
      [byId, true, ['subagent_id'], ['subagent_id']],
      [byName, true, ['names'], []],
    ] as const

    for (const [row, loaded, ...forms] of steps) {
      await host.setLoaded(row, loaded)
      expect([row, loaded, await formsOf(parent), await formsOf(childless)]).toEqual([row, loaded, ...forms])
    }
    expect(host.dsh.output).not.toContain('dsh-subagent-suite:')
  })
})

describe('with templates of the user’s', () => {
  const template = (id: string, more = {}) => ({ id, name: id, description: `The ${id} template.`, ...more })
  const templates = [
    template('careful', { toolFilter: { deny: ['delete_subagent', 'release_subagent'] } }),
    template('wordy', { persona: 'Be brief. '.repeat(50) }),
  ]
  useSettings({ 'subagent-templates': { templates } })

  it('a delete by name erases the cards and the persona, whose files are named by a hash of the id', async () => {
    const parent = await host.createSession()
    const child = await named(parent, 'scout', { template: 'wordy' })
    const hashed = hash('sha256', child)
    expect((await tracesOf(host, hashed)).toSorted()).toEqual([
      `storages/subagent_cards/${hashed}.jsonl`,
      `storages/subagent_personas/${hashed}`,
    ])

    await resultOf(parent, 'delete_subagent', { names: ['scout'], permanent: true })
    await expectNoTraceOf(child, hashed)
  })

  it.skipIf(DSH === '0.1')('the tools obey a template’s tool filter', async () => {
    const child = await named(await host.createSession(), 'lead', { template: 'careful' })
    const worker = await native(child, 'worker')

    expect(await lentTo(child)).toEqual(['list_subagents'])
    expect(await resultOf(child, 'delete_subagent', { subagent_id: worker })).toMatch(/^Error/)
    expect(await hasLog(worker)).toBe(true)
  })
})

it('lists named children, then DSH’s own, and filters only those', async () => {
  const parent = await host.createSession()
  const worker = await native(parent, 'worker')
  await named(parent, 'scout')

  const [first, second] = (await resultOf(parent, 'list_subagents')).split('\n')
  expect(first).toMatch(/^"scout": idle/)
  expect(JSON.parse(second)).toMatchObject([{ id: worker, label: 'worker', mode: ONE_SHOT }])
  expect(await resultOf(parent, 'list_subagents', { activity: 'running' })).toBe(first)
})

it('gives a program in code mode one array, and the result of either form of delete', async () => {
  const parent = await host.createSession({ preset: CODE_PRESET })
  const worker = await native(parent, 'worker')
  const code = `
    await tools.subagent({ name: 'scout', template: 'general', prompt: 'Work.', run_in_background: false })
    const rows = await tools.list_subagents({})
    const byName = await tools.delete_subagent({ names: [rows[0].name], permanent: true })
    const byId = await tools.delete_subagent({ subagent_id: rows[1].id })
    return [rows.length, ...byName.deleted, ...byId.deleted].join()`

  expect(await resultOf(parent, 'run_code', { code, description: 'Clean up' })).toContain(`2,scout,${worker}`)
})

describe('delete_subagent', () => {
  it('archives by name, erases by name with permanent, and erases by id', async () => {
    const parent = await host.createSession()
    const [archived, erased] = [await named(parent, 'archived'), await named(parent, 'erased')]
    const worker = await native(parent, 'worker')

    expect(await resultOf(parent, 'delete_subagent', { names: ['archived'] })).toBe('Deleted: "archived".')
    expect(await resultOf(parent, 'delete_subagent', { names: ['erased'], permanent: true })).toBe('Erased: "erased".')
    expect(JSON.parse(await resultOf(parent, 'delete_subagent', { subagent_id: worker })).deleted).toEqual([worker])

    expect(await hasLog(archived)).toBe(true)
    expect(await host.inside(ctx => ctx.get('workspaceRegistry').archivedSessionIds)).toContain(archived)
    await expectNoTraceOf(erased, worker)
    expect(await resultOf(parent, 'list_subagents')).toBe('(no subagents)')
    expect(await named(parent, 'erased')).not.toBe(erased)
  })

  it('refuses a call that mixes the forms or has neither, but not one with an empty argument', async () => {
    const parent = await host.createSession()
    const [scout, worker] = [await named(parent, 'scout'), await native(parent, 'worker')]
    const refusals = [
      [{ names: ['scout'], subagent_id: worker }, 'not both'],
      [{ subagent_id: worker, permanent: false }, 'always permanent'],
      [{ recursive: true }, 'Give names, or'],
      [{ subagent_id: scout }, 'invalid-session-id'],
      [{ names: [worker], permanent: true }, 'no subagent named'],
    ] as const

    for (const [args, reason] of refusals) expect(await resultOf(parent, 'delete_subagent', args)).toContain(reason)
    expect(await resultOf(parent, 'list_subagents')).toMatch(new RegExp(`"scout".*\\n.*${worker}`))

    expect(await resultOf(parent, 'delete_subagent', { names: [], subagent_id: worker })).toContain('"deleted":true')
    expect(await resultOf(parent, 'delete_subagent', { names: ['scout'], subagent_id: '' })).toBe('Deleted: "scout".')
  })

  it('erases a working tree of both kinds with its waiting mail, and only with recursive', async () => {
    const parent = await host.createSession()
    const lead = await host.spawn(parent, 'lead', play({ calls: [delegate('scout', play(NEVER))] }, NEVER))
    const scout = await host.childId(lead, 'scout')
    await host.model.waitFor(request => request.sessionId === scout)
    const worker = await startNative(host, { parentId: lead, label: play(NEVER) })
    await host.model.waitFor(request => request.sessionId === worker)
    await resultOf(parent, 'message_subagent', { name: 'lead', message: 'One more thing.' })
    const printed = host.dsh.output

    const args = { names: ['*'], permanent: true }
    expect(await resultOf(parent, 'delete_subagent', args)).toContain('has-descendants: "lead" has 1')
    expect(await resultOf(parent, 'list_subagents')).toContain('"lead": working')
    expect(await resultOf(parent, 'delete_subagent', { ...args, recursive: true })).toBe(
      'Erased: "lead".\nTheir descendants, deleted too: "scout".',
    )

    await logs(host)
    await expectNoTraceOf(lead, scout, worker)
    expect(await host.inside(ctx => ctx.get('subagentDelivery').inspect())).toEqual([])
    expect(host.dsh.output).toBe(printed)
  })

  it("erases a child's long tool results, and not its parent's", async () => {
    const parent = await host.createSession()
    const child = await named(parent, 'reader')
    const save = async (ctx, sessionId) => {
      const source = { kind: 'tool', toolName: 'bash', callId: 'c', label: 'result' }
      const text = { owner: { sessionId }, source, suggestedName: 'bash.txt', content: 'Secret' }
      return (await ctx.get('spillStore').saveText(text)).locator
    }
    const files = [await host.inside(save, child), await host.inside(save, parent)]
    expect(files.map(existsSync)).toEqual([true, true])
    await resultOf(parent, 'delete_subagent', { names: ['reader'], permanent: true })
    expect(files.map(existsSync)).toEqual([false, true])
  })

  it('keeps and names the named descendants of a child erased without recursive', async () => {
    const parent = await host.createSession()
    const lead = await named(parent, 'lead')
    const scout = await named(lead, 'scout')

    expect(await resultOf(parent, 'delete_subagent', { names: ['lead'], permanent: true })).toBe(
      'Erased: "lead".\nTheir descendants, kept because recursive was not set: "scout".',
    )
    expect([await hasLog(lead), await hasLog(scout)]).toEqual([false, true])
  })

  it('finishes erasing a named tree when a call that was killed is repeated', async () => {
    const parent = await host.createSession()
    const lead = await named(parent, 'lead')
    const scout = await named(lead, 'scout')
    const args = { names: ['lead'], permanent: true, recursive: true }
    await host.settle()
    await dieAfterRemoving(host, 1)

    await host.prompt(parent, play({ calls: [use('delete_subagent', args)] }))
    await host.dsh.exited
    await host.restart()
    await host.say(parent, 'What happened?')

    expect(await resultOf(parent, 'delete_subagent', args)).toContain('Erased: "lead".')
    await expectNoTraceOf(lead, scout)
  })

  it('takes an erased child off an open page', async () => {
    const parent = await host.createSession()
    const scout = await named(parent, 'scout to erase')
    await using tab = await pages.show(scout)
    const { page, errors } = tab
    const row = page.getByRole('treeitem').filter({ hasText: 'scout to erase' }).last()
    await row.waitFor()

    await resultOf(parent, 'delete_subagent', { names: ['scout to erase'], permanent: true })

    await row.waitFor({ state: 'detached' })
    expect(errors).toEqual([])
  })
})
