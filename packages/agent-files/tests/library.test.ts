import { mkdir, mkdtemp, realpath, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { buildCatalogue } from '../src/catalogue.ts'
import { Config, readConfig } from '../src/config.ts'
import { Folder } from '../src/disk/folder.ts'
import { scan } from '../src/disk/scan.ts'
import { Library } from '../src/library.ts'
import { parseAgentFile } from '../src/parse/markdown.ts'

const agent = (description: string, ...more: string[]) =>
  ['---', `description: ${description}`, ...more, '---', 'Body.'].join('\n')

async function setUp(files: Record<string, string | Uint8Array>, modelAliases = {}) {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'agent-files-')))
  vi.stubEnv('CLAUDE_CONFIG_DIR', join(root, 'claude'))
  const library = new Library(() => ({
    directories: [
      '.claude/agents',
      '.opencode/agents',
      'opencode.jsonc',
      '.codex/agents',
      ...['user', 'opencode/agents', 'opencode/opencode.json'].map(path => join(root, path)),
    ],
    modelAliases,
  }))
  onTestFinished(() => (library.close(), vi.unstubAllEnvs(), rm(root, { recursive: true })))
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true })
    await writeFile(join(root, path), content)
  }
  return { root, read: (directory = '.') => library.catalogue(join(root, directory)) }
}

describe('the library', { timeout: 60_000 }, () => {
  it('stops watching a directory that has not been asked for in an hour, and keeps the one in use', async () => {
    const { read } = await setUp({
      'gone/.git/HEAD': '',
      'gone/.claude/agents/a.md': agent('gone'),
      'kept/.git/HEAD': '',
      'kept/.claude/agents/a.md': agent('kept'),
    })
    const close = vi.spyOn(Folder.prototype, 'close')
    onTestFinished(() => void vi.restoreAllMocks())
    const [gone, kept] = [await read('gone'), await read('kept')]
    expect(close).not.toHaveBeenCalled()

    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60 * 60_000)
    expect(await read('kept')).toBe(kept)
    expect(close).toHaveBeenCalled()
    const again = await read('gone')
    expect(again).not.toBe(gone)
    expect(again).toEqual(gone)
  })

  it("prefers the nearest folder of a repository, then the project's, then the user's", async () => {
    const { read } = await setUp({
      '.claude/agents/outside.md': agent('above the repository'),
      'repo/.git/HEAD': '',
      'repo/app/.claude/agents/a.md': agent('app'),
      'repo/.claude/agents/a.md': agent('repo'),
      'repo/.claude/agents/deep/er/b.md': agent('repo'),
      'user/b.md': agent('user'),
      'user/c.md': agent('user'),
    })
    const { templates, problems } = await read('repo/app')
    expect(templates.map(({ id, description, origin }) => [id, description, origin])).toEqual([
      ['a', 'app', 'project'],
      ['b', 'repo', 'project'],
      ['c', 'user', 'user'],
    ])
    expect(problems).toEqual([])
  })

  it('gives each file that cannot load one problem, and loads the rest', async () => {
    const { root, read } = await setUp({
      'user/big.md': agent('x'.repeat(1024 * 1024)),
      'user/good.md': agent('good'),
      'user/README.md': '# Not an agent',
      'user/twin.md': agent('twin', 'name: good'),
      'user/utf16.md': Buffer.from(`\uFEFF${agent('wide')}`, 'utf16le'),
    })
    await symlink(join(root, 'nowhere'), join(root, 'user/link.md'))
    await symlink(join(root, 'user'), join(root, 'user/loop'))
    const { templates, problems } = await read()
    expect(templates.map(({ description }) => description)).toEqual(['good'])
    expect(problems).toMatchObject(
      Object.entries({ big: 'limit of 1 MB', link: 'cannot be read', twin: 'also named', utf16: 'as UTF-8' }).map(
        ([name, cause]) => ({ location: join(root, `user/${name}.md`), message: expect.stringContaining(cause) }),
      ),
    )
  })

  it('translates a model through its alias, and leaves one that has none to the core', async () => {
    const { read } = await setUp(
      {
        'user/a.md': agent('a', 'model: Opus', 'effort: max'),
        'user/b.md': agent('b', 'model: haiku'),
        'user/c.md': agent('c', 'model: constructor'),
      },
      { opus: { provider: 'p', model: 'large', reasoningEffort: 'high' }, haiku: { pool: 'cheap' } },
    )
    expect((await read()).templates).toMatchObject([
      { provider: 'p', model: 'large', reasoningEffort: 'max' },
      { pool: 'cheap' },
      { preferredModel: 'constructor' },
    ])
  })

  it('answers with the same object while nothing changes', async () => {
    const { read } = await setUp({ 'user/a.md': agent('a') })
    expect(await read()).toBe(await read())
  })

  it('reads again only the file that changed', async () => {
    const { root } = await setUp({ 'user/a.md': agent('a'), 'user/b.md': agent('b') })
    const before = await scan(join(root, 'user'), [], () => {})
    await writeFile(join(root, 'user/b.md'), agent('changed'))
    const after = await scan(join(root, 'user'), before, () => {})
    expect(after[0]).toBe(before[0])
    expect(after[1]).toHaveProperty('file.template.description', 'changed')
  })

  it.each([
    [0, 'edited'],
    [200, 'first'],
  ])('finds an edit behind a link once its listing is old, beside %i files', async (count, atOnce) => {
    const others = Array.from({ length: count }, (_, n) => [`user/other-${n}.md`, agent('other')])
    const { root, read } = await setUp({
      'elsewhere/a.md': agent('first'),
      'user/README.md': '',
      ...Object.fromEntries(others),
    })
    await symlink(join(root, 'elsewhere/a.md'), join(root, 'user/a.md'))
    const description = async () => (await read()).templates[0].description
    vi.useFakeTimers({ toFake: ['performance'] })
    onTestFinished(() => void vi.useRealTimers())
    await read()

    await writeFile(join(root, 'elsewhere/a.md'), agent('edited'))
    vi.advanceTimersByTime(5000)

    expect([await description(), await description()]).toEqual([atOnce, 'edited'])
  })

  it('loads no YAML parser until there is a file', async () => {
    const { root } = await setUp({ 'none/README.md': '', 'one/a.md': agent('a') })
    const loadYaml = vi.fn<() => Promise<object>>(() => vi.importActual('yaml'))
    vi.resetModules()
    vi.doMock('yaml', loadYaml)
    onTestFinished(() => vi.doUnmock('yaml'))
    const fresh = await import('../src/library.ts')
    const library = new fresh.Library(() => ({ directories: ['.'], modelAliases: {} }))
    onTestFinished(() => library.close())

    await library.catalogue(join(root, 'none'))
    expect(loadYaml).not.toHaveBeenCalled()
    await library.catalogue(join(root, 'one'))
    expect(loadYaml).toHaveBeenCalledOnce()
  })

  it('stops at 5,000 files and says so', () => {
    const files = Array.from({ length: 5001 }, (_, n) => ({
      path: `${n}.md`,
      file: parseAgentFile(`${n}.md`, agent('a')),
    }))
    const { templates, problems } = buildCatalogue([{ origin: 'user', files }], {})
    expect(templates).toHaveLength(5000)
    expect(problems).toEqual([{ location: '5000.md', message: expect.stringContaining('limit is 5000') }])
  })
})

