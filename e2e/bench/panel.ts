import type { Page } from 'playwright-core'
import { startBrowser } from '../rig/browser.ts'
import { play, startStage } from '../rig/index.ts'
import { panelOf } from '../rig/panel.ts'
import { type Line, under } from './stats.ts'

const CHILDREN = 64
const TARGET_MS = 1000

/** Milliseconds from starting `act` until the page holds a row with this name and state. */
async function timeUntil(page: Page, name: string, state: string, act: () => unknown): Promise<number> {
  await page.evaluate(`window.seenAt = new Promise(resolve => new MutationObserver((_, observer) => {
    if (!document.querySelector('.sas-row[aria-label="${name}"][data-tone="${state}"]')) return
    observer.disconnect()
    resolve(Date.now())
  }).observe(document.querySelector('.sas-panel'), { subtree: true, childList: true, attributes: true })), null`)
  const startedAt = Date.now()
  await act()
  return (await page.evaluate<number>('window.seenAt')) - startedAt
}

/** How long a change takes to show in the open panel, while a tree grows. */
export async function panel(): Promise<Line[]> {
  await using browser = await startBrowser()
  await using host = await startStage()
  const parentId = await host.createSession()
  await host.say(parentId, 'Hello.')
  await using tab = await browser.open(host, { sessionId: parentId })
  await panelOf(tab.page).button.click()

  const starts: number[] = []
  const answers: number[] = []
  for (let made = 0; made < CHILDREN; made++) {
    const name = `child ${made}`
    const request = { parentId, name, templateId: 'general', prompt: play({ text: 'Done.', after: name }) }
    const spawn = (): Promise<unknown> => host.inside((ctx, it) => ctx.root.subagentTemplates.spawn(it), request)
    starts.push(await timeUntil(tab.page, name, 'working', spawn))
    const childId = await host.childId(parentId, name)
    await host.model.waitFor(({ sessionId }) => sessionId === childId)
    answers.push(await timeUntil(tab.page, name, 'idle', () => host.cue(name)))
    await host.settle()
  }
  return [
    under(`A child's start to its row in the panel, up to ${CHILDREN} rows`, starts, TARGET_MS),
    under(`A child's answer to its row in the panel, up to ${CHILDREN} rows`, answers, TARGET_MS),
  ]
}
