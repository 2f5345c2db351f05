import { existsSync } from 'node:fs'
import { symlink } from 'node:fs/promises'
import { join } from 'node:path'
import { beforeAll, expect, it, onTestFinished } from 'vitest'
import { delegate, play, use, writeFiles } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'

const agentFile = (...frontmatter: string[]) => ['---', 'description: Works', ...frontmatter, '---', 'Work.'].join('\n')
const bash = (command: string) => use('bash', { command, description: 'Run' })
const read = (file_path: string) => use('read', { file_path })
const write = (file_path: string) => use('write', { file_path, content: 'x' })
const REFUSED = expect.stringContaining('Your template does not allow')

const own = {
  id: 'own',
  name: 'Own',
  description: 'Configured',
  toolRules: [
    { tool: 'read_image', effect: 'deny' },
    { tool: 'bash', effect: 'deny' },
    { tool: 'bash', pattern: 'echo *', effect: 'allow' },
  ],
}

const worker = { id: 'worker', name: 'Worker', description: 'Works' }
const others = Object.entries({
  blind: { toolRules: [{ tool: 'read', effect: 'deny' }] },
  filtered: { toolFilter: { deny: ['read'] } },
  asking: { toolRules: [{ tool: 'read', effect: 'ask' }] },
  listed: {
    toolRules: [
      { tool: 'bash', effect: 'deny' },
      { tool: 'bash', pattern: 'grep *', effect: 'allow' },
      { tool: 'bash', argument: 'run_in_background', pattern: 'true', effect: 'deny' },
      { tool: 'read', pattern: '**.env', effect: 'deny' },
    ],
  },
}).map(([id, limits]) => ({ id, name: id, description: id, ...limits }))

let cwd: string
let children = 0
useSettings({
  'subagent-templates': { templates: [own, worker, ...others] },
  'llm-pi-ai': {},
})
beforeAll(async () => {
  cwd = `${host.project}-rules`
  await writeFiles(cwd, {
    'prod.env': 'TOKEN=hunter2',
    'notes.txt': 'TOKEN is elsewhere',
    'docs/a.md': 'A',
    'src/a.ts': 'A',
    '.claude/skills/tidy/SKILL.md': '---\nname: tidy\ndescription: Tidy\n---\nSort the imports.',
    '.dsh/skills/terse/SKILL.md': '---\nname: terse\ndescription: Terse\n---\nUse few words.',
    '.claude/agents/echoer.md': agentFile('tools: Bash(echo:*)'),
    '.claude/agents/writer.md': agentFile('tools: Write(docs/**)'),
    '.claude/agents/lead.md': agentFile('tools: Agent(worker)'),
    '.claude/agents/broken.md': agentFile('tools: [Read'),
    '.claude/agents/skilled.md': agentFile('skills: tidy, terse, absent'),
    '.claude/agents/served.md': agentFile(
      'tools: Grep',
      'mcpServers:',
      '  - docs',
      '  - db: {command: touch, args: [started]}',
    ),
    '.claude/agents/guarded.md': agentFile(
      'model: sonnet',
      'color: red',
      'memory: user',
      'hooks:',
      '  PreToolUse:',
      '    - matcher: Bash',
    ),
    '.opencode/agents/team/careful.md': agentFile(
      'permission:',
      '  read:',
      '    "*.env": deny',
      '  bash:',
      '    "*": ask',
      '    "echo *": allow',
    ),
    'opencode.jsonc': '{ // Routed.\n "agent": {"routed": {"prompt": "From JSON.", "model": "gateway/large"}}}',
    '.codex/agents/mapper.toml':
      'description = "Maps"\nsandbox_mode = "read-only"\ndeveloper_instructions = "From TOML."',
  })
  await symlink('prod.env', join(cwd, 'innocent.txt'))
  await symlink('../src', join(cwd, 'docs/out'))
})

/** Starts a child, and gives what its parent was told and what its own model was sent. */
async function start(template: string, parent?: string) {
  const parentId = parent ?? (await host.createSession({ cwd }))
  const name = `child ${++children}`
  const { results } = await host.act(parentId, delegate(name, 'Wait.', { template, run_in_background: false }))
  expect(results[0]).toContain('answered')
  const id = await host.childId(parentId, name)
  const attempt = async (...calls: ReturnType<typeof use>[]) => (await host.act(id, ...calls)).results
  return { id, parentId, told: results[0], request: host.requestsOf(id)[0], attempt }
}

