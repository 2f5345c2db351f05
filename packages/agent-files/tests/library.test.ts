import { mkdir, mkdtemp, realpath, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { buildCatalogue } from '../src/catalogue.ts'
import { checkConfig, Config } from '../src/config.ts'
import { scan } from '../src/disk/scan.ts'
import { Library } from '../src/library.ts'
import { parseAgentFile } from '../src/parse/agent.ts'

const agent = (description: string, ...more: string[]) =>
  ['---', `description: ${description}`, ...more, '---', 'Body.'].join('\n')

async function setUp(files: Record<string, string | Uint8Array>, modelAliases = {}) {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'agent-files-')))
  const library = new Library(() => ({ directories: ['.claude/agents', join(root, 'user')], modelAliases }))
  onTestFinished(() => (library.close(), rm(root, { recursive: true })))
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true })
    await writeFile(join(root, path), content)
  }
  return { root, read: (directory = '.') => library.catalogue(join(root, directory)) }
}

describe('the library', { timeout: 60_000 }, () => {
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
    expect(problems).toEqual(
      Object.entries({ big: 'limit of 1 MB', link: 'cannot be read', twin: 'also named', utf16: 'as UTF-8' }).map(
        ([name, cause]) => ({ location: join(root, `user/${name}.md`), message: expect.stringContaining(cause) }),
      ),
    )
  })

  it('translates a model through its alias, and notes one that has none', async () => {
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
      { notes: [expect.stringContaining('"constructor" is not in modelAliases')] },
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

describe('the config', () => {
  it.each([
    [{ directory: ['agents'] }, '$.directory is not a known key'],
    [{ modelAliases: { opus: { model: 'large' } } }, '$.modelAliases.opus needs'],
    [{ modelAliases: { opus: { pool: 'a', provider: 'p', model: 'm' } } }, '$.modelAliases.opus needs'],
  ])('refuses %j', (config, message) => {
    expect(() => checkConfig(Config(config as never))).toThrow(message)
  })
})
