// What cannot be read takes rights away, and the user is told.
import { existsSync, globSync } from 'node:fs'
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import {
  delegate,
  DSH,
  launch,
  logIn,
  occurrences,
  play,
  type Stage,
  startStage,
  use,
  webApi,
  writeFiles,
} from '../rig/index.ts'
import { template } from './core-support.ts'

const route = { provider: 'deepseek-official', model: 'deepseek-v4-pro' }
const withMistakes = [
  template('general'),
  template('wrong', { permission: 'readonly' }),
  template('misspelt', { persnoa: 'x' }),
  template('good-pool', { pool: 'good' }),
  template('bad-pool', { pool: 'bad' }),
]
const pools = { good: { routes: [route] }, bad: { routes: [route], cooldownSeconds: 'long' } }

const templates = [
  ...withMistakes,
  template('reader', { toolFilter: { allow: ['read'] } }),
  template('wordy', { persona: 'Change nothing. '.repeat(100) }),
]

let host: Stage
beforeAll(async () => {
  host = await startStage({
    config: { 'subagent-templates': { templates, colour: 'red' }, 'subagent-route-pools': { pools } },
    files: { 'project/.claude/agents/wrong.md': '---\nname: wrong\ndescription: Writes.\n---\nWrite.' },
  })
})
afterAll(() => host[Symbol.asyncDispose]())

const stored = name => join(host.home, 'storages', name)
const writes = file => play({ calls: [use('write', { file_path: file, content: 'x' })] })
const exists = file => existsSync(join(host.project, file))
const problems = () =>
  host.inside(async ctx =>
    (await ctx.subagentTemplates.catalogue()).problems.map(p => `${p.location}: ${p.message}`).join('\n'),
  )
const resultOf = async (id, call) => (await host.act(id, call)).results[0]

async function cut(path, length = text => text.length / 2) {
  const text = await readFile(path, 'utf8')
  await writeFile(path, text.slice(0, length(text)))
  return text.slice(0, length(text))
}

/** Ends DSH once the table holds the record of this child, and the journal is empty. */
async function shutDownAfter(childId) {
  await host.settle()
  const table = () => readFile(stored('subagent_templates.json'), 'utf8').catch(() => '')
  await expect.poll(table, { timeout: 60_000 }).toContain(childId)
  await expect.poll(() => readFile(stored('subagent_journal.jsonl'), 'utf8'), { timeout: 60_000 }).toBe('')
  await host.dsh.end('SIGTERM')
}

