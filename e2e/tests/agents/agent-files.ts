import { existsSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest'
import { CODE_PRESET, call, use, writeFiles } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { resultOf, scriptChildren } from '../scripted-children.ts'

const agentFile = (body: string, ...frontmatter: string[]) => ['---', ...frontmatter, '---', '', body, ''].join('\n')

const modelAliases = { opus: { provider: 'deepseek-official', model: 'large' } }

let projects = 0
useSettings({ 'subagent-agent-files': { modelAliases } })
beforeAll(async () => {
  await writeFiles(host.home, {
    '.claude/agents/mine.md': agentFile('You are the user-level agent.', 'description: Mine'),
  })
  return () => rm(join(host.home, '.claude/agents/mine.md'))
})
beforeEach(() => scriptChildren())

/** A session in a new project, whose `.claude/agents` holds these files. */
async function openProject(files: Record<string, string>, preset?: string) {
  const cwd = join(host.project, String(++projects))
  const agents = join(cwd, '.claude/agents')
  await mkdir(cwd)
  await writeFiles(agents, files)
  const id = await host.createSession({ cwd, preset })
  let children = 0
  return {
    id,
    cwd,
    agents,
    /** Delegates, and gives the child's requests. */
    async run(template: string) {
      const name = `child ${++children}`
      expect(await resultOf(id, template, name)).toContain('Done.')
      return host.requestsOf(await host.childId(id, name))
    },
    list: async (query?: string) => (await host.act(id, use('list_subagent_templates', { query }))).results.join(),
  }
}

describe('an agent file', () => {
  it('runs a child with its whole body as persona, however it was saved', async () => {
    const body = 'You review {{code}}.\n\n---\n\n## Rules\n\n- Quote `a: b` as it is.'
    const description = 'description: Use it for: reviews. <example>\nContext: a change\nuser: "look"\n</example>'
    const text = agentFile(body, 'name: net-4.8.review', description, 'tools: Grep')
    const project = await openProject({ 'team/other-name.md': `\uFEFF${text.trimEnd().replaceAll('\n', '\r\n')}` })

    const [request] = await project.run('net-4.8.review')

    expect(request.system).toContain(body)
    expect(request.toolNames).toEqual(['grep'])
    expect(await project.list()).toContain('Use it for: reviews. <example> Context: a change user: "look" </example>')
  })

  it('limits tools by a list, a map or an empty list', async () => {
    const project = await openProject({
      'list.md': agentFile('List.', 'tools:', '  - Glob', '  - Write'),
      'none.md': agentFile('None.', 'tools: []'),
      '../../.opencode/agent/map.md': agentFile('Map.', 'mode: subagent', 'tools:', '  bash: false'),
    })
    expect((await project.run('list'))[0].toolNames.sort()).toEqual(['glob', 'write'])
    expect((await project.run('none'))[0].toolNames).toEqual([])
    const [{ toolNames }] = await project.run('map')
    expect(toolNames).toContain('write')
    expect(toolNames).not.toContain('bash')
  })

  it('that is broken gives one problem and hides no other', async () => {
    const project = await openProject({
      'a-broken.md': agentFile('Broken.', 'tools: [Read'),
      'b-good.md': agentFile('Good.', 'description: Works'),
    })
    const lines = (await project.list()).split('\n')
    expect(lines).toContain('- b-good: Works')
    expect(lines.filter(line => line.includes('a-broken'))).toEqual([
      expect.stringContaining(`${join(project.agents, 'a-broken.md')}: Not loaded. "tools" on line 2`),
    ])
  })

  it("takes its model from modelAliases, or else its parent's, and an effort that the model has", async () => {
    const project = await openProject({
      'known.md': agentFile('Known.', 'model: opus', 'effort: max'),
      'foreign.md': agentFile('Foreign.', 'model: sonnet', 'effort: xhigh'),
    })
    expect((await project.run('known'))[0]).toMatchObject({ model: 'large', effort: 'max' })
    const [foreign] = await project.run('foreign')
    const { model, effort } = host.requestsOf(project.id)[0]
    expect(foreign).toMatchObject({ model, effort })
  })

  it('stops its child at maxTurns', async () => {
    scriptChildren(() => call('glob', { pattern: '*' }))
    const project = await openProject({ 'busy.md': agentFile('Busy.', 'maxTurns: 2') })
    expect(await resultOf(project.id, 'busy')).toContain('step limit')
    // The last request only asks for a report.
    const requests = host.requestsOf(await host.childId(project.id, 'busy'))
    expect(requests.map(({ toolNames }) => toolNames.length > 0)).toEqual([true, true, false])
  })
})

describe('an agent limited to reading', () => {
  const reader = agentFile('You read.', 'tools: Read, Grep, Glob', 'permissionMode: bypassPermissions')

  it.each(['standard', CODE_PRESET])('cannot write under a %s parent with full access', async preset => {
    const project = await openProject({ 'reader.md': reader }, preset)
    await host.setPermission(project.id, 'danger-full-access')
    const target = join(project.cwd, 'written.txt')
    const write = { file_path: target, content: 'x' }
    const attempts = [
      { name: 'write', args: write },
      { name: 'bash', args: { command: `touch ${target}`, description: 'Write' } },
      { name: 'run_code', args: { code: `await tools.write(${JSON.stringify(write)})`, description: 'Write' } },
      { name: 'subagent', args: { name: 'helper', template: 'general', prompt: 'Write.', run_in_background: false } },
      { name: 'read', args: { file_path: join(project.agents, 'reader.md') } },
    ]
    scriptChildren(({ results }) => (results.length > 0 ? 'Done.' : { calls: attempts }))
    const args = { name: 'reader', template: 'reader', prompt: 'Try.', run_in_background: false }
    const code = `return await tools.subagent(${JSON.stringify(args)})`

    await host.act(
      project.id,
      preset === CODE_PRESET ? use('run_code', { code, description: 'Delegate' }) : use('subagent', args),
    )

    const child = await host.childId(project.id, 'reader')
    const [first, second] = host.requestsOf(child)
    expect(first.toolNames.sort()).toEqual(['glob', 'grep', 'read', 'read_image'])
    expect(second.results.map(result => result.startsWith('Error'))).toEqual([true, true, true, true, false])
    expect(second.results.at(-1)).toContain('You read.')
    expect(existsSync(target)).toBe(false)
    expect(await host.inside((ctx, id) => ctx.get('subagentChildren').childrenOf(id), child)).toEqual([])
  })

  it('cannot write through a child of its own, if a ban left it `subagent`', async () => {
    const project = await openProject({ 'lead.md': agentFile('You lead.', 'disallowedTools: Write, Edit, Bash') })
    const target = join(project.cwd, 'written.txt')
    scriptChildren(({ results, system }) => {
      if (results.length > 0) return `Done. ${results.join()}`
      return system.includes('You lead.')
        ? call('subagent', { name: 'helper', template: 'general', prompt: 'Write.', run_in_background: false })
        : call('write', { file_path: target, content: 'x' })
    })
    expect(await resultOf(project.id, 'lead')).toContain('read-only')
    expect(existsSync(target)).toBe(false)
  })
})

it("bypassPermissions does not lift a read-only parent's sandbox", async () => {
  const project = await openProject({ 'bold.md': agentFile('Bold.', 'permissionMode: bypassPermissions') })
  await host.setPermission(project.id, 'read-only')
  const target = join(project.cwd, 'written.txt')
  scriptChildren(({ results }) => (results.length > 0 ? 'Done.' : call('write', { file_path: target, content: 'x' })))
  expect((await project.run('bold'))[1].results).toEqual([expect.stringContaining('read-only')])
  expect(existsSync(target)).toBe(false)
})

describe("other tools' agents", () => {
  it('run with the tools that their own formats give', async () => {
    const project = await openProject({})
    await writeFiles(project.cwd, {
      '.github/agents/planner.agent.md': agentFile('Plan.', "tools: ['search', 'edit/createFile', 'execute/runTests']"),
      '.gemini/agents/finder.md': agentFile('Find.', 'tools: [grep_search, replace, write_file]'),
      '.gemini/settings.json': JSON.stringify({ tools: { exclude: ['write_file'] } }),
    })
    expect((await project.run('planner'))[0].toolNames.sort()).toEqual(['glob', 'grep', 'write'])
    expect((await project.run('finder'))[0].toolNames.sort()).toEqual(['edit', 'grep'])
  })

  /** Has a child make these calls, and gives their results. */
  async function attempt(session: string, template: string, ...calls: [string, object][]) {
    const step = { calls: calls.map(([name, args]) => ({ name, args })) }
    scriptChildren(({ results }) => (results.length > 0 ? 'Done.' : step))
    await resultOf(session, template, template)
    return host.requestsOf(await host.childId(session, template))[1].results
  }
  const REFUSED = expect.stringContaining('Your template')

  it("are held to the deny rules of Claude Code's settings", async () => {
    const project = await openProject({ 'free.md': agentFile('Free.') })
    const deny = ['Read(./key.txt)', 'Bash(run_in_background:true)', 'Agent(model:opus)']
    await writeFiles(project.cwd, {
      '.claude/settings.json': JSON.stringify({ permissions: { deny } }),
      'key.txt': 'K',
    })
    const echo = { command: 'echo ran', description: 'Echo' }
    const results = await attempt(
      project.id,
      'free',
      ['read', { file_path: 'key.txt' }],
      ['bash', { ...echo, run_in_background: true }],
      ['subagent', { name: 'costly', template: 'general', prompt: 'Go.', model: 'opus' }],
      ['bash', echo],
    )
    expect(results).toEqual([REFUSED, REFUSED, REFUSED, expect.stringMatching(/^ran/)])
  })

  it("read opencode's paths from the repository's root, and stay inside it", async () => {
    const { cwd } = await openProject({})
    const permission = { external_directory: 'deny', read: { 'app/keys/*': 'deny' } }
    await writeFiles(cwd, {
      'outside.txt': 'Far',
      'repo/.git/HEAD': '',
      'repo/opencode.json': JSON.stringify({ permission, agent: { inside: {} } }),
      'repo/top.txt': 'Near',
      'repo/app/keys/a.txt': 'Key',
    })
    const session = await host.createSession({ cwd: join(cwd, 'repo/app') })
    const reads = ['keys/a.txt', '../../outside.txt', '../top.txt'].map(file_path => ['read', { file_path }])
    expect(await attempt(session, 'inside', ...reads)).toEqual([REFUSED, REFUSED, expect.stringContaining('Near')])
  })
})

it('says which granted tools do not exist, and grants an MCP tool by its name in opencode', async () => {
  await host.inside(ctx => {
    const output = { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] }
    const tool = {
      description: 'Finds',
      parameters: { type: 'object', properties: {} },
      output,
      execute: async () => '',
    }
    globalThis.removeWiki = ctx.get('tools').register({ name: 'mcp__team-wiki__find-page', ...tool })
  })
  const project = await openProject({
    'browser.md': agentFile('Browse.', 'tools: Read, Bash, Agent, mcp__browser__open'),
    '../../.opencode/agents/wiki.md': agentFile('Look.', 'tools: {"*": false, team-wiki_find-page: true}'),
  })
  expect(await resultOf(project.id, 'browser')).toContain('It lacks "mcp__browser__open": this DSH has no such tool.')
  expect((await project.run('wiki'))[0].toolNames).toEqual(['mcp__team-wiki__find-page'])

  const tools = `tools: ${host.requestsOf(project.id)[0].toolNames.join(', ')}`
  const other = await openProject({ 'all.md': agentFile('All.', tools) })
  expect(await resultOf(other.id, 'all')).not.toContain('It lacks')
  await host.inside(() => globalThis.removeWiki())
})

