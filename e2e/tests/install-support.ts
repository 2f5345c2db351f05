// What it means for each package to be installed, and to do its job.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { rowsOf } from '../../tools/build/rows.ts'
import { installablePackages } from '../../tools/packages.ts'
import { delegate, type Host, play, type Stage, use, writeFiles } from '../rig/index.ts'
import { post, startNative, tracesOf, untilClosed } from '../rig/native.ts'
import { Pages } from '../rig/pages.ts'
import { needsApproval } from '../rig/panel.ts'
import { answer } from './approvals-support.ts'

const packages = installablePackages()

export const PLUGINS = packages.map(({ folder }) => folder).filter(folder => folder !== 'suite')

export const nameOf = (folder: string) => packages.find(each => each.folder === folder).name

function rowsIn(folder: string) {
  const { path } = packages.find(each => each.folder === folder)
  return rowsOf(folder, JSON.parse(readFileSync(join(path, 'package.json'), 'utf8')))
}

/** The roles that these packages bring, each once. */
export const rolesIn = (...folders: string[]) =>
  [...new Set(folders.flatMap(rowsIn).map(({ role }) => role))].toSorted()

/** The ids of our rows that run, and the rows whose browser bundle the page is told to load. */
export const running = (host: Host) =>
  host.inside(ctx => {
    const isOurs = name => name.includes('dsh-subagent-suite')
    const rows = [...ctx.get('loader').entries()].filter(({ options, fiber }) => isOurs(options.name) && fiber?.uid)
    const bundles = ctx.get('clientModules').graph().entries
    return { rows: rows.map(({ options }) => options.id), bundles: bundles.map(({ id }) => id).filter(isOurs) }
  })

/** One row runs for each role, and they have given no warning but these. */
export async function expectOneOfEach(host: Host, roles: string[], warnings: string[] = []) {
  const { rows }: { rows: string[] } = await running(host)
  expect(rows.map(id => id.replace(/^.*\./, '')).toSorted()).toEqual(roles)
  const printed = host.dsh.output.match(/dsh-subagent-suite:.*/g) ?? []
  expect(printed).toEqual(warnings.map(text => expect.stringContaining(text)))
}

export const configure = (host: Host, ns: string, patch: object) => host.configure(ns, patch)

/** The request that brings a session this text, other than in the prompt that staged it. */
export const hears = (stage: Stage, sessionId: string, text: string) =>
  stage.model.waitFor(
    request =>
      request.sessionId === sessionId &&
      request.inputs.some(input => input.includes(text) && !input.startsWith('@play')),
  )

