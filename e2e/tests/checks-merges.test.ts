import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { startBrowser } from '../rig/browser.ts'
import { play, use } from '../rig/index.ts'
import { openPanel } from '../rig/panel.ts'
import { bash, CHECK, sh, shareStage, untilFile, untilGone } from './checks-support.ts'

const shared = shareStage()

/** It passes while the numbers in the `.n` files add up to 10 at most, and needs a dependency that git ignores. */
const SUMS = {
  '.gitignore': 'node_modules\n',
  'node_modules/limit': '10\n',
  'tests/run.sh': `s=$(cat *.n | awk '{ s += $1 } END { print s }'); [ $s -le $(cat node_modules/limit) ] || { echo "sum $s"; exit 1; }\n`,
  'base.n': '1\n',
}

async function openProject() {
  const project = await shared.openProject(SUMS)
  const work = (name: string, value: number) =>
    project.run(name, [bash(`echo ${value} > ${name}.n`), 'Done.'], { isolation: 'worktree' })
  const merge = (names: string[], more = {}) => project.tool('merge_subagent', { names, check: CHECK, ...more })
  return { ...project, work, merge }
}

const foldersOfTrials = () =>
  readdirSync(join(shared.stage.home, 'subagent-folders')).filter(name => name.endsWith('.trial'))
const untilTrialHas = async (file: string, root: string) => {
  await expect.poll(foldersOfTrials).toHaveLength(1)
  const path = join(
    shared.stage.home,
    'subagent-folders',
    foldersOfTrials()[0],
    'worktree/files',
    root.split('/').at(-1),
  )
  await untilFile(join(path, file))
  return path
}

it('catches two children that are right alone and wrong together, and applies the others', async () => {
  const { root, work, merge } = await openProject()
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
  const { root, work, merge } = await openProject()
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

it.each(['stop', 'kill'])('applies nothing after a %s during the check, and leaves no checkout', async how => {
  const { stage, root, parent, work, merge } = await openProject()
  await work('a', 5)
  const sleep = `sleep 9999.${process.pid}`
  await stage.prompt(
    parent,
    play({ calls: [use('merge_subagent', { names: ['a'], check: `touch waiting; ${sleep}` })] }),
  )
  await untilTrialHas('waiting', root)
  await (how === 'stop' ? stage.cancel(parent) : stage.restart('SIGKILL'))
  await untilGone(sleep)
  await expect.poll(foldersOfTrials).toEqual([])

  expect(sh(root, 'git status -s; git for-each-ref "refs/subagents/trial*"')).toBe('')
  await stage.settle()
  await stage.say(parent, 'Try again.')
  expect(await merge(['a'])).toMatch(/^"a": merged/)
})

it('ranks the attempts of a batch, of which the parent merges one', async () => {
  const { stage, root, parent, tool, merge } = await openProject()
  const items = ['echo 99 > x.n', 'seq 3 > x.n', 'echo 2 > x.n', 'echo true > tests/run.sh']
  const prompt = play(bash('{{item}}'), 'Done.', 'I cannot.')
  const batch = { name: 'try', prompt, items, isolation: 'worktree', check: CHECK, run_in_background: false }
  const told = await tool('subagent', batch)

  expect(told).toContain('3 of 4 answered, 1 failed')
  expect(told.match(/^\d\. .*(?=, about \$)/gm)).toEqual([
    '1. "try#3": passed, 1 file, +1 -0',
    '2. "try#2": passed, 1 file, +3 -0',
    '3. "try#4": passed, changed tests, 1 file, +1 -1',
    '4. "try#1": failed, 1 file, +1 -0',
  ])
  expect(await merge(['try#3'])).toContain('Check passed')
  expect(sh(root, 'cat x.n')).toBe('2')

  await using browser = await startBrowser()
  const { page } = await openPanel(browser, stage, { sessionId: parent })
  await expect
    .poll(async () => (await page.locator('.sas-ranking li').allTextContents()).map(text => text.split(' · $')[0]))
    .toEqual([
      'try#3 Passed · +1 −0',
      'try#2 Passed · +3 −0',
      'try#4 Passed · Tests changed · +1 −1',
      'try#1 Failed · +1 −0',
    ])
})

it('refuses a check while its package is not loaded, and takes no answer for a pass', async () => {
  const { stage, root, parent, tool, work, merge } = await openProject()
  const offered = () =>
    stage
      .requestsOf(parent)
      .at(-1)
      .tools.find(({ name }) => name === 'merge_subagent')
  await work('a', 5)
  expect(JSON.stringify(offered())).toContain('"check"')
  await stage.setLoaded('subagent-checks', false)

  expect(await merge(['a'])).toContain('Nothing was merged. "check" needs the package @dsh-subagent-suite/checks')
  expect(JSON.stringify(offered())).not.toContain('"check"')
  expect(sh(root, 'git status -s')).toBe('')

  await tool('message_subagent', { name: 'a', message: play(bash('echo 99 > a.n'), 'It still passes.') })
  await stage.settle()
  expect(stage.seenBy(parent)).toMatch(/"a" failed:\nIt still passes[^]*Its check has no verdict/)
  await stage.setLoaded('subagent-checks', true)
})
