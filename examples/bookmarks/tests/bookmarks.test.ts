// TARBALLS lists the suite's tarball and this plugin's. DSH_RELEASE, as JSON, picks a DSH other than the default.
import { play, startStage, use } from '@dsh-subagent-suite/testing'
import { startBrowser } from '@dsh-subagent-suite/testing/browser'
import { expect, it } from 'vitest'

const { TARBALLS = '', DSH_RELEASE } = process.env

it(
  "shows a parent's bookmark in the panel, and keeps the child until it is removed",
  { timeout: 300_000 },
  async () => {
    await using browser = await startBrowser()
    await using host = await startStage({
      packages: TARBALLS.split(','),
      release: DSH_RELEASE && JSON.parse(DSH_RELEASE),
    })
    const parent = await host.createSession()
    await host.spawn(parent, 'scout', play('Found it.'))
    await host.settle()
    const { page, errors } = await browser.open(host, { sessionId: parent })
    const panel = page.getByRole('region', { name: 'Subagents' })
    const button = (name: string) => panel.getByRole('button', { name, exact: true })
    await page.getByRole('button', { name: /^Subagents \d/ }).click()

    await host.act(parent, use('bookmark_subagent', { name: 'scout', reason: 'It found the leak' }))
    await panel.getByText('It found the leak').waitFor()
    expect(await button('Clear finished').isDisabled()).toBe(true)

    await button('Delete scout').click()
    await panel.getByText('scout is bookmarked.').waitFor()
    await button('Cancel').click()

    await button('Read bookmark').click()
    await panel.getByRole('heading', { name: 'Bookmark of scout' }).waitFor()
    await button('List').click()

    await button('Remove bookmark').click()
    await panel.getByText('It found the leak').waitFor({ state: 'detached' })
    expect(await button('Clear finished').isEnabled()).toBe(true)
    expect(errors).toEqual([])
  },
)
