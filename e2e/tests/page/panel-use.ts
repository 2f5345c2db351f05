// The tree when things go less than smoothly: lost requests, deletes, crowds and small windows.
import { describe, expect, it, onTestFinished } from 'vitest'
import { composerOf } from '../../rig/browser.ts'
import { DEFAULT_MODEL, DEFAULT_MODEL_NAME, delegate, DSH, PATIENCE_MS, play, use } from '../../rig/index.ts'
import { mailOf, turnEndings } from '../../rig/mail.ts'
import { focused, needsApproval, seedChildren } from '../../rig/panel.ts'
import { host, rememberDefaultModel } from '../../rig/shared.ts'
import { showChat, showPanel, showSessionList, top, useOtherPage, useTopSession } from '../panel-support.ts'

const HOLD = play({ after: 'never' })
const ASKS = play({ calls: [needsApproval()] })

useTopSession()

const back = page => page.getByRole('button', { name: /^Back to / })

/** Clicks as a hand does, on whatever is there once the pointer has arrived. */
async function clickAt(locator, options = {}) {
  const { x, y, width, height } = await locator.boundingBox()
  await locator.page().mouse.click(x + width / 2, y + height / 2, options)
}

it('opens a child at its approval when its "Needs you" is clicked', async () => {
  await host.spawn(top, 'asker', ASKS)
  await using tab = await showPanel()
  const label = tab.row('asker').getByText('Needs you')
  await label.waitFor()
  // Waits until the panel has stopped sliding in.
  await tab.panel.getByRole('button', { name: 'Answer asker' }).hover()
  await clickAt(label)
  await tab.page.getByRole('button', { name: 'Allow once' }).waitFor()
  expect(await tab.row('asker').innerText()).toContain('Needs you')
})

it('tells apart two waiting grandchildren that have one name', async () => {
  for (const name of ['api', 'web']) await host.spawn(top, name, play({ calls: [delegate('tests', ASKS)] }))
  await using tab = await showPanel()
  const answers = tab.panel.getByRole('button', { name: /^Answer/ })
  await answers.nth(1).waitFor()
  expect(await answers.allInnerTexts()).toEqual(['api › tests', 'web › tests'])
  await answers.nth(1).click()
  await tab.page.getByRole('button', { name: 'Back to web' }).click()
  await tab.row('web').locator('[aria-current=page]').waitFor()
})

it('says that the tree could not be loaded, and loads it on Retry', async () => {
  await host.spawn(top, 'scout', 'Look')
  await host.settle()
  await using tab = await showChat()
  const { page, panel, shows, click } = tab
  await page.route('**/subagent-panel/tree', route => route.abort())
  await Promise.all([page.waitForEvent('requestfailed', request => request.url().endsWith('/tree')), page.reload()])
  const button = page.getByRole('button', { name: /^Subagents/ })
  await button.click()
  expect(await button.innerText()).not.toMatch(/\b0\b/)
  await panel.getByRole('alert').getByText('The subagents could not be loaded').waitFor()
  await button.getByText('Out of date').waitFor()

  await page.unrouteAll()
  await click('Retry')
  await shows('scout', 'Idle')
  expect(await panel.getByRole('alert').count()).toBe(0)
})

it.runIf(DSH === '0.2')("gives an archived child back whole at DSH's undo, and at Restore", async () => {
  const lead = await host.spawn(top, 'planner', play({ calls: [delegate('helper', 'Help')] }))
  await host.settle()
  await using tab = await showPanel(lead)
  const { page, panel, row, shows } = tab
  await showSessionList(page)
  const listed = page.getByRole('treeitem').filter({ hasText: 'planner' })
  await listed.hover()
  await listed.getByRole('button', { name: /^Archive/ }).click()
  await page.getByText('planner was archived').waitFor()
  await shows('planner', 'Archived')
  await page.getByRole('button', { name: 'undo', exact: true }).click()
  await shows('planner', 'Idle')

  await host.request('workspace', 'archiveSession', { sessionId: lead })
  await page.reload()
  await tab.button.click()
  await panel.getByRole('button', { name: 'Restore planner' }).press('Enter')
  await shows('planner', 'Idle')
  await focused(row('planner').getByRole('button').first())
  expect(await row('planner').locator('..').getByRole('listitem').innerText()).toMatch(/^helper/)
  await host.prompt(lead, play('Still here'))
  await page.getByRole('article', { name: 'Result from planner' }).getByText('Still here').waitFor()
  expect(await panel.getByText(/^Problems/).count()).toBe(0)
})