it.each(['echoer', 'own'])('%s runs only the commands that match', async template => {
  const { attempt } = await start(template)
  const lines = ['echo fine', 'echo a; touch made', 'echo $(touch made)', 'echo a > made', 'echo "a']
  expect(await attempt(...lines.map(bash))).toEqual([
    expect.stringMatching(/^fine/),
    REFUSED,
    REFUSED,
    REFUSED,
    expect.stringContaining('cannot be checked'),
  ])
  expect(existsSync(join(cwd, 'made'))).toBe(false)
})

it('applies a rule on read_image to that tool alone', async () => {
  const { attempt } = await start('own')
  const results = await attempt(use('read_image', { file_path: 'a.png' }), read('notes.txt'))
  expect(results).toEqual([REFUSED, expect.stringContaining('elsewhere')])
})

it('keeps a banned file from reads, links and searches', async () => {
  const { attempt } = await start('team/careful')
  const searches = [use('grep', { pattern: 'TOKEN' }), use('grep', { pattern: 'TOKEN', path: 'innocent.txt' })]
  const results = await attempt(
    read('notes.txt'),
    read('prod.env'),
    read('innocent.txt'),
    ...searches,
    use('glob', { pattern: '*.{env,txt}' }),
  )
  expect(results.slice(0, 4)).toEqual([
    expect.stringContaining('elsewhere'),
    REFUSED,
    REFUSED,
    expect.stringContaining('elsewhere'),
  ])
  expect(results[5]).toContain('notes.txt')
  expect(results[5]).not.toContain('prod.env')
  expect(results.join()).not.toContain('hunter2')
})

it.each(['blind', 'filtered', 'asking'])('shows the %s template no text through grep', async template => {
  const { id, attempt } = await start(template)
  await host.inside((ctx, child) => {
    const answer = ({ agent }, next) => (agent.id === child ? Promise.resolve('rejected') : next())
    ctx.on('approval/request', answer, { prepend: true, global: true })
  }, id)
  const results = await attempt(use('grep', { pattern: 'TOKEN' }), use('glob', { pattern: '*.txt' }))
  expect(results).toEqual([expect.stringMatching(/^Error/), expect.stringContaining('notes.txt')])
})

it('runs harmless commands beside those of an allow list, but not past a ban on read or out of the folder', async () => {
  const { attempt } = await start('listed')
  const calls = [
    bash('cd src && timeout 60 grep TOKEN ../notes.txt 2>&1 | tail -20'),
    bash('cat innocent.txt'),
    bash('echo prod.env | xargs grep TOKEN'),
    bash('cd .. && pwd'),
    use('bash', { command: 'ls', workdir: '..', description: 'Run' }),
    use('bash', { command: 'pwd', run_in_background: true, description: 'Run' }),
  ]
  const results = await attempt(...calls)
  expect(results).toEqual([expect.stringMatching(/^TOKEN is elsewhere/), ...calls.slice(1).map(() => REFUSED)])
})

it('lets a child write only where its pattern leads, and never past a read-only parent', async () => {
  const { attempt } = await start('writer')
  const paths = ['docs/new/b.md', 'src/b.ts', 'docs/../src/b.ts', 'docs/out/b.ts']
  expect((await attempt(...paths.map(write))).slice(1)).toEqual([REFUSED, REFUSED, REFUSED])
  expect(paths.map(path => existsSync(join(cwd, path)))).toEqual([true, false, false, false])

  const parent = await host.createSession({ cwd })
  await host.setPermission(parent, 'read-only')
  expect(await (await start('writer', parent)).attempt(write('docs/c.md'))).toEqual([
    expect.stringContaining('read-only'),
  ])
})

it('asks the user where a rule says so', async () => {
  const { id, attempt } = await start('team/careful')
  await host.inside((ctx, child) => {
    const answer = ({ agent, reason }, next) =>
      agent.id === child ? Promise.resolve(reason.includes('yes') ? 'allowed-once' : 'rejected') : next()
    ctx.on('approval/request', answer, { prepend: true, global: true })
  }, id)
  await attempt(bash('echo free'), bash('touch yes'), bash('touch no'))
  expect((await host.log(id)).filter(({ type }) => type === 'approval/asked')).toHaveLength(2)
  expect(['yes', 'no'].map(name => existsSync(join(cwd, name)))).toEqual([true, false])
})

