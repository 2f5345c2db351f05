// The panel as a user finds it: by roles and names.
import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import type { Locator, Page } from 'playwright-core'
import type { Tab } from './browser.ts'
import { DSH } from './dsh.ts'
import { type Host, type ToolCall, use } from './index.ts'

const OUR_PARTS = '.sas-panel, .sas-chip, .sas-message, .sas-call, .sas-settings-card, .sas-settings'

export interface PanelPage {
  button: Locator
  panel: Locator
  row(this: void, name: string): Locator
  /** Waits until a row shows the text. */
  shows(this: void, name: string, text: string): Promise<void>
  click(this: void, name: string, within?: Locator): Promise<void>
}

export function panelOf(page: Page): PanelPage {
  const panel = page.getByRole('region', { name: 'Subagents' })
  const row = (name: string): Locator => panel.getByRole('group', { name, exact: true })
  return {
    button: page.getByRole('button', { name: /^Subagents \d/ }),
    panel,
    row,
    shows: (name, text) => row(name).getByText(text).waitFor(),
    click: (name, within = panel) => within.getByRole('button', { name, exact: true }).click(),
  }
}

/** Opens the panel of a tab that shows a session. */
export async function withPanel(opening: Promise<Tab>): Promise<Tab & PanelPage> {
  const tab = await opening
  const parts = panelOf(tab.page)
  await parts.button.click()
  return { ...tab, ...parts }
}

/** Adds finished children as records alone. That is enough to draw them, and live agents would only be slow. */
export const seedChildren = (host: Host, parentId: string, names: string[]): Promise<void> =>
  host.inside(
    async (ctx, { parentSessionId, all, cwd }) => {
      const common = { parentSessionId, cwd, templateId: 'general', outcome: 'answered', createdAt: Date.now() }
      const records = all.map((name, at) => ({ ...common, id: `${parentSessionId}-${at}`, name }))
      await Promise.all(records.map(record => ctx.root.subagentChildren.add(record)))
    },
    { parentSessionId: parentId, all: names, cwd: host.project },
  )

/** DSH 0.1 lists a card for each plugin in its settings. 0.2 gives each package a page. */
export async function openSettingsCard(page: Page): Promise<Locator> {
  if (DSH === '0.2') {
    await page.getByRole('button', { name: /^(Plugins|插件)$/ }).click()
    await page.getByText('dsh-subagent-suite').first().click()
    const settings = page.locator('.sas-settings')
    await settings.waitFor()
    return settings
  }
  await page.getByRole('button', { name: /^(Settings|设置)$/ }).click()
  await page.getByRole('button', { name: /^(Plugins|插件)$/ }).click()
  const card = page.locator('.sas-settings-card')
  await card.getByRole('button').click()
  return card
}

/** Waits until it has the focus. */
export const focused = (locator: Locator): Promise<void> => locator.and(locator.page().locator(':focus')).waitFor()

/** A call that waits for the user's approval. */
export const needsApproval = (): ToolCall =>
  use('bash', {
    command: 'true',
    description: 'Do nothing',
    sandbox_permissions: 'danger-full-access',
    justification: 'To be asked',
  })

/** What axe finds serious or critical in our parts of the page, once they have stopped moving. */
export async function seriousViolations(page: Page): Promise<string[]> {
  if (await page.evaluate('!window.axe'))
    await page.evaluate(await readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'))
  return page.evaluate(`(async () => {
    const ending = document.getAnimations().filter(each => each.effect.getComputedTiming().endTime < Infinity)
    await Promise.allSettled(ending.map(each => each.finished))
    const { violations } = await axe.run(${JSON.stringify(OUR_PARTS)})
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(node => [id, node.html, node.failureSummary].join(' ')))
  })()`)
}