it('stops the work below an idle child, and a top session that works alone', async () => {
  const watch = use('bash', { command: 'tail -f /dev/null', description: 'Watch' })
  await host.spawn(top, 'lead', play({ calls: [delegate('helper', play({ calls: [watch] }))] }))
  await using tab = await showPanel()
  const { panel, shows, click } = tab
  await shows('helper', 'tail -f')
  await shows('lead', 'Idle')
  await click('Stop lead')
  await shows('helper', 'Stopped')
  const disabled = panel.getByRole('button', { name: 'Stop all', disabled: true })
  await disabled.waitFor()

  await host.prompt(top, HOLD)
  await click('Stop all')
  await disabled.waitFor()
  expect((await turnEndings(host, top)).at(-1)).toBe('aborted')
})

it('finds one of 60 long names, shows it whole, and keeps its place when it is opened', async () => {
  const nameOf = part => `Review the error handling of the payment service in the module called ${part}`
  await seedChildren(host, top, [...Array(59).keys()].map(nameOf))
  await host.spawn(top, nameOf('refunds'), 'Look')
  await host.settle()
  await using tab = await showPanel()
  const { page, panel, row } = tab
  const wanted = row(nameOf('refunds')).getByRole('button').first()
  expect(await wanted.evaluate(name => name.firstChild.getBoundingClientRect().width <= name.clientWidth + 1)).toBe(
    true,
  )

  await panel.getByLabel('Filter by name').fill('refunds payment')
  await row(nameOf(0)).waitFor({ state: 'detached' })
  expect(await panel.getByRole('listitem').count()).toBe(1)
  await panel.getByLabel('Filter by name').fill('review')
  await wanted.scrollIntoViewIfNeeded()
  const { y } = await wanted.boundingBox()
  await wanted.click()
  await back(page).waitFor()
  await wanted.and(page.locator('[aria-current=page]')).waitFor()
  await expect.poll(async () => (await wanted.boundingBox())?.y, { timeout: PATIENCE_MS }).toBeCloseTo(y, -1)
  expect(await panel.getByLabel('Filter by name').inputValue()).toBe('review')
})

it.each([900, 1100, 1280])('leaves the composer and the header usable in a window of %i px', async width => {
  const name = 'A child with a name that is much too long for any header'
  const lead = await host.spawn(top, name, play({ calls: [delegate('asker', ASKS)] }))
  await using tab = await showChat(lead, { width, height: 700 })
  const { page, panel, button } = tab
  // DSH 0.2 would keep the columns as earlier tests left them.
  if (DSH === '0.2') await page.reload()
  await button.click()
  await tab.shows('asker', 'Needs you')
  await panel.getByRole('button', { name: 'Stop all' }).hover()
  const edge = (await panel.boundingBox()).x
  for (const control of [composerOf(page), back(page), button]) {
    const box = await control.boundingBox()
    expect(box.x + box.width).toBeLessThanOrEqual(edge)
    await control.click({ trial: true })
  }
  expect((await composerOf(page).boundingBox()).width).toBeGreaterThan(280)
  if (width < 1280) return
  for (const words of [button.getByText('Subagents'), back(page).locator('bdi')])
    expect((await words.boundingBox()).width).toBeGreaterThan(50)
})

it('follows a rename, also in searches, and a model that is picked in the child', async () => {
  const scout = await host.spawn(top, 'scout', 'Look')
  await host.settle()
  await using tab = await showPanel(scout)
  const { page, shows } = tab
  await shows('scout', DEFAULT_MODEL)
  await host.request('session', 'rename', { sessionId: scout, title: 'Map of the code' })
  await shows('scout', 'Map of the code')
  await tab.panel.getByLabel('Filter by name').fill('map of')
  expect(await tab.row('scout').count()).toBe(1)

  onTestFinished(await rememberDefaultModel())
  await page.getByRole('button', { name: DEFAULT_MODEL_NAME }).click()
  await page.getByRole('menuitem', { name: /^Model/ }).click()
  await page.getByRole('menuitemradio', { name: /DeepSeek-V4-Pro/ }).click()
  await page.getByRole('button', { name: /DeepSeek-V4-Pro/ }).waitFor()
  // DSH 0.1 tells nobody of a pick until it is used.
  if (DSH === '0.1') await host.say(scout, 'Go on')
  await shows('scout', 'deepseek-v4-pro')
  expect(await tab.row('scout').innerText()).not.toContain(DEFAULT_MODEL)

  if (DSH === '0.1') return
  await showSessionList(page)
  await page.getByRole('button', { name: /^Search/ }).click()
  await page.keyboard.type('map of')
  const found = page.getByRole('tree', { name: /^Search/ })
  await found.getByText('Map of the code').waitFor()
  // The search would hide the list from later tests.
  await page.keyboard.press('Escape')
  await found.waitFor({ state: 'detached' })
})

