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
