// What the browser tests of the tree and of the chat share.
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from 'vitest'
import type { PageOptions, Tab } from '../rig/browser.ts'
import { DSH, type Stage } from '../rig/index.ts'
import { panelOf } from '../rig/panel.ts'
import { host, pages } from '../rig/shared.ts'

/** The top session of the test that runs. */
export let top: string

export function useTopSession(): void {
  beforeEach(async () => void (top = await host.createSession()))
}

/** A session has no header, and so no panel, before its first turn. */
export async function greet(): Promise<void> {
  await host.prompt(top, 'hello')
  await turnEnded(host, top)
}

const withParts = (tab: Tab) => ({
  ...tab,
  ...panelOf(tab.page),
  card: (name: string) => tab.page.getByRole('article', { name, exact: true }),
})

/** DSH lists every unread session of the earlier tests, and draws them all again at each event. */
async function hideSessionList(page: Tab['page']): Promise<void> {
  const collapse = page.getByRole('button', { name: 'Collapse sidebar' })
  if (DSH === '0.2' && (await collapse.isVisible())) await collapse.click()
}

/** Shows a session in the shared page, at another size if one is given. */
export async function showChat(sessionId = top, size?: PageOptions['viewport']) {
  const tab = await pages.show(sessionId)
  const { page } = tab
  await hideSessionList(page)
  if (size) {
    const usual = page.viewportSize()
    onTestFinished(() => (page.isClosed() ? undefined : page.setViewportSize(usual)))
    await page.setViewportSize(size)
  }
  return withParts(tab)
}

export async function showPanel(sessionId = top, size?: PageOptions['viewport']) {
  const tab = await showChat(sessionId, size)
  await tab.button.click()
  return tab
}

/** Brings back DSH's list of sessions, which `showChat` puts away. */
export async function showSessionList(page: Tab['page']): Promise<void> {
  if (DSH === '0.2') await page.getByRole('button', { name: /^(Open|Expand) sidebar$/ }).click()
}

/** Another page, for the tests of one `describe`. The function that it gives shows a session there. */
export function useOtherPage(options?: PageOptions) {
  let tab: Tab
  beforeAll(async () => void (tab = await pages.load(options)))
  afterAll(() => tab?.[Symbol.asyncDispose]())
  return async (sessionId = top) => {
    await tab.show(sessionId)
    await hideSessionList(tab.page)
    return withParts(tab)
  }
}

/** Leaving the tab checks that its console stayed clean. */
export const expectingNoErrors = <T extends Tab>(tab: T): T => ({
  ...tab,
  async [Symbol.asyncDispose]() {
    await tab[Symbol.asyncDispose]()
    expect(tab.errors).toEqual([])
  },
})

/** Changes the browser's theme, and waits until DSH has followed. */
export async function setTheme(page: Tab['page'], colorScheme: 'light' | 'dark'): Promise<void> {
  await page.emulateMedia({ colorScheme })
  await page.waitForFunction(wanted => getComputedStyle(document.body).colorScheme === wanted, colorScheme)
}

/** Waits until the session has ended a turn, and is idle. */
export const turnEnded = (stage: Stage, sessionId: string) =>
  stage.until((ctx, id, { eventsOf }) => {
    const agent = ctx.get('agents').get(id)
    return agent?.status === 'idle' && eventsOf(id).some(event => event.type === 'turn/end')
  }, sessionId)

/** Every later page would draw a moving dot for each child that is left working. */
export const stopWorking = (stage: Stage, topId: string) =>
  stage.inside(async (ctx, top) => {
    const templates = ctx.get('subagentTemplates')
    const working = templates.descendantsOf(top).filter(child => child.status === 'working')
    await Promise.all(working.map(child => templates.stop(child.id)))
  }, topId)
