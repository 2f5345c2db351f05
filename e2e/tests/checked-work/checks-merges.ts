import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { play, use } from '../../rig/index.ts'
import { host } from '../../rig/shared.ts'
import { CHECK, expectNothingApplied, foldersOfTrials, openSums, untilTrialHas } from '../checks-support.ts'
import { bash, sh } from '../projects-support.ts'

it('catches two children that are right alone and wrong together, and applies the others', async () => {
  const { root, work, merge } = await openSums()
  for (const [name, value] of Object.entries({ a: 5, b: 5, c: 1 }))
    expect(await work(name, value)).toContain('Check passed')

  expect(await merge(['a', 'b', 'c'], { dry_run: true })).toMatch(/"a": would merge.*\n"b": not merged[^]*"c": would/)
  expect(sh(root, 'git status -s')).toBe('')
  const told = await merge(['a', 'b', 'c'], { commit: true, check: `touch litter; ${CHECK}` })

  expect(told).toMatch(
    /^"a": merged.*Check passed.*\n"b": not merged. Check failed.*passed before.*\n\| sum 11\n"c": merged/,
  )
  expect(sh(root, 'git status -s; git rev-list --count HEAD; ls')).toBe('3\na.n\nbase.n\nc.n\nnode_modules\ntests')
  expect(foldersOfTrials()).toEqual([])
})

it("tests on top of the user's uncommitted files, and again if those change meanwhile", async () => {
  const { root, work, merge } = await openSums()
  await work('a', 5)
  expect(await merge(['a'], { check: `cd ${root}; ${CHECK}` })).toContain('outside the checkout')
  const waits = 'test -e mine.n || { touch waiting; until test -e go; do sleep 0.1; done; }'
  const told = merge(['a'], { check: `${waits}; ${CHECK}` })
  const trial = await untilTrialHas('waiting', root)
  writeFileSync(join(root, 'mine.n'), '5\n')
  writeFileSync(join(trial, 'go'), '')

  expect(await told).toContain('| sum 11')
  expect(sh(root, 'git status -s')).toBe('?? mine.n')
})

it('applies nothing after a stop during the check, and leaves no checkout', async () => {
  const { root, parent, work, merge } = await openSums()
  await work('a', 5)
  const sleep = `sleep 9999.${process.pid}`
  await host.prompt(
    parent,
    play({ calls: [use('merge_subagent', { names: ['a'], check: `touch waiting; ${sleep}` })] }),
  )
  await untilTrialHas('waiting', root)
  await host.cancel(parent)
  await expectNothingApplied({ root, parent, merge }, sleep)
})

it('refuses a check while its package is not loaded, and takes no answer for a pass', async () => {
  const { root, parent, tool, work, merge } = await openSums()
  const offered = () =>
    host
      .requestsOf(parent)
      .at(-1)
      .tools.find(({ name }) => name === 'merge_subagent')
  await work('a', 5)
  expect(JSON.stringify(offered())).toContain('"check"')
  await host.setLoaded('subagent-checks', false)
  onTestFinished(() => host.setLoaded('subagent-checks', true))

  expect(await merge(['a'])).toContain('Nothing was merged. "check" needs the package @dsh-subagent-suite/checks')
  expect(JSON.stringify(offered())).not.toContain('"check"')
  expect(sh(root, 'git status -s')).toBe('')

  await tool('message_subagent', { name: 'a', message: play(bash('echo 99 > a.n'), 'It still passes.') })
  await host.settle()
  expect(host.seenBy(parent)).toMatch(/"a" failed:\nIt still passes[^]*Its check has no verdict/)
})
