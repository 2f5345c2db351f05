// examples/subfolder: a stranger's plugin on the core's hooks.
import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { installablePackages } from '../../tools/packages.ts'
import { delegate, play, startStage, use } from '../rig/index.ts'
import { dshPlugin } from '../rig/install.ts'
import { copyExample, ROOT } from './example-support.ts'

const packages = installablePackages()
let example

beforeAll(async () => {
  const libraries = ['@deepseek-ai/cordis', '@deepseek-ai/schemastery']
  example = await copyExample(
    'subfolder',
    libraries,
    packages.map(({ folder }) => folder),
  )
  await example.compile()
})
afterAll(() => example.remove())

it('adds an option, moves the child, and adds a line to its result', async () => {
  const tarball = await example.pack()
  await using host = await startStage({
    files: { 'project/api/README.md': '' },
    prepare: ({ home }) => dshPlugin(home, 'web', 'add', tarball),
  })
  const parent = await host.createSession()
  const work = play({ calls: [use('write', { file_path: 'made.txt', content: 'x' })] }, 'Wrote made.txt')
  await host.spawn(parent, 'api', work, { subfolder: 'api' })
  await host.settle()

  expect(existsSync(join(host.project, 'api/made.txt'))).toBe(true)
  expect(host.seenBy(parent)).toContain('Wrote made.txt\n\n[Its paths are relative to api.]')
  expect(await host.inside(ctx => ctx.get('workspaceRegistry').list().length)).toBe(1)

  await host.restart('SIGKILL')
  const wrong = ['/etc', '..', 'missing', 7].map(subfolder => delegate(`in ${subfolder}`, 'Work.', { subfolder }))
  const { results } = await host.act(parent, use('list_subagents'), ...wrong)
  expect(results).toEqual([
    expect.stringMatching(/^"api": idle, .*in: api$/),
    expect.stringContaining("Give a path relative to the project's folder"),
    expect.stringContaining('where you may not write'),
    expect.stringContaining('not the absolute path of a folder'),
    expect.stringContaining('"subfolder" must be a string'),
  ])
})

it('can import the types of every package, with skipLibCheck off', async () => {
  const imports = packages.map(({ name }) => `import type {} from '${name}'\n`)
  const factOfAnotherPackage = `import type { SubagentTemplates } from 'dsh-subagent-suite'
export const verdict = async (it: SubagentTemplates) => (await it.lastResult('id'))?.facts.check?.status`
  await writeFile(join(example.folder, 'src/all.ts'), imports.join('') + factOfAnotherPackage)
  await expect(example.compile('--noEmit')).resolves.toMatchObject({ stdout: '' })
})

it('is short, and is the code that the docs show', async () => {
  const source = await readFile(join(ROOT, 'examples/subfolder/src/index.ts'), 'utf8')
  expect(source.split('\n').length).toBeLessThan(60)
  expect(await readFile(join(ROOT, 'docs/services.md'), 'utf8')).toContain(source)
})