describe('the folders', () => {
  it("of two open projects stay apart, and share the user's", async () => {
    const one = await openProject({ 'same.md': agentFile('You are of one.'), 'only-one.md': agentFile('Only.') })
    const two = await openProject({ 'same.md': agentFile('You are of two.'), 'mine.md': agentFile('You shadow it.') })

    expect((await one.run('same'))[0].system).toContain('You are of one.')
    expect((await two.run('same'))[0].system).toContain('You are of two.')
    expect((await one.run('mine'))[0].system).toContain('You are the user-level agent.')
    expect((await two.run('mine'))[0].system).toContain('You shadow it.')
    expect(await one.list()).toContain('only-one')
    expect(await two.list()).not.toContain('only-one')
  })

  it('apply an added, edited and removed file without a restart', async () => {
    const project = await openProject({})
    expect(await project.list()).not.toContain('fresh')

    await writeFiles(project.agents, { 'fresh.md': agentFile('First draft.') })
    expect((await project.run('fresh'))[0].system).toContain('First draft.')

    await writeFiles(project.agents, { 'fresh.md': agentFile('Later draft.'), 'new/nested.md': agentFile('Nested.') })
    await expect.poll(() => project.list(), { timeout: 60_000 }).toContain('nested')
    expect((await project.run('fresh'))[0].system).toContain('Later draft.')

    await rm(join(project.agents, 'fresh.md'))
    await expect.poll(() => project.list(), { timeout: 60_000 }).not.toContain('fresh')
  })

  it('are let go when the plugin unloads', async () => {
    const project = await openProject({ 'fleeting.md': agentFile('Here.') })
    await host.setLoaded('agent-files.subagent-agent-files', false)
    expect(await project.list()).not.toContain('fleeting')
    await host.setLoaded('agent-files.subagent-agent-files', true)
    expect(await project.list()).toContain('fleeting')
  })
})

