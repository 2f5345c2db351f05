import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { PATIENCE_MS, writeFiles } from '../../rig/index.ts'
import { seriousViolations, withPanel } from '../../rig/panel.ts'
import { host, pages } from '../../rig/shared.ts'
import { folderOf, MINE, openEditedProject, openNodeProject, work } from '../worktrees-support.ts'

afterAll(() => pages.closeSpare())

it.each([
  ['zh-CN', '合并为提交', '已创建 2 个提交', '撤销合并', '已撤销合并'],
  ['en-US', 'Merge as commits', 'Commits made: 2', 'Undo merge', 'The merge is undone'],
] as const)(
  'merges as commits and undoes that in the panel, in %s',
  async (locale, commit, committed, undo, undone) => {
    const { parent, look } = await openEditedProject()
    await work(parent, 'editor', 'echo one > b.txt; git commit -qam "Fix b"; echo loose > c.txt')
    await using tab = await (locale === 'en-US' ? pages.show(parent) : pages.load({ sessionId: parent, locale }))
    const { page, errors } = tab
    const row = page.getByRole('group', { name: 'editor', exact: true })
    const button = (name: string | RegExp) => row.getByRole('button', { name })
    await page.getByRole('button', { name: /^(Subagents|子代理) \d/ }).click()
    await button(/^subagent\//).click()

    await button(commit).click()
    await row.getByText(committed).waitFor()
    expect(look()).toBe(`Work of subagent editor\nFix b\n${MINE}`)
    await button(undo).waitFor()
    expect(await seriousViolations(page)).toEqual([])

    await button(undo).click()
    await row.getByText(undone).waitFor()
    await row.getByText('c.txt').waitFor()
    await button(undo).waitFor({ state: 'detached' })
    expect([look(), errors]).toEqual([MINE, []])
  },
)

it('shows the branch, files and diff in the panel, and merges there by the same rules', async () => {
  const { root, parent, read } = await openNodeProject()
  await work(parent, 'loud', `echo "module.exports = '<b>!</b>'" > mark.js; git mv test.js check.js`)
  const casual = await work(parent, 'casual', 'echo hi > greeting.js')
  await writeFiles(root, { 'greeting.js': 'mine\n' })
  await using tab = await withPanel(pages.show(parent))
  const { page, errors, panel, row, shows, click } = tab

  for (const name of ['loud', 'casual'])
    await row(name)
      .getByRole('button', { name: /^subagent\// })
      .click()
  await shows('loud', 'test.js → check.js')
  await row('loud')
    .getByRole('button', { name: /^mark.js/ })
    .click()
  await shows('loud', "+module.exports = '<b>!</b>'")
  await click('Merge', row('casual'))
  await shows('casual', 'These conflict: greeting.js')
  expect(await seriousViolations(page)).toEqual([])

  await host.setPermission(parent, 'read-only')
  await click('Merge', row('loud'))
  await shows('loud', 'Its parent session is read-only')
  await host.setPermission(parent, 'workspace-write')
  await click('Merge', row('loud'))
  await shows('loud', 'All merged')
  expect(['mark.js', 'greeting.js'].map(read)).toEqual(["module.exports = '<b>!</b>'\n", 'mine\n'])

  await click('Have it resolve', row('casual'))
  await host.model.waitFor(({ sessionId, says }) => sessionId === casual && says('These conflict'))
  await host.settle()
  await click('Delete casual')
  await click('Delete', row('casual'))
  await panel.getByText('Saved work (1)').waitFor()
  expect(errors).toEqual([])
})

it('keeps on Clear the children whose checkout holds work that their row does not show', async () => {
  const { parent } = await openEditedProject()
  await work(parent, 'idle', 'true')
  await work(parent, 'stasher', 'echo stashed > b.txt; git stash -q')
  const [late, edited] = [await work(parent, 'late', 'true'), await work(parent, 'edited', 'true')]
  async function saveIn(id: string) {
    const cwd = await folderOf(id)
    await expect.poll(() => existsSync(join(cwd, 'b.txt'))).toBe(false)
    await writeFiles(cwd, { 'b.txt': 'saved from an editor that had it open\n' })
  }
  await saveIn(edited)

  await using tab = await withPanel(pages.show(parent))
  const { page } = tab
  await page.getByRole('button', { name: 'Clear finished' }).click()
  await page.getByRole('button', { name: 'Clear', exact: true }).click()
  await page.getByText('Cleared 2').waitFor()
  await saveIn(late)
  await page.getByRole('button', { name: 'Undo' }).waitFor({ state: 'detached', timeout: 30_000 + PATIENCE_MS })
  const left = await host.inside((ctx, id) => ctx.subagentTemplates.childrenOf(id).map(({ name }) => name), parent)
  expect(left).toEqual(['stasher', 'late', 'edited'])
})
