// An agent gets no right here that its own tool would withhold.
import { describe, expect, it } from 'vitest'
import { agent, catalogueOf, rulesOf, templateOf } from './support.ts'

describe('opencode', () => {
  const entry = (id, settings, top = {}) => ({ 'repo/opencode.json': { ...top, agent: { [id]: settings } } })
  const permitted = (permission, directory?) => templateOf(entry('a', { permission }), directory)

  it.each([
    ['an entry', entry('explore', { model: 'a/b' })],
    ['a file', { 'repo/.opencode/agents/explore.md': '---\nmodel: a/b\n---' }],
  ])('keeps the limits of explore under %s that adjusts it', async (_, files) => {
    const { toolFilter, permission, description } = await templateOf(files)
    expect(toolFilter.allow.sort().join(' ')).toBe('bash glob grep job_* pwsh read read_image web_fetch web_search')
    expect([permission, description]).toEqual(['read-only', expect.stringContaining('Finds')])
  })

  it('lets explore edit where a rule says so', async () => {
    const { toolFilter, permission } = await templateOf(entry('explore', { permission: { edit: 'allow' } }))
    expect([toolFilter.allow, permission]).toEqual([expect.arrayContaining(['edit']), 'workspace-write'])
  })

  it('keeps the todo list from general', async () => {
    expect((await templateOf(entry('general', {}))).toolFilter.deny).toContain('todo_write')
  })

  it('keeps plan from editing when it is made a subagent', async () => {
    expect((await templateOf(entry('plan', { mode: 'all' }))).toolFilter.deny).toContain('edit')
  })

  it('asks before reading .env, unless a rule allows it', async () => {
    const defaults = ['ask read **.env', 'ask read **.env.**', 'allow read **.env.example']
    expect(rulesOf(await permitted({}))).toEqual(defaults)
    expect(rulesOf(await permitted({ read: 'allow' }))).toEqual([...defaults, 'allow read'])
  })

  it('delegates only if a rule names task', async () => {
    expect((await permitted({ '*': 'allow' })).toolFilter.deny).toContain('subagent')
    expect((await permitted({ task: { worker: 'deny' } })).toolFilter).toBeUndefined()
  })

  it("starts its paths at the repository's root", async () => {
    const rules = rulesOf(await permitted({ edit: { 'app/keys/*': 'deny' }, bash: { 'rm *': 'deny' } }, 'repo/app'))
    expect(rules).toEqual(expect.arrayContaining(['deny write app/keys/** from app', 'deny bash rm *']))
  })

  it.each([
    [{ permission: { edit: 'deny', write: 'allow' } }, 'write'],
    [{ permission: { edit: 'deny', apply_patch: 'allow' } }, 'edit'],
    [{ tools: { write: true, edit: false } }, 'write'],
    [{ tools: { edit: true, write: false } }, 'edit'],
    [{ permission: { glob: 'deny', list: 'allow' } }, 'glob'],
    [{ permission: { edit: 'deny', 'app*': 'allow' } }, 'apply_patch'],
    [{ permission: { read: 'deny' } }, 'read_mcp_resource'],
  ])('under %j has no %s', async (settings, tool) => {
    expect((await templateOf(entry('a', settings))).toolFilter.deny).toContain(tool)
  })

  it.each([
    [{ external_directory: { '*': 'deny', '~/notes/*': 'allow' } }, ['deny read ../**', 'allow read ~/notes/**']],
    [{ external_directory: { '~/notes/*': 'allow' } }, ['ask read ../**', 'allow read ~/notes/**']],
    [{ '*': 'deny', read: 'allow' }, ['deny read ../**']],
  ])('confines reading under %j', async (permission, outside) => {
    const { toolRules } = await permitted(permission)
    const rules = toolRules.filter(({ set, tool }) => set === 'external_directory' && tool === 'read')
    expect(rulesOf({ toolRules: rules })).toEqual([...outside, 'allow read **'])
  })

  it('grants one MCP tool by its name', async () => {
    const { toolFilter } = await permitted({ '*': 'deny', 'team-wiki_find-page': 'allow' })
    expect(toolFilter.allow).toContain('mcp__team-wiki__find-page')
  })

  it('grants one tool, or all, of a server that the config bans', async () => {
    const under = tools => templateOf(entry('a', { tools }, { tools: { 'wiki*': false } }))
    const one = await under({ 'wiki_find-page': true })
    expect(rulesOf(one).filter(rule => rule.includes('mcp__'))).toEqual([
      'deny mcp__wiki*',
      'allow mcp__wiki__find-page',
    ])
    expect([one, await under({ 'wiki*': true })].flatMap(each => each.toolFilter.deny).join()).not.toContain('mcp__')
  })
})

