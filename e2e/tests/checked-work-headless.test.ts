// Checks and pipelines in the headless profile, where the exit code must tell the truth.
import { join } from 'node:path'
import { beforeAll, expect, it, onTestFinished } from 'vitest'
import { call, delegate, install, launch, type Script, startModel, writeFiles } from '../rig/index.ts'
import { CHECK, FILES } from './checks-support.ts'
import { expectThreeCommits, makeTestedProject, threeFeatures } from './pipelines-support.ts'
import { bash, makeProject, sh, top, useTop } from './projects-support.ts'

const home = join(top, 'home')

useTop()
beforeAll(async () => {
  const patch = [{ id: 'subagent-templates', config: { failOnChildError: true } }]
  await writeFiles(top, { 'patch.yml': JSON.stringify(patch), 'home/.keep': '' })
  await install(home, 'headless', ['suite'])
})

async function run(cwd: string, task: string, script: Script) {
  const model = await startModel(script)
  const args = ['--profile', 'headless', '--patch', join(top, 'patch.yml'), task]
  const dsh = launch(args, { home, cwd, modelUrl: model.url })
  onTestFinished(() => dsh.end('SIGKILL').then(() => model.close()))
  return dsh
}

it.each([
  ['a false claim was repaired and merged', { repairs: true, ofMerge: CHECK }, 0, '42', []],
  ['the child gave up', { repairs: false, ofMerge: CHECK }, 1, '41', ['Check failed in round 1']],
  ['only the check of the merge failed', { repairs: true, ofMerge: 'exit 1' }, 1, '41', ['not merged. Check failed']],
  [
    'the check of the merge could not run',
    { repairs: true, ofMerge: 'cd PROJECT' },
    1,
    '41',
    ['not merged. The check names'],
  ],
  ['the check of the merge was refused', { repairs: true, ofMerge: ' ' }, 1, '41', ['not merged. "check" is wrong']],
])('exits with the truth when %s', async (_, { repairs, ofMerge }, code, value, reasons) => {
  const cwd = await makeProject(FILES)
  const dsh = await run(cwd, 'the task', ({ says }) => {
    if (says('the task')) return { calls: [delegate('port', 'Port it.', { isolation: 'worktree', check: CHECK })] }
    if (says('The check of your work failed') && repairs) return bash('echo 42 > value.txt')
    return says('Check passed')
      ? call('merge_subagent', { names: ['port'], check: ofMerge.replace('PROJECT', cwd) })
      : 'All is well.'
  })

  expect([await dsh.exited, dsh.stdout.trim(), sh(cwd, 'cat value.txt')]).toEqual([code, 'All is well.', value])
  expect(dsh.output.match(/(?<=subagent "port": ).*/g) ?? []).toEqual(
    reasons.map(each => expect.stringContaining(each)),
  )
})

async function buildFeatures(how?: { repairs: boolean }) {
  const root = await makeTestedProject()
  const { script, requests } = threeFeatures(how)
  const dsh = await run(root, 'Build three features.', script)
  return { root, requests, code: await dsh.exited, output: dsh.stdout }
}

it('ends three checked and reviewed features as three commits in six requests, and exits 0', async () => {
  const { root, requests, code, output } = await buildFeatures()
  expect([code, output.trim()]).toEqual([0, 'All merged.'])
  expectThreeCommits(root, requests)
})

it('exits 1, and does not hang, when a writer keeps claiming a pass that is false', async () => {
  const { requests, code } = await buildFeatures({ repairs: false })
  expect(requests.at(-1).transcript).toContain('It did not start: "two" did not succeed.')
  expect(code).toBe(1)
})
