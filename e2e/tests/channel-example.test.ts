// examples/failure-alerts, built as its author would build it: outside this workspace, against the packed channel.
import { execFile } from 'node:child_process'
import { appendFile, cp, mkdir, mkdtemp, readFile, realpath, rm, symlink } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { startHost } from '../rig/index.ts'
import { dshPlugin, tarball } from '../rig/install.ts'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const EXAMPLE = join(ROOT, 'examples/failure-alerts')
const LENDERS = {
  '@deepseek-ai/cordis': 'packages/host',
  '@deepseek-ai/dsh-session': 'packages/host',
  '@deepseek-ai/schemastery': 'packages/host',
  '@types/node': '.',
}

let folder

const run = (program, ...args) => promisify(execFile)(program, args, { cwd: folder })
const compile = (...args) => run(join(ROOT, 'node_modules/.bin/tsc'), ...args)

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'dsh-e2e-example-'))
  await cp(EXAMPLE, folder, { recursive: true })
  for (const [name, lender] of Object.entries(LENDERS)) {
    const link = join(folder, 'node_modules', name)
    await mkdir(dirname(link), { recursive: true })
    await symlink(await realpath(join(ROOT, lender, 'node_modules', name)), link)
  }
  const channel = join(folder, 'node_modules/@dsh-subagent-suite/delivery-channel')
  await mkdir(channel, { recursive: true })
  await run('tar', '-xzf', tarball('delivery-channel'), '-C', channel, '--strip-components=1')
  await compile()
})
afterAll(() => rm(folder, { recursive: true, force: true }))

it('tells a closed supervisor of a failed turn once it is opened, even after a crash', async () => {
  const script = ({ says }) => (says('Deploy') ? { status: 400, text: 'no such model' } : 'ok')
  await using host = await startHost({ packages: ['delivery-channel'], script })
  const supervisor = await host.createSession()
  await host.say(supervisor, 'Keep watch.')
  await run('pnpm', 'pack', '--out', 'example.tgz')
  await dshPlugin(host.home, 'web', 'add', join(folder, 'example.tgz'))
  await host.restart('SIGTERM', { config: { 'failure-alerts': { supervisor } } })

  const worker = await host.createSession()
  await host.prompt(worker, 'Deploy it.')
  await host.dsh.printed(/failure-alerts: \S+ is pending/)
  await host.restart('SIGKILL')
  await host.open(supervisor)
  await host.dsh.printed(/failure-alerts: \S+ is delivered/)

  const { inputs } = await host.model.waitFor(({ says }) => says('My turn failed'))
  expect(inputs.filter(text => text.includes(worker))).toEqual([
    `session "${worker}" sent a message:\nMy turn failed: no such model`,
  ])
})

it('does not compile once it misuses the service', async () => {
  const misuse = "export const wrong = (ctx: Context) => ctx.subagentDelivery.send({ to: 'a', text: 'b' })"
  await appendFile(join(folder, 'src/index.ts'), misuse)
  await expect(compile('--noEmit')).rejects.toMatchObject({ stdout: expect.stringContaining("'from' is missing") })
})

it('is the code that the docs show', async () => {
  const source = await readFile(join(EXAMPLE, 'src/index.ts'), 'utf8')
  expect(await readFile(join(ROOT, 'docs/delivery.md'), 'utf8')).toContain(source)
})