describe('with a second tab', () => {
  const showInOther = useOtherPage()

  // Each child has its own name, because the page's notice outlasts a test.
  it.each([
    [
      'by a double click',
      'clicked',
      async ({ click, row }, name) => {
        await click(`Delete ${name}`)
        await row(name).getByRole('button', { name: 'Delete', exact: true }).dblclick({ delay: 50 })
      },
    ],
    [
      'from another tab',
      'distant',
      async (_, name) => {
        const { button, click, row } = await showInOther()
        await button.click()
        await click(`Delete ${name}`)
        await click('Delete', row(name))
        await row(name).waitFor({ state: 'detached' })
      },
    ],
    ["by its parent's tool", 'dismissed', (_, name, lead) => host.act(lead, use('delete_subagent', { names: [name] }))],
  ])('goes to the parent, and says why, when the open child is deleted %s', async (_, name, remove) => {
    const lead = await host.spawn(top, 'lead', play({ calls: [delegate(name, 'Go'), delegate('next', 'Go')] }))
    const doomed = await host.childId(lead, name)
    await host.settle()
    await using tab = await showPanel(doomed)
    await tab.page.getByRole('button', { name: 'Back to lead' }).waitFor()
    await remove(tab, name, lead)
    await tab.page.getByRole('button', { name: 'Back to Scripted session' }).waitFor()
    await tab.page.getByText(`${name} was deleted`).waitFor()
    await tab.page
      .getByRole('article', { name: `Subagent ${name}` })
      .getByText('Deleted')
      .waitFor()
    expect(await tab.row('lead').locator('[aria-current=page]').innerText()).toBe('lead')
  })

  it("takes another tab from a deleted branch to the top, and tells the parent's model with its next request", async () => {
    const lead = await host.spawn(top, 'lead', play({ calls: [delegate('left', 'Go'), delegate('right', 'Go')] }))
    const left = await host.childId(lead, 'left')
    await host.settle()
    await host.prompt(top, play({ text: 'A long last reply', after: 'lead is deleted' }))
    await host.model.waitFor(({ sessionId, transcript }) => sessionId === top && transcript.includes('lead is deleted'))
    const requests = host.requestsOf(top).length
    await using tab = await showPanel()
    const reader = await showInOther(left)
    await reader.button.click()
    await reader.page.getByRole('button', { name: 'Back to lead' }).waitFor()
    await tab.click('Delete lead')
    await tab.click('Delete', tab.row('lead'))
    await reader.page.getByText('left was deleted').waitFor()
    await reader.page.getByRole('article', { name: 'Subagent lead' }).getByText('Deleted').waitFor()
    await tab.row('lead').waitFor({ state: 'detached' })
    host.cue('lead is deleted')
    await mailOf(host).reaches(top, ['pending'])
    await host.settle()
    expect(host.requestsOf(top)).toHaveLength(requests)
    expect(await host.inside(async ctx => (await ctx.subagentTemplates.catalogue()).problems)).toEqual([])

    await host.say(top, 'Go on')
    expect(host.requestsOf(top)).toHaveLength(requests + 1)
    expect(host.seenBy(top)).toContain('The user deleted these subagents of yours: ["lead"].')
    const news = tab.page.getByRole('article', { name: 'Message from the subagent panel' })
    await news.getByText('The agent was told that you deleted: lead').waitFor()
    expect(await news.innerText()).not.toContain('The user')
  })

  it('clears only finished children that the filter shows, and none that is open in a tab or has a draft', async () => {
    await seedChildren(host, top, ['one', 'two'])
    const [typed, read] = [await host.spawn(top, 'typed', 'Look'), await host.spawn(top, 'read', 'Look')]
    await host.spawn(top, 'broken', play({ status: 400, text: 'No such model' }))
    await host.inside((ctx, id) => ctx.subagentTemplates.stop(id), await host.spawn(top, 'halted', HOLD))
    await host.settle()
    await using tab = await showPanel(typed)
    const reader = await showInOther(read)
    await reader.button.click()
    const { page, panel, click } = tab
    await composerOf(page).fill('A draft')
    await back(page).click()
    await page.getByRole('article', { name: 'Subagent typed' }).waitFor()
    async function clear(query, count) {
      await panel.getByLabel('Filter by name').fill(query)
      await click('Clear finished')
      await panel.getByText(`in this list (${count})?`).waitFor()
      await click('Clear')
    }
    await clear('one', 1)
    await panel.getByText('Cleared 1').waitFor()
    const kept = reader.page.waitForResponse('**/subagent-panel/keep')
    await clear('', 2)
    await kept
    const names = () => panel.locator('li .sas-name').allInnerTexts()
    await expect.poll(names).toEqual(['typed', 'read', 'broken', 'halted'])
    await panel.getByText('Cleared 2').waitFor()
    await click('Undo')

    await click('typed')
    await page.getByText('A draft').first().waitFor({ state: 'attached' })
    await composerOf(page).press('ControlOrMeta+a')
    await composerOf(page).press('Backspace')
    await back(page).click()
    await page.getByRole('article', { name: 'Subagent typed' }).waitFor()
    await clear('typed', 1)
    await click('Undo')
  })
})
