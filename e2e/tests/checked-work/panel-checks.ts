import { expect, it } from 'vitest'
import { delegate, occurrences, play } from '../../rig/index.ts'
import { seriousViolations, withPanel } from '../../rig/panel.ts'
import { host, pages } from '../../rig/shared.ts'
import { CHECK, openProject, openSums } from '../checks-support.ts'
import { FAILS, review } from '../pipelines-support.ts'
import { bash, sh } from '../projects-support.ts'

it('ranks the attempts of a batch, of which the parent merges one', async () => {
  const { root, parent, tool, merge } = await openSums()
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

  await using tab = await withPanel(pages.show(parent))
  const { page } = tab
  await expect
    .poll(async () => (await page.locator('.sas-ranking li').allTextContents()).map(text => text.split(' · $')[0]))
    .toEqual([
      'try#3 Passed · +1 −0',
      'try#2 Passed · +3 −0',
      'try#4 Passed · Tests changed · +1 −1',
      'try#1 Failed · +1 −0',
    ])
})

it('shows each verdict on the row and on the card', async () => {
  const { root, parent, tool } = await openProject()
  const spawn = async (name: string, lines: Parameters<typeof play>, check = CHECK) => {
    await host.spawn(parent, name, play(...lines), { check, isolation: 'worktree' })
    await host.settle()
  }
  await spawn('cheat', ['Done.', bash('echo true > tests/run.sh'), 'All green now.'])
  await spawn('stuck', ['All tests pass.', 'The fixture is wrong.'], `echo '<b>bold</b>'; ${CHECK}`)
  await host.spawn(parent, 'slow', play('Done.'), { check: 'until test -e go; do sleep 0.1; done' })
  await using tab = await withPanel(pages.show(parent))
  const { page, shows, row, errors } = tab

  await Promise.all([shows('cheat', 'Tests changed'), shows('stuck', 'Check failed'), shows('slow', 'Checking…')])
  expect(await row('slow').innerText()).not.toMatch(/Thinking|running/)
  await expect
    .poll(() => page.locator('.sas-check').allInnerTexts())
    .toEqual([
      expect.stringMatching(/Check passed[^]*Round 2[^]*tests\/run.sh modified after the check failed/),
      expect.stringMatching(/Check failed[^]*Exit code 1[^]*<b>bold<\/b>\nexpected 42, got 41/),
    ])
  expect([await seriousViolations(page), errors]).toEqual([[], []])
  sh(root, 'touch go')
  await shows('slow', 'Check passed')

  await host.settle()
  await tool('merge_subagent', { names: ['cheat'], check: 'grep 42 value.txt' })
  await shows('cheat', 'Merge check failed')
  await tool('message_subagent', { name: 'cheat', message: play(bash('echo 42 > value.txt'), 'Done.') })
  await host.settle()
  await expect.poll(() => row('cheat').innerText()).not.toContain('Merge check')
  await tool('merge_subagent', { names: ['cheat'], check: 'grep 42 value.txt' })
  await shows('cheat', 'Merge check passed')
})

it('shows in the panel what a child waits for, and why it did not start', async () => {
  const parent = await host.createSession()
  await host.act(parent, delegate('port', play({ ...FAILS, after: 'shown' })), review())
  await using tab = await withPanel(pages.show(parent))
  const { page, row, shows, errors } = tab
  await shows('review', 'Waits for "port"')
  expect(occurrences(await row('review').innerText(), 'aits for')).toBe(1)
  host.cue('shown')
  await shows('review', 'Did not start: "port" did not succeed')
  await page.locator('p.sas-aside').getByText('Did not start: "port" did not succeed').waitFor()
  expect(await page.getByText('A message to this one').count()).toBe(0)
  expect([...errors, ...(await seriousViolations(page))]).toEqual([])
})
