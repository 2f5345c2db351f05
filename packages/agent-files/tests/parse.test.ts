import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseAgentFile } from '../src/parse/markdown.ts'

const parse = (text: string) => parseAgentFile('/agents/scout.md', text)
const file = (...frontmatter: string[]) => ['---', ...frontmatter, '---', '', 'Be brief.', ''].join('\n')

function agentOf(...frontmatter: string[]) {
  const parsed = parse(file(...frontmatter))
  if (parsed.kind !== 'agent') throw new Error(JSON.stringify(parsed))
  return parsed
}
const templateOf = (...frontmatter: string[]) => agentOf(...frontmatter).template

const READERS = ['read', 'read_image', 'grep', 'glob']

describe('the file', () => {
  const clean = file('name: scout', 'description: Looks around', 'tools: Read, Grep, Glob')

  it('becomes a template', () => {
    expect(parse(clean)).toHaveProperty('template', {
      id: 'scout',
      name: 'scout',
      description: 'Looks around',
      persona: 'Be brief.',
      toolFilter: { allow: READERS },
      permission: 'read-only',
    })
  })

  it.each([
    ['a byte-order mark', `\uFEFF${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['no final newline', clean.trimEnd()],
    ['blank lines on top', `\n\n${clean}`],
    ['spaces at the ends of lines', clean.replaceAll('\n', '  \n')],
    ['capitals in its keys', clean.replace('name', 'Name').replace('desc', 'Desc').replace('tools', 'Tools')],
    ['no space after its colons', clean.replaceAll(': ', ':')],
    ['comments', clean.replace('tools', '# Nothing that writes.\ntools').replace('Glob', 'Glob # enough')],
    ['indented frontmatter', clean.replace(/^(?=\w+:)/gm, '  ')],
  ])('reads the same with %s', (_, text) => {
    expect(parse(text)).toEqual(parse(clean))
  })

  it('keeps the whole body, rules and braces included', () => {
    const body = '  Indented {{cwd}}.\n\n---\nname: other\n---\n\nEnd.'
    expect(parse(`---\nname: a\n---\n${body}\n`)).toHaveProperty('template.persona', body)
  })

  it.each([
    ['name: dotnet-4.8-expert', 'dotnet-4.8-expert'],
    ['name: 1.10', '1.10'],
    ['name: "Code Reviewer"', 'Code Reviewer'],
    ['name: 审查员', '审查员'],
    ['description: No name', 'scout'],
  ])('takes its id from %s', (line, id) => {
    expect(templateOf(line).id).toBe(id)
  })

  it('passes isolation on as an option, and needs no package for none', () => {
    expect(agentOf('isolation: Worktree').template.options).toEqual({ isolation: 'worktree' })
    expect(agentOf('isolation: none').template.options).toBeUndefined()
  })

  it('carries over step limits, effort and the model', () => {
    expect(agentOf('maxTurns: 7', 'effort: high', 'model: opus')).toMatchObject({
      model: 'opus',
      template: { maxSteps: 7, reasoningEffort: 'high' },
    })
    expect(agentOf('steps: 3', 'model: acme/large#max')).toMatchObject({
      model: 'acme/large',
      template: { maxSteps: 3, reasoningEffort: 'max' },
    })
    expect(agentOf('Description: Reads', 'Model: opus').model).toBe('opus')
    expect(agentOf('description: Reads', 'Model: any will do').model).toBeUndefined()
    expect(agentOf('model: inherit').model).toBeUndefined()
  })

  it('is skipped when disabled', () => {
    expect(parse(file('disable: true'))).toEqual({ kind: 'disabled' })
  })

  it.each([
    ['Just notes.', 'no frontmatter'],
    ['---\nname: a\nBody', 'never ends'],
    [file('tools: [Read, Grep'), '"tools" on line 2 is not valid YAML'],
    [file('tools: Read', 'tools: Write'), 'sets "tools" twice'],
    [file('description: Reads', ' tools: Read'), 'Line 3 has "tools" indented'],
    [file('permission:', '  edit: maybe'), 'must be allow, ask, deny'],
    [file('permission:', 'edit: deny'), 'Indent its rules'],
    [file('description:', '  Reads', '  tools: Read'), 'Line 4 has "tools" indented'],
    [file('description: |', '  Reads', ' tools: Read'), 'Line 4 has "tools" indented'],
    [file('description: Reads', 'tools = Read'), 'Line 3 has no ":" after "tools"'],
    [file('description: Reads', 'tools Read, Grep'), 'Line 3 has no ":" after "tools"'],
    [file('tools: All tools except Write, Bash'), 'not a plain list'],
    [file('tools: "*, !Write"'), 'not a plain list'],
    [file('tools: ["*", -Write]'), 'not a plain list'],
    [file('tools: Read, Bash: git *'), 'not a plain list'],
    [file('tools: Read, Bash(echo $(date) *)'), 'not a plain list'],
    [file('disallowedTools: all but Read'), 'not a plain list'],
    [file('disallowedTools: Write|Edit'), 'bans "Write|Edit"'],
    [file('permission:', '  Bash(rm *): deny'), 'bans "Bash(rm *)"'],
    [file('hooks:', '  PreToolUse: [oops'), '"hooks" on line 2 is not valid YAML'],
    [file('description: Reads', ' hooks:'), 'Line 3 has "hooks" indented'],
    [file('maxTurns: many'), 'whole number'],
    [file('name: [a, b]'), '"name" must be text'],
    [file(`name: ${'n'.repeat(201)}`), 'limit of 200'],
    [file('mode: primary'), 'mode: primary'],
  ])('is refused with its cause: %#', (text, cause) => {
    expect(parse(text)).toMatchObject({ kind: 'broken', cause: expect.stringContaining(cause) })
  })
})

describe('the description', () => {
  it.each([
    ['holds a colon', ['Use it for: reviews, audits']],
    ['is very long', ['Reviews code. '.repeat(9000).trim()]],
    ['holds a hash', ['Fixes bugs like #12 quickly']],
    ['opens with a quoted word', ['"Fast" reviews: always']],
    ['opens with a bracket', ['[beta] Reviews code']],
    ['opens with a YAML tag', ['!important for reviews']],
    ['holds an example', ['Reviews. <example>Context: a change\\nuser: "look"</example>']],
    ['goes on over a dialogue', ['Reviews. Examples:', '', 'Context: a change', 'user: "look"', 'assistant: "I will"']],
    ['has keys inside an example', ['Reviews.', '<example>', 'user: "which?"', 'model: the big one', '</example>']],
  ])('is whole when it %s', (_, lines) => {
    const description = lines.join('\n')
    const { template, model, ignored } = agentOf(`description: ${description}`, 'tools: Read', 'model: opus')
    expect({ model, ignored }).toEqual({ model: 'opus', ignored: [] })
    expect(template).toMatchObject({ description, toolFilter: { allow: ['read', 'read_image'] } })
  })

  it.each([
    [['description: "Say \\"hi\\": twice"'], 'Say "hi": twice'],
    [['description: >', '  Folded', '  lines'], 'Folded lines'],
    [['description: |', '  Kept', '  tools: as text'], 'Kept\ntools: as text'],
  ])('is read as YAML where it is YAML: %j', (lines, description) => {
    expect(templateOf(...lines).description).toBe(description)
  })

  it.each(['', 'usage: <example>hi</example>'])('cannot swallow a limit with an unclosed example before %j', last => {
    expect(templateOf('description: Reads. <example>', 'user: hi', 'tools: []', last).toolFilter).toEqual({ allow: [] })
  })
})

describe('tools', () => {
  it.each([
    [['tools: Read, Grep, Glob']],
    [['tools: read grep glob']],
    [['tools: "Read, Grep, Glob"']],
    [['tools: [Read, Grep, Glob]']],
    [['tools:', '  - Read', '  - Grep', '  - Glob']],
    [['tools:', '- Read', '- Grep', '- Glob']],
    [['tools:', '  "*": false', '  read: true', '  grep: true', '  glob: true']],
    [['permission:', '  "*": deny', '  read: allow', '  grep: allow', '  glob: allow']],
    [['allowed-tools: Read, Grep, Glob']],
    [['description: Reads', 'allowed tools\u00A0: “Read”, `Grep`, Glob.']],
  ])('may be written as %j', lines => {
    expect(templateOf(...lines)).toMatchObject({ toolFilter: { allow: READERS }, permission: 'read-only' })
  })

  it.each(['tools: []', 'tools: ""', 'tools:', 'tools: Telepathy', 'tools: Grep(src)'])('%s gives none', line => {
    expect(templateOf(line)).toMatchObject({ toolFilter: { allow: [] }, permission: 'read-only' })
  })

  it.each(['name: a', 'tools: *', 'tools: "*"', 'tools: Read, *', 'tools: All tools', 'tools: inherit'])(
    '%s limits nothing',
    line => {
      const { toolFilter, permission } = templateOf(line)
      expect([toolFilter, permission]).toEqual([undefined, undefined])
    },
  )

  it('leaves the sandbox alone for an agent that may write', () => {
    const { toolFilter, permission } = templateOf('tools: Edit, mcp__github')
    expect([toolFilter, permission]).toEqual([{ allow: ['edit', 'mcp__github__*'] }, undefined])
  })

  it.each([
    [['disallowedTools: Write, Edit, Bash']],
    [['description: Reads', 'Disallowed Tools: “Write”, `Edit`\u200B and Bash.']],
    [['permission:', '  Edit: Deny', '  Bash: Deny']],
    [['tools:', '  write: false', '  edit: false', '  bash: false']],
    [['tools:', '  write: false', '  bash: false']],
    [['tools:', '  patch: false', '  bash: false']],
    [['hooks:', '  PreToolUse:', '    - matcher: Write|Edit', '    - matcher: ^(Bash)$']],
    [['permissions:', '  - {action: edit, resource: "*", effect: deny}', '  - {action: shell, effect: deny}']],
  ])('bans every way to write for %j', lines => {
    const { toolFilter, permission } = templateOf(...lines)
    expect(toolFilter).toEqual({
      deny: expect.arrayContaining(['write', 'edit', 'str_replace_editor', 'bash', 'pwsh']),
    })
    expect(permission).toBe('read-only')
  })

  it('lets a map ban writing and then allow editing', () => {
    expect(templateOf('tools:', '  write: false', '  edit: true').toolFilter).toEqual({
      deny: ['str_replace_editor', 'apply_patch', 'write'],
    })
  })

  it("bans DSH's own tools in any case", () => {
    expect(templateOf('disallowedTools: Workflow').toolFilter).toEqual({ deny: ['Workflow', 'workflow'] })
  })

  it('reads words in scopes and names as no more than that', () => {
    expect(templateOf('tools: Grep, Bash(git log --no-pager *), mcp__no-auth').toolFilter).toEqual({
      allow: ['grep', 'bash', 'pwsh', 'job_*', 'mcp__no-auth__*'],
    })
  })

  it('leaves the sandbox alone for an agent that is given delegation by name', () => {
    expect(templateOf('tools: Read, Task').permission).toBeUndefined()
  })

  it('says what it could not translate', () => {
    expect(agentOf('description: a', 'tools: Telepathy, Grep(src)').notes).toEqual([
      'DSH has no tool like "Telepathy".',
      expect.stringContaining('a pattern on "Grep"'),
      'It has no tools.',
    ])
  })

  it('takes no rights from any key', () => {
    const keys = ['permissionMode: bypassPermissions', 'preset: cordis', 'hooks:', '  Stop: []', 'color: red']
    const { template, ignored } = agentOf('tools: Read', ...keys)
    expect(template).toEqual(templateOf('tools: Read'))
    expect(ignored).toEqual(['preset', 'permissionMode'])
  })

  const rulesOf = (...lines: string[]) =>
    templateOf(...lines).toolRules?.map(({ tool, pattern, effect }) => [effect, tool, pattern].join(' ').trim())

  it.each([
    [['tools: Bash(git diff:*)'], ['deny bash', 'allow bash git diff *']],
    [['tools: [Read, "Agent(a", "b)"]'], ['deny subagent', 'allow subagent a', 'allow subagent b']],
    [['tools: Edit(/docs/**)'], ['deny edit', 'allow edit docs/**']],
    [
      ['disallowedTools: Read(.env)'],
      ['read', 'edit', 'write'].flatMap(tool => [`deny ${tool} **/.env`, `deny ${tool} **/.env/**`]),
    ],
    [['disallowedTools: Edit(//etc/**)'], ['deny edit /etc/**', 'deny write /etc/**']],
    [['permission:', '  read:', '    "*.env": deny'], ['deny read **.env']],
    [
      ['permission:', '  bash:', '    "*": ask', '    "git *": allow'],
      ['ask bash', 'allow bash git *'],
    ],
    [
      ['permission:', '  "*": ask', '  grep: allow'],
      ['ask *', 'allow grep'],
    ],
    [
      ['permission:', '  edit: ask'],
      ['ask edit', 'ask write'],
    ],
  ])('turns %j into rules on each call', (lines, rules) => {
    expect(rulesOf(...lines)).toEqual(rules)
  })

  it('keeps a tool of which only a part is banned', () => {
    expect(templateOf('permission:', '  bash:', '    "git push*": deny').toolFilter).toBeUndefined()
  })

  it.each([
    ['matcher: ""', { allow: [] }],
    ['matcher: ".*Edit"', { allow: [] }],
    ['matcher: mcp__db__.*', { deny: ['mcp__db__*'] }],
  ])('takes away what a hook with %s guards', (matcher, toolFilter) => {
    const { template, spawnNotes } = agentOf('hooks:', '  PreToolUse:', `    - ${matcher}`)
    expect(template.toolFilter).toEqual(toolFilter)
    expect(spawnNotes[0]).toContain('cannot run its hooks')
  })

  it('grants the servers that it names, unless it bans them too', () => {
    expect(
      templateOf('tools: Grep', 'mcpServers: [a, {b: {command: x}}]', 'disallowedTools: mcp__b').toolFilter,
    ).toEqual({
      allow: ['grep', 'mcp__a__*', 'mcp__b__*'],
      deny: ['mcp__b__*'],
    })
  })

  it('knows SendMessage, TaskList and apply_patch', () => {
    expect(templateOf('tools: SendMessage, TaskList, apply_patch').toolFilter?.allow).toEqual(
      'message_subagent send_message todo_write edit write apply_patch'.split(' '),
    )
  })

  it('makes plan mode read-only', () => {
    expect(templateOf('permissionMode: Plan').permission).toBe('read-only')
  })
})

describe('on any text', { timeout: 120_000 }, () => {
  const KINDS = ['agent', 'disabled', 'broken']
  const KEYS = ['name', 'description', 'tools', 'disallowedTools', 'permission', 'permissions', 'model', '__proto__']
  const MARKS = [
    '---',
    '\n',
    '\r',
    '\t',
    '  ',
    ': ',
    '- ',
    '&a ',
    '*a',
    '!!',
    '<example>',
    '</example>',
    'Read',
    'deny',
  ]
  const piece = fc.oneof(
    fc.constantFrom(...KEYS.map(key => `\n${key}: `)),
    fc.constantFrom(...MARKS, ...'[]{}()"\'|>#,*?_\\'.split('')),
    fc.string({ unit: 'binary', maxLength: 4 }),
  )
  const soup = fc.array(piece, { maxLength: 60, size: 'max' }).map(pieces => pieces.join(''))

  it('the parser gives a template or a cause of its own', async () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      soup,
      soup.map(junk => file(`name: a${junk}`)),
    )
    await fc.assert(
      fc.property(text, each => {
        const parsed = parse(each)
        expect(KINDS).toContain(parsed.kind)
        // A bug that was caught would read like "x is not a function".
        expect(parsed.kind === 'broken' ? parsed.cause : 'It loads.').toMatch(/^(?:Its?|Line|Each|The|"\w+)\b.*\.$/s)
      }),
      { seed: 7, numRuns: 3000 },
    )
  })

  it('nothing after an empty tool list gives a tool back', async () => {
    await fc.assert(
      fc.property(soup, junk => {
        const parsed = parse(file('tools: []', `description: a${junk}`))
        expect(parsed.kind === 'agent' ? parsed.template.toolFilter?.allow : []).toEqual([])
      }),
      { seed: 7, numRuns: 1000 },
    )
  })

  // At this size a parser that is not linear runs for minutes.
  it.each(['[', '{a: ', ' ', '\n', 'a_', '(', '"', '<example>', '\n  a: b', '\nk: v', '&a [*a, *a] ', '- '])(
    'a megabyte of %j ends',
    unit => {
      const junk = unit.repeat(1_000_000 / unit.length)
      for (const key of ['description', 'tools']) expect(KINDS).toContain(parse(file(`${key}: ${junk}x`)).kind)
    },
  )
})

describe('a guard is never narrower than in Claude Code', () => {
  const templateWith = (key: string) => parseAgentFile('a.md', `---\n${key}\n---`).template

  it.each([
    ['secrets/**', '**/secrets/**'],
    ['./secrets/**', './secrets/**'],
    ['~/**', '~/**'],
  ])('a ban on reading %s is one on reading and changing %s', (written, pattern) => {
    expect(templateWith(`disallowedTools: Read(${written})`).toolRules).toMatchObject(
      ['read', 'edit', 'write'].map(tool => ({ tool, pattern })),
    )
  })

  it('a matcher with an optional group takes every tool', () => {
    expect(templateWith('hooks: {PreToolUse: [{matcher: "(Notebook)?Edit"}]}').toolFilter).toEqual({ allow: [] })
  })
})
