import { describe, expect, it } from 'vitest'
import { agent, catalogueOf, rulesOf, templateOf } from './support.ts'

const allowed = ({ toolFilter }) => toolFilter.allow.join(' ')

describe('GitHub Copilot', () => {
  const path = 'repo/.github/agents/planner.agent.md'
  const copilot = (...lines: string[]) => templateOf({ [path]: agent(...lines) })

  it('names an agent after its file, and takes the first of its models', async () => {
    const template = await copilot("model: ['GPT-5 (copilot)', other]", 'user-invocable: false', 'mode: primary')
    expect(template).toMatchObject({ id: 'planner', persona: 'Body.', preferredModel: 'GPT-5' })
    expect(template.toolFilter).toBeUndefined()
  })

  it.each([
    ['[read, search]', 'read read_image grep glob'],
    ['Read, SEARCH', 'read read_image grep glob'],
    ['[edit/editFiles, web/fetch]', 'edit write web_fetch'],
    ['[execute]', 'bash pwsh job_*'],
    ['[wiki/*, team.db/run-query]', 'mcp__wiki__* mcp__team_db__run-query'],
    ['[]', ''],
  ])('gives for tools: %s', async (tools, names) => {
    expect(allowed(await copilot(`tools: ${tools}`))).toBe(names)
  })

  it('grants nothing for a part of a tool set that DSH lacks, and says so once', async () => {
    const template = await copilot('tools: [todo, execute/runTests, read/problems, workflow, Web Search]')
    expect(template).toMatchObject({ toolFilter: { allow: ['todo_write'] }, permission: 'read-only' })
    expect(template.spawnNotes).toEqual([
      'DSH has no tool like "execute/runTests", "read/problems", "workflow", "Web Search".',
    ])
  })

  it('starts only the agents that it lists', async () => {
    expect(rulesOf(await copilot('agents: [Code Scout]'))).toEqual(['deny subagent', 'allow subagent Code Scout'])
    expect((await copilot('agents: []')).toolFilter.deny).toContain('subagent')
    expect((await copilot("agents: ['*']")).toolFilter).toBeUndefined()
  })

  it('gets from a server only what both of its lists name', async () => {
    const servers = 'mcp-servers: {wiki: {command: x, tools: [find]}, db: {tools: ["*"]}}'
    const template = await copilot('tools: [wiki/*]', servers)
    expect(template.toolFilter.allow.join()).not.toContain('db')
    expect(rulesOf(template)).toEqual(['deny mcp__wiki__*', 'allow mcp__wiki__find'])
  })

  it.each([
    ['disable-model-invocation: true', 'disable-model-invocation'],
    ['infer: false', 'infer'],
    ['tools: all except edit', 'not a plain list'],
    ['tools: {edit: false}', 'must be a name'],
  ])('is refused with %s', async (line, cause) => {
    expect(await catalogueOf({ [path]: agent(line) })).toMatchObject({
      templates: [],
      problems: [{ templateId: 'planner', message: expect.stringContaining(cause) }],
    })
  })
})

describe('Gemini CLI', () => {
  const gemini = (...lines: string[]) => templateOf({ 'home/.gemini/agents/a.md': agent(...lines) })

  it.each([
    ['[read_file, grep_search, list_directory]', 'read read_image grep glob'],
    ['[replace, run_shell_command]', 'edit bash pwsh job_*'],
    ['[mcp_my-wiki_find_page, mcp_db_*]', 'mcp__my-wiki__find_page mcp__db__*'],
    ['[mcp_*]', 'mcp__*'],
  ])('gives for tools: %s', async (tools, names) => {
    expect(allowed(await gemini(`tools: ${tools}`))).toBe(names)
  })

  it('has its limits on turns and time, and never delegates', async () => {
    expect(await gemini('kind: local')).toMatchObject({ maxSteps: 30, maxMinutes: 10 })
    const template = await gemini('max_turns: 4', 'timeout_mins: 2', 'tools: ["*"]')
    expect(template).toMatchObject({ maxSteps: 4, maxMinutes: 2 })
    expect(template.toolFilter.deny).toContain('subagent')
  })

  it("keeps to a server's include_tools and exclude_tools", async () => {
    const template = await gemini('mcp_servers: {a: {include_tools: [find]}, b: {exclude_tools: [drop]}}')
    expect(rulesOf(template)).toEqual(expect.arrayContaining(['deny mcp__a__*', 'allow mcp__a__find']))
    expect(template.toolFilter.deny).toContain('mcp__b__drop')
  })

  it('refuses a remote agent, and passes over a file that starts with an underscore', async () => {
    const files = { 'repo/.gemini/agents/far.md': agent('kind: remote'), 'repo/.gemini/agents/_draft.md': agent() }
    expect(await catalogueOf(files)).toMatchObject({
      templates: [],
      problems: [{ templateId: 'far', message: expect.stringContaining('remote') }],
    })
  })
})

