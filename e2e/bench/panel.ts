// How long a change takes to show in the open panel. After `./run pack`: node e2e/bench/panel.ts
import { startBrowser } from '../rig/browser.ts'
import { play, startStage } from '../rig/index.ts'
import { panelOf } from '../rig/panel.ts'

const CHILDREN = 64

await using browser = await startBrowser()
await using host = await startStage()
const parentId = await host.createSession()
await host.say(parentId, 'Hello.')
await using tab = await browser.open(host, { sessionId: parentId })
await panelOf(tab.page).button.click()

/** Milliseconds from starting `act` until the page holds a row with this name and state. */
async function timeUntil(name: string, state: string, act: () => unknown): Promise<number> {
  await tab.page.evaluate(`window.seenAt = new Promise(resolve => new MutationObserver((_, observer) => {
    if (!document.querySelector('.sas-row[aria-label="${name}"][data-tone="${state}"]')) return
    observer.disconnect()
    resolve(Date.now())
  }).observe(document.querySelector('.sas-panel'), { subtree: true, childList: true, attributes: true })), null`)
  const startedAt = Date.now()
  await act()
  return (await tab.page.evaluate<number>('window.seenAt')) - startedAt
}

const times = { appears: [] as number[], finishes: [] as number[] }
for (let made = 0; made < CHILDREN; made++) {
  const name = `child ${made}`
  const request = { parentId, name, templateId: 'general', prompt: play({ text: 'Done.', after: name }) }
  const spawn = (): Promise<unknown> => host.inside((ctx, it) => ctx.root.subagentTemplates.spawn(it), request)
  times.appears.push(await timeUntil(name, 'working', spawn))
  const childId = await host.childId(parentId, name)
  await host.model.waitFor(({ sessionId }) => sessionId === childId)
  times.finishes.push(await timeUntil(name, 'idle', () => host.cue(name)))
  await host.settle()
}
for (const [what, all] of Object.entries(times)) {
  const sorted = all.toSorted((a, b) => a - b)
  console.log(`A child ${what}: median ${sorted[CHILDREN / 2]} ms, slowest ${sorted.at(-1)} ms`)
}
