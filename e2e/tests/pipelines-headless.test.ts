import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { install, launch, startModel, writeFiles } from '../rig/index.ts'
import { expectThreeCommits, makeProject, threeFeatures } from './pipelines-support.ts'

// Not in /tmp, which DSH's sandbox either hides or lets every session write to.
const top = realpathSync(mkdtempSync('/var/tmp/dsh-e2e-'))
const home = join(top, 'home')

beforeAll(async () => {
  const patch = [{ id: 'subagent-templates', config: { failOnChildError: true } }]
  await writeFiles(top, { 'patch.yml': JSON.stringify(patch), 'home/.keep': '' })
  await install(home, 'headless', ['suite'])
})
afterAll(() => rmSync(top, { recursive: true, force: true }))

async function run(how?: { repairs: boolean }) {
  const root = await makeProject(top)
  const { script, requests } = threeFeatures(how)
  const model = await startModel(script)
  const args = ['--profile', 'headless', '--patch', join(top, 'patch.yml'), 'Build three features.']
  const dsh = launch(args, { home, cwd: root, modelUrl: model.url })
  onTestFinished(() => dsh.end('SIGKILL').then(() => model.close()))
  return { root, requests, code: await dsh.exited, output: dsh.stdout }
}

it('ends three checked and reviewed features as three commits in six requests, and exits 0', async () => {
  const { root, requests, code, output } = await run()
  expect([code, output.trim()]).toEqual([0, 'All merged.'])
  expectThreeCommits(root, requests)
})

it('exits 1, and does not hang, when a writer keeps claiming a pass that is false', async () => {
  const { requests, code } = await run({ repairs: false })
  expect(requests.at(-1).transcript).toContain('It did not start: "two" did not succeed.')
  expect(code).toBe(1)
})