describe('Claude Code', () => {
  const file = { 'repo/.claude/agents/a.md': agent() }
  const denying = (...deny: string[]) =>
    templateOf({ ...file, 'repo/.claude/settings.json': { permissions: { deny } } })

  it.each([
    ['Bash(git push *)', 'bash'],
    ['Bash(run_in_background:true)', 'bash'],
    ['Agent(model:opus)', 'subagent'],
  ])('takes the whole tool for disallowedTools: %s, and says so', async (ban, tool) => {
    const { toolFilter, spawnNotes } = await templateOf({
      'repo/.claude/agents/a.md': agent(`disallowedTools: ${ban}`),
    })
    expect(toolFilter.deny).toContain(tool)
    expect(spawnNotes.join()).toContain('settings.json')
  })

  it("keeps the rest of the tool for a file in DSH's own folder", async () => {
    const template = await templateOf({ 'repo/.dsh/agents/a.md': agent('disallowedTools: Agent(model:opus)') })
    expect([template.toolFilter, rulesOf(template)]).toEqual([undefined, ['deny subagent model: opus']])
  })

  it.each([
    ['Agent(model : opus)', ['deny subagent model: opus']],
    ['Agent(isolation:*)', ['deny subagent isolation: *']],
    ['Agent(subagent_type:scout)', ['deny subagent scout']],
    ['Agent(kit:scout)', ['deny subagent kit:scout']],
    ['Bash(run_in_background:true)', ['deny bash run_in_background: true']],
    ['Bash(dangerouslyDisableSandbox:true)', ['deny bash sandbox_permissions: *']],
    ['Bash(timeout:*)', ['deny bash timeout *', 'deny bash timeoutMs: *']],
    ['Bash(command:rm *)', ['deny bash rm *']],
    ['Bash(git\u00A0push *).', ['deny bash git push *']],
    ['Bash(git:*)', ['deny bash git *']],
    ['Bash(echo $(date) *)', ['deny bash echo $(date) *']],
    ['mcp__db__query(table:users)', ['deny mcp__db__query table: users']],
    [String.raw`Write(app/\[id\]/**)`, ['deny write app/[id]/**']],
    ['Grep(./keys/**)', ['deny read ./keys/**']],
  ])('applies the deny rule %s of its settings', async (rule, rules) => {
    const template = await denying(rule)
    expect([template.toolFilter, rulesOf(template)]).toEqual([undefined, rules])
  })

  it("says that its settings' hooks do not run", async () => {
    const { notes } = await templateOf({ ...file, 'repo/.claude/settings.json': { hooks: { PreToolUse: [{}] } } })
    expect(notes).toEqual([expect.stringContaining('PreToolUse hooks')])
  })

  it('stays read-only though the settings name Agent', async () => {
    const template = await templateOf({
      'repo/.claude/agents/a.md': agent('disallowedTools: Write, Edit, Bash'),
      'repo/.claude/settings.json': { permissions: { ask: ['Agent(scout)'] } },
    })
    expect(template.permission).toBe('read-only')
  })

  it('takes Write with Edit, and leaves bash under a rule on PowerShell', async () => {
    const { deny } = (await denying('Edit', 'PowerShell(Remove-Item *)')).toolFilter
    expect(deny).toEqual(expect.arrayContaining(['write', 'pwsh']))
    expect(deny).not.toContain('bash')
  })

  it("applies every scope's deny and ask rules, each path from its own anchor, and no allow rule", async () => {
    const { root, templates } = await catalogueOf(
      {
        'home/.claude/agents/a.md': agent(),
        'repo/.dsh/agents/other.md': agent(),
        'home/.claude/settings.json': { permissions: { deny: ['Write(/notes/**)'], allow: ['Bash'] } },
        'repo/.claude/settings.json': { permissions: { deny: ['Write(/app/gen/**)'] } },
        'repo/.claude/settings.local.json': { permissions: { ask: ['Bash(git push *)'] } },
      },
      'repo/app',
    )
    const [other, a] = templates.map(rulesOf)
    const wanted = ['ask bash git push *', 'deny write app/gen/** from app', `deny write ${root}/home/.claude/notes/**`]
    expect([other, a]).toEqual([[], expect.arrayContaining(wanted)])
    expect(a.join()).not.toContain('allow')
  })

  it.each([
    '{"permissions": {',
    '{"permissions": {"deny": ["Bash(rm *) please"]}}',
    '{"permissions": {"deny": "Bash"}}',
    '{"permissions": {"deny": ["Write|Edit"]}}',
  ])('loads no agent under the settings %s', async text => {
    expect(await catalogueOf({ ...file, 'repo/.claude/settings.json': text })).toMatchObject({
      templates: [],
      problems: [{ templateId: 'a', message: expect.stringContaining('settings.json') }],
    })
  })
})

