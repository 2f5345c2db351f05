// Installs from a copy of this checkout, so that nothing depends on its place, its branch or what is committed.
import { execFile } from 'node:child_process'
import { appendFile, chmod, cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, delimiter, dirname, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { startStage, writeFiles } from '../rig/index.ts'
import { dshPlugin } from '../rig/install.ts'
import { releaseOf } from '../rig/dsh.ts'
import { doJobs, expectOneOfEach, PLUGINS, rolesIn } from './install-support.ts'

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url))
const run = promisify(execFile)

let scratch: string
let clone: string
beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'dsh-e2e-sources-'))
  clone = join(scratch, 'clone')
  const ignored = (await readFile(join(CHECKOUT, '.gitignore'), 'utf8')).split('\n').map(line => basename(line))
  await cp(CHECKOUT, clone, {
    recursive: true,
    filter: path => path === CHECKOUT || !['.git', ...ignored].includes(basename(path)),
  })
  const env = { PATH: process.env.PATH, HOME: scratch }
  const git = (...args: string[]) =>
    run('git', ['-c', 'user.name=e2e', '-c', 'user.email=', ...args], { cwd: clone, env })
  await git('init', '--initial-branch=main')
  await git('add', '.')
  await git('commit', '--message=Sources')
})
afterAll(() => rm(scratch, { recursive: true, force: true }))

describe('a git URL', () => {
  it.each([
    ['suite', 'templates-core', rolesIn(...PLUGINS)],
    ['delete-tools', 'delete-tools', rolesIn('delete-tools')],
  ])('installs %s from source after one build approval', async (folder, job, roles) => {
    async function prepare({ home }) {
      const add = () => dshPlugin(home, 'web', 'add', `git+${pathToFileURL(clone).href}#path:packages/${folder}`)

      const refusal = await add().catch(error => error.stdout)
      const approval = /^allowBuilds:\n +(.*): true$/m
      expect(refusal).toMatch(approval)
      // pnpm prints the key bare, and YAML refuses one that starts with `@`.
      const entry = `allowBuilds:\n  '${approval.exec(refusal)[1]}': true\n`
      await appendFile(join(home, 'profiles/web/pnpm-workspace.yaml'), entry)
      await add()
    }

    await using stage = await startStage({ packages: [], prepare })
    await doJobs(stage, [job])
    await expectOneOfEach(stage, roles)
  })
})

describe('./run install', () => {
  const install = (home: string, ...args: string[]) =>
    run(join(clone, 'run'), ['install', ...args], {
      cwd: scratch,
      env: {
        ...process.env,
        PATH: dirname(releaseOf().command) + delimiter + process.env.PATH,
        DSH_HOME: home,
        DSH_TELEMETRY_DISABLED: '1',
      },
    })

  it('adds the suite in one step, and upgrades it when run again', async () => {
    await using stage = await startStage({ packages: [], prepare: ({ home }) => install(home) })
    await doJobs(stage, ['templates-core'])
    await expectOneOfEach(stage, rolesIn(...PLUGINS))

    // The version stays the same, as it does after most pulls.
    const entry = join(clone, 'packages/mapping-store/src/index.ts')
    await writeFile(entry, `${await readFile(entry, 'utf8')}console.log('the new build')\n`)
    await install(stage.home)
    await stage.restart()
    expect(stage.dsh.output).toContain('the new build')
    expect(await readdir(join(stage.home, 'subagent-suite/web'))).toHaveLength(1)
  })

  it('adds the named packages to the named profile', async () => {
    const home = join(scratch, 'picked home')
    await install(home, 'mapping-store', '--profile', 'headless', '@dsh-subagent-suite/delete-tools')
    const { dsh } = JSON.parse(await readFile(join(home, 'profiles/headless/package.json'), 'utf8'))
    expect(dsh.profile.bundles.slice(-2)).toEqual([
      '@dsh-subagent-suite/delete-tools',
      '@dsh-subagent-suite/mapping-store',
    ])
  })

  it('installs for a user who has a dsh, no pnpm, and a Node that is too old for pnpm', async () => {
    const [bin, home] = [join(scratch, 'old bin'), join(scratch, 'old node home')]
    await writeFiles(bin, { node: '#!/bin/sh\nexit 1\n' })
    await chmod(join(bin, 'node'), 0o755)
    const RUN_PATH = bin + delimiter + dirname(releaseOf().command)
    const env = { ...process.env, RUN_PATH, PATH: process.env.PATH + delimiter + RUN_PATH }
    const { stdout } = await run(process.execPath, [join(clone, 'tools/install.ts'), 'mapping-store'], {
      env: { ...env, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' },
    })
    expect(stdout).toContain('Installed @dsh-subagent-suite/mapping-store')
  })

  it('changes nothing, and says what to do, on a wrong name or beside a plugin that the suite replaces', async () => {
    const home = join(scratch, 'old home')
    const manifest = JSON.stringify({ dependencies: { 'dsh-subagent-templates': '0.1.0' } })
    await writeFiles(home, { 'profiles/web/package.json': manifest })

    await expect(install(home, 'template-core')).rejects.toThrow(/no package "template-core".*templates-core/)
    await expect(install(home)).rejects.toThrow('dsh plugin --profile web remove dsh-subagent-templates')
    expect(await readdir(home, { recursive: true })).toEqual(['profiles', 'profiles/web', 'profiles/web/package.json'])
  })
})
