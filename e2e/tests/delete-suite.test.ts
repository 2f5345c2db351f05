import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { startBrowser } from '../rig/browser.ts'
import { CODE_PRESET, DSH } from '../rig/dsh.ts'
import { ONE_SHOT, startNative, tracesOf, untilClosed } from '../rig/native.ts'
import { delegate, play, type Stage, startStage, use } from '../rig/index.ts'
import { dieAfterRemoving, logs, untilIdle } from './delete-support.ts'

const BY_ID = ['delete_subagent', 'list_subagents', 'release_subagent']
const BY_NAME = ['delete_subagent', 'list_subagents', 'interrupt_subagent', 'message_subagent', 'wait_subagents']
/** What DSH's five delegation tools take of every request. */
const NATIVE_SCHEMA_BYTES = DSH === '0.1' ? 5807 : 4149
const NEVER = { after: 'a cue that is never given' }

let stage: Stage
beforeAll(async () => {
  const template = (id: string, more = {}) => ({ id, name: id, description: `The ${id} template.`, ...more })
  const templates = [
    template('careful', { toolFilter: { deny: ['delete_subagent', 'release_subagent'] } }),
    template('wordy', { persona: 'Be brief. '.repeat(50) }),
  ]
  stage = await startStage({ config: { 'subagent-templates': { templates: [template('general'), ...templates] } } })
})
afterAll(() => stage[Symbol.asyncDispose]())

async function resultOf(sessionId: string, tool: string, args: object = {}) {
  await untilIdle(stage, sessionId)
  const [result] = (await stage.act(sessionId, use(tool, args))).results
  await untilIdle(stage, sessionId)
  return result
}

/** The tools in the first request that a new prompt causes. */
async function offeredTo(sessionId: string) {
  const prompt = `Prompt ${stage.model.requests.length}.`
  await stage.prompt(sessionId, prompt)
  const { tools } = await stage.model.waitFor(request => request.sessionId === sessionId && request.says(prompt))
  await untilIdle(stage, sessionId)
  return tools.filter(tool => tool.name.includes('subagent'))
}

const lentTo = async (sessionId: string) =>
  (await offeredTo(sessionId))
    .map(tool => tool.name)
    .filter(name => [...BY_ID, ...BY_NAME].includes(name))
    .toSorted()

async function named(parentId: string, name: string, more?: object) {
  const id = await stage.spawn(parentId, name, 'Work.', more)
  await stage.model.waitFor(request => request.sessionId === parentId && request.says(`subagent "${name}"`))
  await untilIdle(stage, parentId)
  return id
}

async function native(parentId: string, label: string) {
  await stage.open(parentId)
  const id = await startNative(stage, { parentId, label, mode: 'one-shot' })
  await untilClosed(stage, id)
  return id
}

const hasLog = async (id: string) => Object.keys(await logs(stage)).some(path => path.includes(id))

/** A named child's record leaves its file a moment after the call returns. */
const expectNoTraceOf = (...ids: string[]) =>
  expect.poll(() => tracesOf(stage, ...ids), { timeout: 60_000 }).toEqual([])