describe("Claude Code's plugins", () => {
  const installed = plugins => ({ 'home/.claude/plugins/installed_plugins.json': { version: 2, plugins } })
  const at = (name, more = {}) => [{ scope: 'user', installPath: `<root>/cache/${name}`, ...more }]
  const idsOf = async files => (await catalogueOf(files)).templates.map(({ id }) => id)

  it("give their agents under the plugin's name, with its folder filled in and the settings' bans", async () => {
    const { root, templates } = await catalogueOf({
      ...installed({ 'kit@market': at('kit') }),
      'cache/kit/agents/x.md': `${agent('name: scout', 'tools: Grep', 'mcpServers: db')} See \${CLAUDE_PLUGIN_ROOT}/a.`,
      'cache/kit/agents/review/security.md': agent(),
      'repo/.claude/settings.json': { permissions: { deny: ['WebFetch'] } },
    })
    expect(templates).toMatchObject([
      { id: 'kit:scout', origin: 'user', persona: `Body. See ${root}/cache/kit/a.`, toolFilter: { allow: ['grep'] } },
      { id: 'kit:review:security', toolFilter: { deny: ['web_fetch'] } },
    ])
  })

  it('count only where they are installed and enabled', async () => {
    const names = ['on', 'off', 'here', 'elsewhere', 'opt-in']
    const ids = await idsOf({
      ...installed({
        ...Object.fromEntries(names.map(name => [`${name}@m`, at(name)])),
        'here@m': at('here', { scope: 'project', projectPath: '<root>/repo' }),
        'elsewhere@m': at('elsewhere', { scope: 'local', projectPath: '<root>/rep' }),
      }),
      ...Object.fromEntries(names.map(name => [`cache/${name}/agents/a.md`, agent()])),
      'cache/opt-in/.claude-plugin/plugin.json': { defaultEnabled: false },
      'home/.claude/settings.json': { enabledPlugins: { 'on@m': false, 'off@m': true } },
      'repo/.claude/settings.json': { enabledPlugins: { 'on@m': true, 'off@m': false } },
    })
    expect(ids).toEqual(['on:a', 'here:a'])
  })

  it("follow the manifest's list of agents, and one with a broken manifest spoils no other", async () => {
    const { templates, problems } = await catalogueOf({
      ...installed({ 'bad@m': at('bad'), 'kit@m': at('kit')[0] }),
      'cache/bad/.claude-plugin/plugin.json': '{',
      'cache/kit/.claude-plugin/plugin.json': { agents: ['./own/listed.md'] },
      'cache/kit/own/listed.md': agent(),
      'cache/kit/agents/unlisted.md': agent(),
    })
    expect(templates.map(({ id }) => id)).toEqual(['kit:listed'])
    expect(problems).toMatchObject([{ message: expect.stringContaining('bad@m') }])
  })
})

describe("the roles in Codex's config.toml", () => {
  const config = `model = "x"
[agents]
max_threads = 4
[agents.reviewer]
description = "Reviews"
config_file = "agents/strict.toml"
[agents.helper]
description = "Helps"
`

  it('take their limits from the file that they name, which is no agent by itself', async () => {
    const { templates, problems } = await catalogueOf({
      'repo/.codex/config.toml': config,
      'repo/.codex/agents/strict.toml': 'sandbox_mode = "read-only"',
    })
    expect(problems).toEqual([])
    expect(templates).toMatchObject([
      { id: 'reviewer', description: 'Reviews', permission: 'read-only' },
      { id: 'helper', description: 'Helps' },
    ])
  })

  it('do not load without that file', async () => {
    expect(await catalogueOf({ 'home/.codex/config.toml': config })).toMatchObject({
      templates: [{ id: 'helper' }],
      problems: [{ templateId: 'reviewer', message: expect.stringContaining('strict.toml') }],
    })
  })

  it("keep the limits of the user's role, or of explorer, where a project only describes it", async () => {
    const { templates } = await catalogueOf({
      'repo/.codex/config.toml': '[agents.reviewer]\ndescription = "Ours"\n[agents.explorer]\ndescription = "Looks"',
      'home/.codex/agents/reviewer.toml': 'developer_instructions = "a"\nsandbox_mode = "read-only"',
    })
    expect(templates.map(({ permission }) => permission)).toEqual(['read-only', 'read-only'])
  })
})
