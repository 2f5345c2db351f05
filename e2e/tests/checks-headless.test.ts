import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { call, delegate, install, launch, startModel, writeFiles } from '../rig/index.ts'
import { bash, CHECK, makeProject, sh } from './checks-support.ts'

// Not in /tmp, which DSH's sandbox either hides or lets every session write to.
const top = realpathSync(mkdtempSync('/var/tmp/dsh-e2e-'))
const home = join(top, 'home')

beforeAll(async () => {
  const patch = [{ id: 'subagent-templates', config: { failOnChildError: true } }]
  await writeFiles(top, { 'patch.yml': JSON.stringify(patch), 'home/.keep': '' })
  await install(home, 'headless', ['suite'])
})
afterAll(() => rmSync(top, { recursive: true, force: true }))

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
  const cwd = mkdtempSync(join(top, 'project-'))
  await makeProject(cwd)
  const model = await startModel(({ says }) => {
    if (says('the task')) return { calls: [delegate('port', 'Port it.', { isolation: 'worktree', check: CHECK })] }
    if (says('The check of your work failed') && repairs) return bash('echo 42 > value.txt')
    return says('Check passed')
      ? call('merge_subagent', { names: ['port'], check: ofMerge.replace('PROJECT', cwd) })
      : 'All is well.'
  })
  const args = ['--profile', 'headless', '--patch', join(top, 'patch.yml'), 'the task']
  const dsh = launch(args, { home, cwd, modelUrl: model.url })
  onTestFinished(() => dsh.end('SIGKILL').then(() => model.close()))

  expect([await dsh.exited, dsh.stdout.trim(), sh(cwd, 'cat value.txt')]).toEqual([code, 'All is well.', value])
  expect(dsh.output.match(/(?<=subagent "port": ).*/g) ?? []).toEqual(
    reasons.map(each => expect.stringContaining(each)),
  )
})
