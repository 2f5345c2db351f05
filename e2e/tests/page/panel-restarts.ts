// What the page shows while DSH is down, and once it is back.
import { beforeAll, describe, expect, it } from 'vitest'
import { composerOf } from '../../rig/browser.ts'
import { DEFAULT_MODEL, delegate, DSH, play, use } from '../../rig/index.ts'
import { failNextTurns, mailOf, timesLogged } from '../../rig/mail.ts'
import { withPanel } from '../../rig/panel.ts'
import { host, pages, useSettings } from '../../rig/shared.ts'
import { expectingNoErrors, showChat, showPanel } from '../panel-support.ts'

const HOLD = play({ after: 'never' })

useSettings({ 'subagent-templates': {} })

describe('after a shutdown', () => {
  const LETTER = `${'A long question. '.repeat(40)}Which branch?`
  let closed: string
  let top: string
  let sibling: string

  beforeAll(async () => {
    closed = await host.createSession()
    await host.say(closed, play('Hello there.'))

    top = await host.createSession()
    const gone = await host.spawn(top, 'gone', 'Look')
    sibling = await host.spawn(top, 'sibling', 'Look')
    await host.settle()
    await failNextTurns(host, top, 'error', 'error', 'error', 'error')
    await mailOf(host).send({ to: top, from: { sessionId: gone, name: 'gone' }, purpose: 'result', text: LETTER })
    await mailOf(host).reaches(top, ['dead'])
    await host.inside((ctx, id) => ctx.subagentTemplates.delete(id), gone)

    await host.restart('SIGTERM', { config: { 'subagent-templates': { maxResultChars: 'lots' } } })
  })

  it('opens a closed session through the API, and shows it in a browser', async () => {
    const isOpen = () => host.inside((ctx, id) => Boolean(ctx.agents.get(id)), closed)
    await host.log(closed)
    expect(await isOpen()).toBe(false)
    expect(await host.open(closed)).toMatchObject({ model: DEFAULT_MODEL })
    expect(await isOpen()).toBe(true)

    await using tab = await showChat(closed)
    const { page } = tab
    await page.getByText('Hello there.', { exact: true }).waitFor()
    await composerOf(page).fill('Typed by hand')
    await page.keyboard.press('Enter')
    expect((await host.model.waitFor(({ says }) => says('Typed by hand'))).sessionId).toBe(closed)
  })

  it('lists a wrong setting above the tree until it is put right', async () => {
    const fresh = await host.createSession()
    await host.say(fresh, 'hello')
    await using tab = await showPanel(fresh)
    await tab.panel.getByText('Problems (1)').waitFor()
    expect(await tab.panel.locator('.sas-problems').innerText()).toContain('maxResultChars')
    await host.configure('subagent-templates', { maxResultChars: 5000 })
    await tab.panel.getByText('Problems (1)').waitFor({ state: 'detached' })
  })

  it("shows an undelivered message whole, names its deleted sender, and retries it from a child's page", async () => {
    await using tab = await showPanel(sibling)
    const letter = tab.row('Undelivered messages').getByRole('listitem')
    expect(await letter.locator('strong').innerText()).toMatch(/^gone\s+→\s+Scripted session$/)
    await tab.click('Show all', letter)
    await letter.getByText(LETTER).waitFor()
    await tab.click('Retry', letter)
    await tab.panel.getByText(/^“A long question.*…” from gone reached Scripted session\.$/).waitFor()
    await host.settle()
    expect(await timesLogged(host, top, 'Which branch?')).toBe(1)
  })
})

describe('after a kill', () => {
  const restart = () => host.restart('SIGKILL', { config: {}, port: new URL(host.url).port })

  /** Kills DSH under a page that shows this working child, whose panel and card must say so. */
  async function killUnder({ panel, shows, card }, name) {
    const call = card(`Subagent ${name}`)
    await shows(name, 'Working')
    await call.getByText('Working').waitFor()
    await host.dsh.end('SIGKILL')
    await panel.getByText('Not connected').waitFor()
    await call.getByText('Out of date').waitFor()
    expect(await call.innerText()).not.toContain('Working')
  }

  // The page of DSH 0.2 replaces its own plugins after a restart, and fails while it does. It has to be reloaded.
  it.runIf(DSH === '0.1')('recovers by itself when the host restarts, with every child there', async () => {
    const top = await host.createSession()
    await host.spawn(top, 'solo', HOLD)
    await host.spawn(top, 'lead', play({ calls: [delegate('helper', 'Help')] }, { after: 'never' }))
    await using tab = await showPanel(top)
    const { panel, shows } = tab
    await shows('lead', 'Working')
    await shows('helper', 'Idle')
    await killUnder(tab, 'solo')

    await restart()
    await shows('solo', 'Died with DSH')
    await tab.card('Subagent solo').getByText('Died with DSH').waitFor()
    // Its turn died too, but its helper's result started another.
    await shows('lead', 'Idle')
    await panel.getByText('Not connected').waitFor({ state: 'detached' })
    await host.spawn(top, 'later', HOLD)
    await shows('later', 'Working')
    expect(await panel.getByRole('listitem').count()).toBe(4)
    // Chromium logs each attempt to reach a host that is down, and DSH's own calls to one that is still booting.
    const whileAway = /WebSocket|net::ERR_|status of 404 .*\/api\/\w+[./]\w+$/
    expect(tab.errors.filter(error => !whileAway.test(error))).toEqual([])
  })

  it("says that DSH is down, then how each child ended and the total, under a child's page and in a new one", async () => {
    const top = await host.createSession()
    const spends = { calls: [use('glob', { pattern: '*' })], tokens: 10_000 }
    const hold = play(spends, { after: 'never' })
    const finished = await host.spawn(top, 'one', play({ text: 'Done', tokens: 10_100 }))
    await host.spawn(top, 'two', play(spends, { status: 400, text: 'No such model' }))
    await host.spawn(top, 'three', hold)
    const working = await host.spawn(top, 'four', hold)
    await using tab = await withPanel(pages.load({ sessionId: finished }))
    const { page, panel, button, shows, click } = tab
    await panel.getByText('40.1K', { exact: true }).waitFor()
    await click('Stop three')
    await shows('three', 'Stopped')
    await host.settle([working])
    {
      await using atTop = await showPanel(top)
      await killUnder(atTop, 'four')
      // Chromium logs each attempt to reach a host that is down.
      await atTop.page.close()
      expect(atTop.errors.filter(error => !/WebSocket|net::ERR_/.test(error))).toEqual([])
    }
    await panel.getByText('Not connected').waitFor()

    await restart()
    if (DSH === '0.2') await page.reload().then(() => button.click())
    await shows('four', 'Died with DSH')
    await shows('three', 'Stopped')
    await shows('two', 'Failed')
    await shows('one', 'Idle')
    expect(await panel.innerText()).toMatch(/0 of 4 working\s+40.1K tokens/)

    await using fresh = expectingNoErrors(await showPanel(top))
    await fresh.shows('four', 'Died with DSH')
  })
})