/** Each takes a new session, and shows the one thing that its package is for. */
const JOBS: Record<string, (stage: Stage, sessionId: string, pages: Pages) => Promise<void>> = {
  async 'mapping-store'(stage) {
    const record = { id: 'kept-child', parentSessionId: 'parent', name: 'n', templateId: 't', createdAt: 1, cwd: '/' }
    await stage.inside((ctx, it) => ctx.get('subagentChildren').add(it), record)
    expect(await tracesOf(stage, record.id)).not.toEqual([])
    await stage.inside((ctx, id) => ctx.get('subagentChildren').remove(id), record.id)
  },

  async 'delivery-channel'(stage, to) {
    const message = { to, from: { sessionId: 'elsewhere', name: 'courier' }, text: 'a letter' }
    await stage.inside((ctx, it) => ctx.get('subagentDelivery').send(it), message)
    expect((await hears(stage, to, 'a letter')).transcript).toContain('"courier"')
  },

  async 'templates-core'(stage, parent) {
    const { results, toolNames } = await stage.act(
      parent,
      delegate('scout', play('found it'), { run_in_background: false }),
    )
    expect(results[0]).toContain('found it')
    expect(toolNames).toEqual([...new Set(toolNames)])
  },

  async 'child-tools'(stage, parent) {
    const child = await stage.spawn(parent, 'scout', 'wait here')
    await stage.settle()
    await stage.act(parent, use('message_subagent', { name: 'scout', message: 'one more thing' }))
    await hears(stage, child, 'one more thing')
  },

  async 'ask-parent'(stage, parent) {
    await stage.spawn(parent, 'scout', play({ calls: [use('ask_parent', { question: 'which branch?' })] }))
    await hears(stage, parent, 'subagent "scout" sent a message:')
  },

  async approvals(stage, sessionId, pages) {
    const child = await stage.spawn(sessionId, 'asker', play({ calls: [needsApproval()] }))
    await using tab = await pages.show(sessionId)
    const { page, errors } = tab
    await answer(page.getByRole('region', { name: 'Waiting for you' }), 'Reject')
    await stage.model.waitFor(request => request.sessionId === child && request.results.length > 0)
    expect(errors).toEqual([])
  },

  async notifications(stage, topId) {
    const { url, cookie } = stage.login
    const socket = new WebSocket(`${url.replace('http', 'ws')}/subagent-notifications/news`, { headers: { cookie } })
    const news = []
    socket.addEventListener('message', ({ data }) => news.push(JSON.parse(data)))
    await once(socket, 'open')
    await stage.spawn(topId, 'quick', 'Go.')
    await expect.poll(() => news).toContainEqual({ kind: 'finished', topId })
    socket.close()
  },

  async 'delete-tools'(stage, parentSessionId) {
    const subagentId = await startNative(stage, { parentId: parentSessionId, label: 'native', mode: 'one-shot' })
    await untilClosed(stage, subagentId)
    expect((await post(stage, 'delete', { parentSessionId, subagentId })).body).toMatchObject({ deleted: [subagentId] })
    expect(await tracesOf(stage, subagentId)).toEqual([])
  },

  async 'agent-files'(stage) {
    const file = '---\nname: poet\ndescription: Writes verse\n---\nYou answer in rhyme.\n'
    await writeFiles(stage.project, { 'verse/.claude/agents/poet.md': file })
    const parent = await stage.createSession({ cwd: join(stage.project, 'verse') })
    const child = await stage.spawn(parent, 'poet', 'a sonnet', { template: 'poet' })
    expect(stage.requestsOf(child)[0].system).toContain('You answer in rhyme.')
  },

  async 'route-pools'(stage, parent) {
    const general = { id: 'general', name: 'General', description: 'Anything' }
    const routes = [{ provider: 'deepseek-official', model: 'pooled-model' }]
    await configure(stage, 'subagent-route-pools', { pools: { cheap: { routes } } })
    await configure(stage, 'subagent-templates', { templates: [general, { ...general, id: 'pooled', pool: 'cheap' }] })
    const child = await stage.spawn(parent, 'thrifty', 'count', { template: 'pooled' })
    expect(stage.requestsOf(child)[0].model).toBe('pooled-model')
  },

  async batches(stage, parent) {
    const { results } = await stage.act(
      parent,
      delegate('each', 'Do {{item}}.', { items: ['a', 'b'], run_in_background: false }),
    )
    expect(results[0]).toContain('2 of 2 answered')
  },

  async 'structured-results'(stage, parent) {
    const task = play({ calls: [use('submit_result', { value: 7 })] })
    const { results } = await stage.act(
      parent,
      delegate('typed', task, { schema: { type: 'integer' }, run_in_background: false }),
    )
    expect(results[0]).toContain('answered:\n7')
  },

  async receipts(stage, parent) {
    const { messages } = await stage.act(parent, delegate('priced', 'Go.', { run_in_background: false }))
    expect(JSON.stringify(messages)).toContain('1 step, 2 tokens, about $')
  },

  async fork(stage, parent) {
    await stage.say(parent, 'The password is swordfish.')
    const child = await stage.spawn(parent, 'copy', 'Repeat it.', { context: 'fork' })
    expect(stage.requestsOf(child)[0].transcript).toContain('swordfish')
  },

  async checks(stage, parent) {
    const { messages } = await stage.act(
      parent,
      delegate('tested', 'Go.', { check: 'exit 0', run_in_background: false }),
    )
    expect(JSON.stringify(messages)).toContain('Check passed')
  },

  async pipelines(stage, parent) {
    await stage.act(parent, delegate('second', 'Go on.', { after: ['first'] }), delegate('first', play('half done')))
    await hears(stage, await stage.childId(parent, 'second'), 'half done')
  },

  async 'delegate-command'(stage, parent) {
    await stage.command(parent, '/delegate general Count the files.')
    await hears(stage, parent, 'Count the files.')
  },

  async worktrees(stage) {
    const cwd = join(stage.project, 'repository')
    execFileSync('git', ['init', '-q', cwd])
    const parent = await stage.createSession({ cwd })
    const task = play({ calls: [use('write', { file_path: 'new.txt', content: 'new' })] }, 'written')
    await stage.act(parent, delegate('editor', task, { isolation: 'worktree', run_in_background: false }))
    await stage.act(parent, use('merge_subagent', { names: ['editor'] }))
    expect(readFileSync(join(cwd, 'new.txt'), 'utf8')).toBe('new')
  },

  async 'sidebar-panel'(stage, sessionId, pages) {
    await stage.spawn(sessionId, 'watched', 'look busy')
    await using tab = await pages.show(sessionId)
    const { page, errors } = tab
    // A second copy of the bundle would draw a second button, which this locator refuses.
    await page.getByRole('button', { name: /^Subagents/ }).click()
    await page.getByRole('region', { name: 'Subagents' }).getByText('watched').waitFor()
    expect(errors).toEqual([])
  },
}

export async function doJobs(stage: Stage, folders: string[]) {
  const pages = new Pages(() => stage)
  // An open page draws every change, so the jobs that need one come last.
  const needsPage = (folder: string) => Number(['approvals', 'sidebar-panel'].includes(folder))
  try {
    for (const folder of folders.toSorted((a, b) => needsPage(a) - needsPage(b)))
      await JOBS[folder](stage, await stage.createSession(), pages)
  } finally {
    await pages.close()
  }
  await stage.settle()
}

/** The tests of these packages run on a host that has nothing else, and check there that they work alone. */
export const TESTED_ALONE = ['agent-files', 'delete-tools', 'delivery-channel', 'route-pools', 'sidebar-panel']

export async function expectWorksAlone(stage: Stage, folder: string) {
  await doJobs(stage, [folder])
  await expectOneOfEach(stage, rolesIn(folder))
}