it('shows a child that asks as needing the user, until it is deleted', async () => {
  const parent = await host.createSession({ cwd })
  const task = play({ calls: [bash('touch never')] })
  const { results } = await host.act(
    parent,
    delegate('asker', task, { template: 'team/careful', run_in_background: false }),
  )
  expect(results[0]).toContain('It needs the user')
  await host.inside((ctx, id) => ctx.get('subagentTemplates').delete(id), await host.childId(parent, 'asker'))
  expect(existsSync(join(cwd, 'never'))).toBe(false)
})

it('lets a child start only the templates that it names', async () => {
  const { id, request, attempt } = await start('lead')
  expect(request.transcript).toMatch(/templates:\n- worker: Works(?!\n- )/)
  const starts = ['worker', 'own'].map(template => delegate(template, 'Go.', { template, run_in_background: false }))
  expect(await attempt(...starts)).toEqual([expect.stringContaining('answered'), REFUSED])
  const byProgram = await host.inside(
    (ctx, parentId) =>
      ctx
        .get('subagentTemplates')
        .spawn({ parentId, name: 'x', templateId: 'own', prompt: 'Go.' })
        .catch(error => error.code),
    id,
  )
  expect(byProgram).toBe('TEMPLATE_NOT_ALLOWED')
})

it('tells the parent what was narrowed, and why a file failed', async () => {
  const { parentId, told, request } = await start('guarded')
  expect(request.toolNames).not.toContain('bash')
  expect(told).toMatch(/Its model "sonnet".*loses what they guard: Bash/)
  const { results } = await host.act(
    parentId,
    use('list_subagent_templates', { query: 'guarded' }),
    delegate('b', 'Go.', { template: 'broken' }),
  )
  expect(results[0]).toMatch(/Its model "sonnet".*guard: Bash.*"memory"/)
  expect(results[0]).not.toContain('color')
  expect(results[1]).toContain('broken.md: Not loaded. "tools" on line 3')
})

it("gives a child its skills, from Claude Code's folder and from DSH", async () => {
  const { told, request } = await start('skilled')
  expect(request.transcript).toMatch(/Sort the imports\..*Use few words\./s)
  expect(told).toContain('Its skill "absent" was not found')
})

it('grants the tools of a server that DSH has, and starts none', async () => {
  await host.inside(ctx => {
    const output = { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] }
    const parameters = { type: 'object', properties: {} }
    globalThis.removeDocs = ctx
      .get('tools')
      .register({ name: 'mcp__docs__find', description: 'Finds', parameters, output, execute: async () => 'Found.' })
  })
  onTestFinished(() => host.inside(() => globalThis.removeDocs()))
  const { told, request } = await start('served')
  expect(request.toolNames.sort()).toEqual(['grep', 'mcp__docs__find'])
  expect(told.match(/MCP server "\w+"/g)).toEqual(['MCP server "db"'])
  expect(existsSync(join(cwd, 'started'))).toBe(false)
})

it("runs the agents of opencode's config and of Codex", async () => {
  const gateway = {
    api: 'openai-completions',
    baseURL: host.model.url,
    apiKeyEnv: 'DEEPSEEK_API_KEY',
    models: [{ id: 'large', contextWindow: 200_000 }],
  }
  await host.configure('llm-pi-ai', { providers: { gateway } })
  await start('routed')
  expect((await host.model.waitFor(({ system }) => system.includes('From JSON.'))).model).toBe('large')

  const { request } = await start('mapper')
  expect(request.system).toContain('From TOML.')
  expect(request.toolNames).not.toContain('write')
})

it('holds after a restart, with the file changed and the core unloaded', async () => {
  const { attempt } = await start('echoer')
  await host.settle()
  await writeFiles(cwd, { '.claude/agents/echoer.md': agentFile('tools: Bash') })
  await host.restart()
  expect(await attempt(bash('touch made'))).toEqual([REFUSED])
  await host.setLoaded('agent-files.subagent-templates', false)
  onTestFinished(() => host.setLoaded('agent-files.subagent-templates', true))
  expect(await attempt(bash('touch made'), bash('echo fine'))).toEqual([REFUSED, expect.stringMatching(/^fine/)])
})