describe('stored files', () => {
  let top, whole, wordy, reader, writer

  it('that were all cut short are set aside, and what they lost is rebuilt with fewer rights', async () => {
    top = await host.createSession()
    whole = await host.spawn(top, 'whole', play('first answer'))
    wordy = await host.spawn(top, 'wordy', 'rest', { template: 'wordy' })
    reader = await host.spawn(top, 'reader', play('second answer'), { template: 'reader' })
    writer = await host.spawn(top, 'writer', play('third answer'), { run_in_background: false })
    await host.spawn(top, 'deleted', 'rest')
    await host.settle()
    await host.act(top, use('delete_subagent', { names: ['deleted'] }))
    await shutDownAfter(writer)

    const left = await cut(stored('subagent_templates.json'), text => text.indexOf(`"${reader}"`) + 100)
    const others = ['journal', 'spend', 'stops', 'delivery', 'removal'].map(name => `subagent_${name}.json`)
    others.push('subagent_journal.jsonl')
    for (const name of others) await writeFile(stored(name), '{\n  "unit": {')
    await writeFile(stored('subagent_journal.json'), '')
    for (const path of globSync(stored('subagent_{personas,cards}/*'))) await cut(path)
    await host.restart()

    for (const name of ['subagent_templates.json', ...others]) {
      expect(await problems()).toContain(
        `${name}: It was damaged, and is now ${globSync(stored(`${name}.damaged-*`))[0]}`,
      )
      expect(host.dsh.output).toContain(`${name}: It was damaged`)
    }
    expect(await readFile(globSync(stored('subagent_templates.json.damaged-*'))[0], 'utf8')).toBe(left)
    expect(await problems()).toContain('Records rebuilt from the session logs: 2.')
    expect(await host.inside((ctx, id) => ctx.subagentTemplates.isStopped(id), top)).toBe(true)

    const list = await resultOf(top, use('list_subagents'))
    expect(list.match(/^"\w+"/gm)).toEqual(['"whole"', '"wordy"', '"reader"', '"writer"'])
    expect(list).toContain('template reader')
    for (const id of [whole, wordy, reader, writer]) await host.say(id, writes(id))
    expect([whole, wordy, reader, writer].filter(exists)).toEqual([whole])
    expect(host.requestsOf(reader).at(-1).toolNames).toEqual(host.requestsOf(reader)[0].toolNames)
    expect(await problems()).toMatch(/subagent "wordy": It was made read-only, because its persona cannot be read/)
    for (const answer of ['first', 'second', 'third']) expect(occurrences(host.seenBy(top), `${answer} answer`)).toBe(1)

    await host.act(top, use('message_subagent', { name: 'reader', message: play('still here') }))
    await host.settle()
    expect(host.seenBy(top)).toContain('still here')
    await host.setPermission(writer, 'workspace-write')
    await host.say(writer, writes(writer))
    expect(exists(writer)).toBe(true)
  })

  it('that are missing are rebuilt too', async () => {
    await shutDownAfter(writer)
    for (const name of ['templates.json', 'personas', 'cards'])
      await rm(stored(`subagent_${name}`), { recursive: true })
    await host.restart()

    expect(await problems()).toContain('Records rebuilt from the session logs: 4.')
    expect(await resultOf(top, use('list_subagents'))).toContain('"whole"')
    await host.say(whole, writes('after-missing'))
    expect(exists('after-missing')).toBe(false)
  })
})

describe('a mistake in the settings', () => {
  it('costs only its template or pool', async () => {
    const calls = withMistakes.map(({ id }) => delegate(id, 'rest', { template: id }))
    const { results } = await host.act(await host.createSession(), ...calls, use('list_subagent_templates'))

    expect(results.slice(0, -1)).toEqual([
      expect.stringContaining('Started subagent'),
      expect.stringMatching(/cannot be used: \$\.templates\[1\]\.permission/),
      expect.stringContaining('"persnoa" is not a known key'),
      expect.stringContaining('Started subagent'),
      expect.stringContaining('There is no route pool "bad"'),
    ])
    for (const text of [await problems(), host.dsh.output, results.at(-1)])
      for (const path of ['$.colour', '$.templates[1].permission', '$.pools.bad.cooldownSeconds'])
        expect(text).toContain(path)
  })

  it('is refused in an edit, and leaves the list when it is corrected', async () => {
    await expect(host.configure('subagent-templates', { maxDepth: 'deep' })).rejects.toThrow('$.maxDepth')
    await host.configure('subagent-templates', { templates: withMistakes.with(1, template('wrong')) })
    await expect.poll(problems).not.toContain('$.templates[1]')
  })

  it.runIf(DSH === '0.1')('leaves the rest of its section of settings.yaml in force', async () => {
    const section = { templates: withMistakes, toolName: 'hire' }
    await host.dsh.end('SIGTERM')
    await writeFiles(host.home, { 'settings.yaml': JSON.stringify({ 'subagent-templates': section }) })
    await host.restart('SIGTERM', { config: {} })
    const call = use('hire', { name: 'a', template: 'wrong', prompt: 'rest' })
    expect(await resultOf(await host.createSession(), call)).toContain('$.templates[1].permission')
    await host.resetSettings('subagent-templates')
  })
})