describe('Gemini CLI', () => {
  const file = { 'repo/.gemini/agents/a.md': agent('max_turns: 5') }
  const under = settings => templateOf({ ...file, 'repo/.gemini/settings.json': settings })
  const policy = (...rules: string[]) => rules.map(rule => `[[rule]]\n${rule.replaceAll('; ', '\n')}`).join('\n')
  const underPolicy = (...rules: string[]) => templateOf({ ...file, 'home/.gemini/policies/a.toml': policy(...rules) })

  it('loses what its settings exclude', async () => {
    const template = await under({
      tools: { exclude: ['write_file', 'run_shell_command(rm)'] },
      mcp: { excluded: [' db '] },
    })
    expect(template.toolFilter.deny).toEqual(expect.arrayContaining(['write', 'mcp__db__*']))
    expect([rulesOf(template), template.maxSteps]).toEqual([['deny bash rm*'], 5])
  })

  it('keeps only the tools and servers that its settings list', async () => {
    const { toolFilter, permission } = await under({ tools: { core: ['read_file'] } })
    expect([toolFilter.allow, permission]).toEqual([['read', 'read_image'], 'read-only'])
    expect(rulesOf(await under({ tools: { core: ['ShellTool(git)'] } }))).toEqual(['deny bash', 'allow bash git *'])
    expect(rulesOf(await under({ mcp: { allowed: ['db'] } }))).toEqual(['deny mcp__*', 'allow mcp__db__*'])
  })

  it('orders the rules for it by priority, across files', async () => {
    const template = await templateOf({
      ...file,
      'home/.gemini/policies/a.toml': policy('commandPrefix = "git push"; decision = "deny"; priority = 300'),
      'home/.gemini/policies/b.toml': policy(
        'commandPrefix = "git"; decision = "allow"; priority = 200; subagent = "a"',
        'toolName = "run_shell_command"; decision = "ask_user"; priority = 100',
        'toolName = "*"; decision = "deny"; priority = 900; subagent = "other"',
        'toolName = "*"; decision = "deny"; priority = 900; modes = ["plan"]',
      ),
      'home/.gemini/policies/notes.md': 'No policy.',
    })
    expect(rulesOf(template)).toEqual(['ask bash', 'allow bash git *', 'deny bash git push*'])
  })

  it.each([
    ['commandRegex = "git (commit|push)"', 'bash'],
    ['toolName = "write_file"; argsPattern = "env"', 'write'],
    ['mcpName = "*"; toolName = "drop"', 'mcp__*'],
  ])('loses the whole tool to a ban with %s, and says so', async (rule, tool) => {
    const { toolFilter, spawnNotes } = await underPolicy(`${rule}; decision = "deny"`)
    expect([toolFilter.deny, spawnNotes]).toEqual([
      expect.arrayContaining([tool]),
      [expect.stringContaining('bans the tool')],
    ])
  })

  it('gains nothing from a policy that allows', async () => {
    const { toolFilter } = await templateOf({
      'repo/.gemini/agents/a.md': agent('tools: [glob]'),
      'home/.gemini/policies/a.toml': policy('toolName = "*"; decision = "allow"', 'mcpName = "db"; decision = "deny"'),
    })
    expect(toolFilter.allow).toEqual(['glob'])
  })

  it.each([
    [{ 'home/.gemini/settings.json': { agents: { overrides: { a: { enabled: false } } } } }, 'switches it off'],
    [{ 'repo/.gemini/settings.json': '{"tools": ' }, 'settings.json'],
    [{ 'home/.gemini/policies/a.toml': policy('toolName = "*"; decision = "no"') }, '"decision" must be'],
  ])('is not loaded under %j', async (files, cause) => {
    expect(await catalogueOf({ ...file, ...files })).toMatchObject({
      templates: [],
      problems: [{ templateId: 'a', message: expect.stringContaining(cause) }],
    })
  })
})

describe('Cursor', () => {
  it.each(['.cursor', '.claude'])('is read-only with readonly: true in %s', async folder => {
    const { permission, notes } = await templateOf({ [`repo/${folder}/agents/a.md`]: agent('readonly: true') })
    expect([permission, notes]).toEqual(['read-only', undefined])
  })

  it.each(['readonly: mostly', ' readonly: true'])('is refused with %j', async line => {
    const { problems } = await catalogueOf({ 'repo/.cursor/agents/a.md': agent(line) })
    expect(problems).toMatchObject([{ message: expect.stringContaining('readonly') }])
  })

  it('may write with readonly: false, and gives its effort with its model', async () => {
    const template = await templateOf({
      'home/.cursor/agents/a.md': agent('readonly: false', 'model: large[context=300k,effort=high]'),
    })
    expect(template).toMatchObject({ preferredModel: 'large', reasoningEffort: 'high' })
    expect(template.permission).toBeUndefined()
  })
})

it.each(['github', 'gemini'])("keeps the meaning of DSH's files in a project at %s/agents", async folder => {
  const files = { [`${folder}/agents/.dsh/agents/a.md`]: agent('tools: Edit') }
  expect((await templateOf(files, `${folder}/agents`)).toolFilter).toEqual({ allow: ['edit'] })
})

it.each([
  ['web_search = "Disabled"', '"web_search" must be one of'],
  ['features.shell_tool = "false"', '"shell_tool" must be true or false'],
  ['mcp_servers.db.enabled = "false"', '"enabled" must be true or false'],
])('refuses a Codex agent with %s', async (line, cause) => {
  const { templates, problems } = await catalogueOf({
    'repo/.codex/agents/a.toml': `developer_instructions = "A"\n${line}`,
  })
  expect([templates, problems]).toMatchObject([[], [{ message: expect.stringContaining(cause) }]])
})