describe('a delete by name', () => {
  it('erases every archived child that had the name, with its descendants, and no other session’s', async () => {
    const [parent, stranger] = [await stage.createSession(), await stage.createSession()]
    const first = await named(parent, 'scout')
    const leaves = [await named(first, 'archived'), await named(first, 'alive')]
    await stage.settle()
    await resultOf(first, 'delete_subagent', { names: ['archived'] })
    await stage.settle()
    await resultOf(parent, 'delete_subagent', { names: ['scout'] })
    const [second, foreign] = [await stage.spawn(parent, 'scout', 'Work.'), await named(stranger, 'scout')]
    await stage.settle()
    for (const id of [parent, stranger]) await resultOf(id, 'delete_subagent', { names: ['scout'] })

    const result = await resultOf(parent, 'delete_subagent', { names: ['Scout'], permanent: true, recursive: true })
    expect(result).toMatch(/^Erased: "Scout"/)
    await expectNoTraceOf(first, second, ...leaves)
    expect(await hasLog(foreign)).toBe(true)
    expect(await resultOf(parent, 'delete_subagent', { names: ['scout'], permanent: true })).toContain(
      'no subagent named',
    )
  })

  it('erases the cards and the persona, whose files are named by a hash of the id', async () => {
    const parent = await stage.createSession()
    const child = await named(parent, 'scout', { template: 'wordy' })
    const hashed = hash('sha256', child)
    expect((await tracesOf(stage, hashed)).toSorted()).toEqual([
      `storages/subagent_cards/${hashed}.jsonl`,
      `storages/subagent_personas/${hashed}`,
    ])

    await resultOf(parent, 'delete_subagent', { names: ['scout'], permanent: true })
    await expectNoTraceOf(child, hashed)
  })

  it('agrees with the list about the children of a workflow', async () => {
    const parent = await stage.createSession()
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
  it.skipIf(DSH === '0.1')(
    'come with the first child of either kind, one of each name, and are there after a restart',
    async () => {
      const [childless, ofNamed, ofNative] = await Promise.all([1, 2, 3].map(() => stage.createSession()))
      for (const id of [childless, ofNamed, ofNative]) expect(await lentTo(id)).toEqual([])
      await named(ofNamed, 'scout')
      await native(ofNative, 'worker')

      for (const restart of [false, true]) {
        if (restart) await stage.restart()
        expect(await lentTo(ofNative)).toEqual(BY_ID)
        expect(await lentTo(ofNamed)).toEqual(BY_NAME.toSorted())
        expect(await lentTo(childless)).toEqual([])
      }
    },
  )

  it('cost less, all together, than DSH’s own delegation tools', async () => {
    await using plain = await startStage()
    const parent = await plain.createSession()
    const child = await plain.spawn(parent, 'lead', play({ calls: [delegate('scout', 'Work.')] }))
    const { tools } = await plain.model.waitFor(request => request.sessionId === child && request.results.length > 0)
    const ours = tools.filter(tool => /subagent|ask_parent/.test(tool.name))

    expect(ours.map(tool => tool.name)).toEqual(expect.arrayContaining([...BY_NAME, 'subagent']))
    expect(Buffer.byteLength(JSON.stringify(ours))).toBeLessThan(NATIVE_SCHEMA_BYTES)
  })

  it.skipIf(DSH === '0.1')('obey a template’s tool filter', async () => {
    const child = await named(await stage.createSession(), 'lead', { template: 'careful' })
    const worker = await native(child, 'worker')

    expect(await lentTo(child)).toEqual(['list_subagents'])
    expect(await resultOf(child, 'delete_subagent', { subagent_id: worker })).toMatch(/^Error/)
    expect(await hasLog(worker)).toBe(true)
  })

  it.skipIf(DSH === '0.1')('follow either plugin as it unloads and loads, in any order', async () => {
    const [parent, childless] = [await stage.createSession(), await stage.createSession()]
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
      await stage.setLoaded(row, loaded)
      expect([row, loaded, await formsOf(parent), await formsOf(childless)]).toEqual([row, loaded, ...forms])
    }
    expect(stage.dsh.output).not.toContain('dsh-subagent-suite:')
  })
})

it('lists named children, then DSH’s own, and filters only those', async () => {
  const parent = await stage.createSession()
  const worker = await native(parent, 'worker')
  await named(parent, 'scout')

  const [first, second] = (await resultOf(parent, 'list_subagents')).split('\n')
  expect(first).toMatch(/^"scout": idle/)
  expect(JSON.parse(second)).toMatchObject([{ id: worker, label: 'worker', mode: ONE_SHOT }])
  expect(await resultOf(parent, 'list_subagents', { activity: 'running' })).toBe(first)
})

it('gives a program in code mode one array, and the result of either form of delete', async () => {
  const parent = await stage.createSession({ preset: CODE_PRESET })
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
    const parent = await stage.createSession()
    const [archived, erased] = [await named(parent, 'archived'), await named(parent, 'erased')]
    const worker = await native(parent, 'worker')

    expect(await resultOf(parent, 'delete_subagent', { names: ['archived'] })).toBe('Deleted: "archived".')
    expect(await resultOf(parent, 'delete_subagent', { names: ['erased'], permanent: true })).toBe('Erased: "erased".')
    expect(JSON.parse(await resultOf(parent, 'delete_subagent', { subagent_id: worker })).deleted).toEqual([worker])

    expect(await hasLog(archived)).toBe(true)
    expect(await stage.inside(ctx => ctx.get('workspaceRegistry').archivedSessionIds)).toContain(archived)
    await expectNoTraceOf(erased, worker)
    expect(await resultOf(parent, 'list_subagents')).toBe('(no subagents)')
    expect(await named(parent, 'erased')).not.toBe(erased)
  })

  it('refuses a call that mixes the forms or has neither, but not one with an empty argument', async () => {
    const parent = await stage.createSession()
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
    const parent = await stage.createSession()
    const lead = await stage.spawn(parent, 'lead', play({ calls: [delegate('scout', play(NEVER))] }, NEVER))
    const scout = await stage.childId(lead, 'scout')
    await stage.model.waitFor(request => request.sessionId === scout)
    const worker = await startNative(stage, { parentId: lead, label: play(NEVER) })
    await stage.model.waitFor(request => request.sessionId === worker)
    await resultOf(parent, 'message_subagent', { name: 'lead', message: 'One more thing.' })
    const printed = stage.dsh.output

    const args = { names: ['*'], permanent: true }
    expect(await resultOf(parent, 'delete_subagent', args)).toContain('has-descendants: "lead" has 1')
    expect(await resultOf(parent, 'list_subagents')).toContain('"lead": working')
    expect(await resultOf(parent, 'delete_subagent', { ...args, recursive: true })).toBe(
      'Erased: "lead".\nTheir descendants, deleted too: "scout".',
    )

    await logs(stage)
    await expectNoTraceOf(lead, scout, worker)
    expect(await stage.inside(ctx => ctx.get('subagentDelivery').inspect())).toEqual([])
    expect(stage.dsh.output).toBe(printed)
  })

  it("erases a child's long tool results, and not its parent's", async () => {
    const parent = await stage.createSession()
    const child = await named(parent, 'reader')
    const save = async (ctx, sessionId) => {
      const source = { kind: 'tool', toolName: 'bash', callId: 'c', label: 'result' }
      const text = { owner: { sessionId }, source, suggestedName: 'bash.txt', content: 'Secret' }
      return (await ctx.get('spillStore').saveText(text)).locator
    }
    const files = [await stage.inside(save, child), await stage.inside(save, parent)]
    expect(files.map(existsSync)).toEqual([true, true])
    await resultOf(parent, 'delete_subagent', { names: ['reader'], permanent: true })
    expect(files.map(existsSync)).toEqual([false, true])
  })

  it('keeps and names the named descendants of a child erased without recursive', async () => {
    const parent = await stage.createSession()
    const lead = await named(parent, 'lead')
    const scout = await named(lead, 'scout')

    expect(await resultOf(parent, 'delete_subagent', { names: ['lead'], permanent: true })).toBe(
      'Erased: "lead".\nTheir descendants, kept because recursive was not set: "scout".',
    )
    expect([await hasLog(lead), await hasLog(scout)]).toEqual([false, true])
  })

  it('finishes erasing a named tree when a call that was killed is repeated', async () => {
    const parent = await stage.createSession()
    const lead = await named(parent, 'lead')
    const scout = await named(lead, 'scout')
    const args = { names: ['lead'], permanent: true, recursive: true }
    await stage.settle()
    await dieAfterRemoving(stage, 1)

    await stage.prompt(parent, play({ calls: [use('delete_subagent', args)] }))
    await stage.dsh.exited
    await stage.restart()
    await stage.say(parent, 'What happened?')

    expect(await resultOf(parent, 'delete_subagent', args)).toContain('Erased: "lead".')
    await expectNoTraceOf(lead, scout)
  })

  it('takes an erased child off an open page', async () => {
    const parent = await stage.createSession()
    const scout = await named(parent, 'scout to erase')
    await using browser = await startBrowser()
    const { page, errors } = await browser.open(stage, { sessionId: scout })
    const row = page.getByRole('treeitem').filter({ hasText: 'scout to erase' }).last()
    await row.waitFor()

    await resultOf(parent, 'delete_subagent', { names: ['scout to erase'], permanent: true })

    await row.waitFor({ state: 'detached' })
    expect(errors).toEqual([])
  })
})