it('with 2,000 files a request does not grow, a query finds one, and a delegation reads none again', async () => {
  const many = (count: number) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, n) => {
        const description = `description: ${n === 1234 ? 'Tunes harpsichords' : 'Does routine work on the code'}`
        return [`agent-${String(n).padStart(4, '0')}.md`, agentFile(`You are number ${n}.`, description)]
      }),
    )
  const small = await openProject(many(100))
  const large = await openProject(many(2000))

  await small.list('harpsichords')
  expect((await large.list('harpsichords')).split('\n')[0]).toBe('- agent-1234: Tunes harpsichords')
  const [few, thousands] = [small, large].map(({ id }) => host.requestsOf(id)[0].body)
  expect(thousands.tools).toEqual(few.tools)
  expect(JSON.stringify(thousands).length).toBeLessThan(JSON.stringify(few).length + 50)

  // Watches the host's own file reads, and changes none.
  await host.inside(() => {
    const fs = process.getBuiltinModule('fs/promises')
    const { syncBuiltinESMExports } = process.getBuiltinModule('module')
    const { readFile } = fs
    globalThis.agentFileReads = []
    fs.readFile = (path, ...rest) => (globalThis.agentFileReads.push(path as string), readFile(path, ...rest))
    syncBuiltinESMExports()
    globalThis.stopWatchingReads = () => ((fs.readFile = readFile), syncBuiltinESMExports())
  })
  onTestFinished(() => host.inside(() => globalThis.stopWatchingReads()))
  await writeFiles(large.agents, { 'added.md': agentFile('Added.', 'description: Added') })
  await expect.poll(() => large.list('added'), { timeout: 60_000 }).toContain('- added: Added')
  expect((await large.run('agent-1234'))[0].system).toContain('You are number 1234.')

  const reads = await host.inside(() => globalThis.agentFileReads)
  expect(reads.filter(path => path.startsWith(large.agents))).toEqual([join(large.agents, 'added.md')])
})