describe('stored files out of reach', () => {
  let top

  it('that a second web app finds in use are left alone, and it says so', async () => {
    top = await host.createSession()
    const child = await host.spawn(top, 'first-app', 'rest')
    const args = ['--profile', 'web', '--port', '0', '--no-open']
    const second = launch(args, { home: host.home, cwd: host.project, modelUrl: host.model.url })
    try {
      const login = await logIn(DSH, (await second.printed(/(?<=dsh web: )http\S+(?=\s)/))[0])
      const api = webApi(() => login, host.project)
      const parent = await api.createSession()
      await api.prompt(parent, play({ calls: [delegate('second-app', 'rest')] }))
      const { results } = await host.model.waitFor(r => r.sessionId === parent && r.results.length > 0)

      const cause = `another DSH (process ${host.dsh.pid}) keeps the subagents of this home`
      expect(results[0]).toContain(cause)
      expect(second.output).toContain(cause)
    } finally {
      await second.end('SIGTERM')
    }
    expect(existsSync(stored('subagent_owner.lock'))).toBe(true)
    await shutDownAfter(child)
    expect(existsSync(stored('subagent_owner.lock'))).toBe(false)
  })

  it('that cannot be opened are left alone, and no child starts or writes', async () => {
    const text = await readFile(stored('subagent_templates.json'), 'utf8')
    const child = Object.entries(JSON.parse(text).tables.children).find(([, row]) => row.name === 'first-app')[0]
    const fromTheFuture = text.replace('"version": 1', '"version": 2')
    await writeFile(stored('subagent_templates.json'), fromTheFuture)
    await host.restart()

    expect(await resultOf(top, delegate('new', 'rest'))).toMatch(/No subagent can start.*stored version 2/)
    await host.say(child, writes('no-record'))
    expect(exists('no-record')).toBe(false)
    expect(host.seenBy(child)).toContain('it has no record of its template')
    await host.dsh.end('SIGTERM')
    expect(await readFile(stored('subagent_templates.json'), 'utf8')).toBe(fromTheFuture)
    await writeFile(stored('subagent_templates.json'), text)
  })
})

it('lets no child start while a limit in the settings has a mistake', async () => {
  await host.restart('SIGTERM', { config: { 'subagent-templates': { maxTreeTokens: '2M' } } })
  const parent = await host.createSession()
  expect(await resultOf(parent, delegate('a', 'rest'))).toMatch(/No subagent can start.*\$\.maxTreeTokens/)
  await host.configure('subagent-templates', { maxTreeTokens: 2_000_000 })
  expect(await resultOf(parent, delegate('a', 'rest'))).toContain('Started subagent')
})

it('takes over the changes that an earlier release left in its journal, and keeps them through a kill', async () => {
  const parent = await host.createSession()
  const [kept, gone] = [await host.spawn(parent, 'kept', 'rest'), await host.spawn(parent, 'gone', 'rest')]
  await shutDownAfter(gone)
  const table = JSON.parse(await readFile(stored('subagent_templates.json'), 'utf8'))
  const changes = { [kept]: { ...table.tables.children[kept], name: 'renamed' }, [gone]: null }
  const old = { unit: { name: 'subagent_journal', version: 1 }, global: null, tables: { journal: { changes } } }
  await writeFile(stored('subagent_journal.json'), JSON.stringify(old))
  await rm(stored('subagent_journal.jsonl'))
  const names = () => host.inside((ctx, id) => ctx.subagentChildren.childrenOf(id).map(({ name }) => name), parent)

  await host.restart()
  expect(await names()).toEqual(['renamed'])
  expect(await readFile(stored('subagent_journal.json'), 'utf8')).not.toContain(kept)
  await host.restart('SIGKILL')
  expect(await names()).toEqual(['renamed'])
})

it('says that a child is deleted, and closes it, although the journal cannot be written', async () => {
  const parent = await host.createSession()
  const child = await host.spawn(parent, 'doomed', play({ after: 'never' }))
  const journal = stored('subagent_journal.jsonl')
  await expect.poll(() => readFile(journal, 'utf8'), { timeout: 60_000 }).not.toContain(child)
  await rename(journal, `${journal}.away`)
  await mkdir(join(journal, 'in-the-way'), { recursive: true })
  const { results } = await host.act(parent, use('delete_subagent', { names: ['doomed'] }), use('list_subagents'))

  expect(results[0]).toMatch(/^Deleted: "doomed"\.\n.*its record is still on disk/)
  expect(results[1]).toBe('(no subagents)')
  expect(await host.inside((ctx, id) => ctx.agents.get(id) === undefined, child)).toBe(true)
})