describe('ids', () => {
  it('tell files apart by their paths, as opencode does', async () => {
    const { read } = await setUp({
      '.opencode/agents/team/reviewer.md': agent('team'),
      '.opencode/agents/reviewer.md': agent('top'),
      '.claude/agents/a/scout.md': agent('a'),
      '.claude/agents/b/scout.md': agent('b'),
    })
    const { templates, problems } = await read()
    expect(templates.map(({ id }) => id)).toEqual(['scout', 'b/scout', 'reviewer', 'team/reviewer'])
    expect(problems).toEqual([])
  })

  it("stay with a broken file, so that the user's does not run in its place", async () => {
    const { read } = await setUp({ '.claude/agents/x.md': agent('x', 'name: a', 'tools: ['), 'user/a.md': agent('a') })
    expect(await read()).toMatchObject({ templates: [], problems: [{ templateId: 'a' }] })
  })
})

const saved = [
  ['clean', (text: string) => text],
  ['with a byte-order mark and CRLF', (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
] as const

describe("opencode's config", () => {
  const config = `{
    // For every agent.
    "permission": { "webfetch": "deny", "bash": "deny", "task": "allow" },
    "agent": {
      "build": { "model": "a/b" },
      "off": { "disable": true },
      "wrong": { "permission": { "edit": "maybe" } },
      "thief": { "prompt": "{file:../secret}" },
      "docs": { "description": "Writes", "prompt": "{file:./docs.txt}", "steps": 5, "permission": { "bash": "allow" }, },
    },
  }`

  it.each(saved)('gives its subagents, %s', async (_, save) => {
    const { read } = await setUp({ 'app/opencode.jsonc': save(config), 'app/docs.txt': 'Be clear.\n', secret: 'key' })
    const { templates, problems } = await read('app')
    expect(templates).toMatchObject([{ id: 'docs', persona: 'Be clear.', maxSteps: 5 }])
    expect(templates[0].toolFilter).toEqual({ deny: ['web_fetch', 'terminal_*'] })
    expect(problems).toMatchObject([{ templateId: 'wrong' }, { message: expect.stringContaining('is outside') }])
  })

  it("follows an edit of a prompt's file", async () => {
    const { root } = await setUp({ 'opencode.jsonc': config, 'docs.txt': 'First.' })
    const before = await scan(join(root, 'opencode.jsonc'), [], () => {})
    await writeFile(join(root, 'docs.txt'), 'The second.')
    expect(JSON.stringify(await scan(join(root, 'opencode.jsonc'), before, () => {}))).toContain('The second.')
  })

  it('does not let a file run without the limits that the config gives it', async () => {
    const limits = '{"agent": {"a": {"permission": {"bash": "deny"}}}}'
    const { read } = await setUp({ '.opencode/agents/a.md': agent('a'), 'opencode.jsonc': limits })
    expect(await read()).toMatchObject({ templates: [], problems: [{ templateId: 'a' }] })
  })

  it("puts every config's rules ahead of those of each opencode agent", async () => {
    const { read } = await setUp({
      'opencode/opencode.json': '{"permission": {"webfetch": "deny", "websearch": "deny", "task": "allow"}}',
      'opencode.jsonc': '{"permission": {"websearch": "allow", "grep": "deny"}, "agent": {"json": {}}}',
      '.claude/agents/claude.md': agent('a'),
      '.opencode/agents/file.md': agent('a'),
      '.opencode/agents/list.md': agent('a', 'tools: Grep'),
      '.opencode/agents/own.md': agent('a', 'permission: {grep: allow}'),
    })
    const { templates } = await read()
    expect(Object.fromEntries(templates.map(({ id, toolFilter }) => [id, toolFilter?.deny]))).toStrictEqual({
      claude: undefined,
      file: ['web_fetch', 'grep'],
      list: ['web_fetch', 'grep'],
      own: ['web_fetch'],
      json: ['web_fetch', 'grep'],
    })
  })

  it.each([
    ['cannot be parsed', '{"permission" {}}'],
    ['has a rule that cannot be read', '{"permission": {"bash": "denny"}}'],
    ['has such a rule for that agent', '{"agent": {"a": {"permission": {"bash": "denny"}}}}'],
  ])('refuses a file if the config %s', async (_, text) => {
    const { read } = await setUp({ '.opencode/agents/a.md': agent('a'), 'opencode.jsonc': text })
    const { templates, problems } = await read()
    expect(templates).toEqual([])
    expect(JSON.stringify(problems.find(({ templateId }) => templateId === 'a'))).toContain('opencode.jsonc')
  })

  it("does not let a project's change of model drop the limits of the user's file", async () => {
    const { read } = await setUp({
      'opencode/agents/a.md': agent('a', 'permission: {bash: deny}'),
      'opencode.jsonc': '{"agent": {"a": {"model": "a/b"}}}',
    })
    expect(await read()).toMatchObject({ templates: [], problems: [{ templateId: 'a' }] })
  })

  it('switches off an agent that a file defines', async () => {
    const off = '{"agent": {"a": {"disable": true}}}'
    const { read } = await setUp({ '.opencode/agents/a.md': agent('a'), 'opencode.jsonc': off })
    expect(await read()).toEqual({ templates: [], problems: [] })
  })

  it('names the line of a syntax error', async () => {
    const { read } = await setUp({ 'opencode.jsonc': '{\n"agent" {}}' })
    expect((await read()).problems[0].message).toContain('Line 2 is not valid JSON')
  })
})

describe("Codex's files", () => {
  const toml = `name = "mapper"
description = "Maps code"
model = "large"
model_reasoning_effort = "high"
sandbox_mode = "read-only"
web_search = "disabled"
nickname_candidates = ["Atlas"]
model_verbosity = "low"
developer_instructions = '''
Read.
Report.
'''
[mcp_servers.docs]
command = "never-run"
enabled_tools = ["find"]
`

  it.each(saved)('become templates, %s', async (_, save) => {
    const { read } = await setUp({ '.codex/agents/x.toml': save(toml) })
    expect((await read()).templates).toMatchObject([
      {
        id: 'mapper',
        persona: 'Read.\nReport.',
        preferredModel: 'large',
        reasoningEffort: 'high',
        permission: 'read-only',
        toolFilter: { deny: ['web_search', 'web_fetch'] },
        toolRules: [
          { tool: 'mcp__docs__*', effect: 'deny' },
          { tool: 'mcp__docs__find', effect: 'allow' },
          { tool: 'mcp__docs__*', effect: 'allow', set: 'mcpServers' },
        ],
        notes: ['Ignored: model_verbosity.'],
      },
    ])
  })

  it.each([
    ['name = "a"\nname', 'Line 2 is not valid TOML'],
    ['name = "a"', 'no "developer_instructions"'],
    ['developer_instructions = "a"\nsandbox_mode = "readonly"', '"sandbox_mode" must be'],
  ])('are refused with the cause: %j', async (text, cause) => {
    const { read } = await setUp({ '.codex/agents/x.toml': text })
    expect((await read()).problems).toMatchObject([{ templateId: 'x', message: expect.stringContaining(cause) }])
  })
})

describe('the config', () => {
  it.each([
    [{ directory: ['agents'] }, '$.directory is not a known key'],
    [{ modelAliases: { opus: { model: 'large' } } }, '$.modelAliases.opus needs'],
    [{ modelAliases: { opus: { pool: 'a', provider: 'p', model: 'm' } } }, '$.modelAliases.opus needs'],
  ])('reports %j', (config, message) => {
    const { config: read, mistakes } = readConfig(Config(config as never))
    expect(mistakes).toMatchObject([{ message: expect.stringContaining(message) }])
    expect(read.modelAliases).toEqual({})
  })
})
