// A child that has not begun is a blank session, and DSH's page reuses those.
import { expect, it } from 'vitest'
import { composerOf } from '../../rig/browser.ts'
import { CODE_PRESET, delegate, DSH, play } from '../../rig/index.ts'
import { host, pages, useSettings } from '../../rig/shared.ts'
import { showPanel } from '../panel-support.ts'

useSettings({ 'subagent-templates': { maxActiveSubagents: 1 } })

const listed = child =>
  host.until((ctx, id) => ctx.workspaceRegistry.list().some(w => w.sessionIds.includes(id)), child)

async function queueBehindAnother() {
  const top = await host.createSession()
  await host.act(top, delegate('ahead', play({ after: 'never' })), delegate('queued', 'Look'))
  const child = await host.childId(top, 'queued')
  await listed(child)
  return { top, child }
}

async function write(page, text) {
  await composerOf(page).fill(text)
  await page.keyboard.press('Enter')
  return (await host.model.waitFor(({ transcript }) => transcript.includes(text))).sessionId
}

it('lets the user write to a queued child, which then starts', async () => {
  const { top, child } = await queueBehindAnother()
  await using tab = await showPanel(top)
  await tab.row('queued').getByText('queued', { exact: true }).click()
  await tab.page.waitForFunction(id => localStorage.getItem('dsh.sessions.current').includes(id), child)
  expect(await write(tab.page, 'Start now')).toBe(child)
})

// On DSH 0.2 this button always makes a new session.
it.runIf(DSH === '0.1')('gives a new chat a session of its own, and not a queued child', async () => {
  const { top } = await queueBehindAnother()
  await using tab = await showPanel(top)
  await tab.row('queued').waitFor()
  await tab.page
    .getByRole('button', { name: /New Session/i })
    .first()
    .click()
  await tab.page.waitForFunction(id => !localStorage.getItem('dsh.sessions.current').includes(id), top)
  expect(await write(tab.page, 'A new chat')).toMatch(/^session-/)
})

it('leaves a queued child and its preset alone when a page opens with no session chosen', async () => {
  const parentId = await host.createSession({ preset: CODE_PRESET })
  const request = { parentId, templateId: 'general', prompt: play({ after: 'never' }), queue: true }
  const spawn = name => host.inside((ctx, it) => ctx.subagentTemplates.spawn(it), { ...request, name })
  const [ahead, child] = [await spawn('ahead'), await spawn('queued')]
  await listed(child.id)
  await using tab = await pages.load()
  await tab.page.waitForFunction(() => JSON.parse(localStorage.getItem('dsh.sessions.current')).sessionId)
  expect(await write(tab.page, 'A first chat')).toMatch(/^session-/)

  await host.inside((ctx, id) => ctx.subagentTemplates.stop(id), ahead.id)
  expect((await host.model.waitFor(({ sessionId }) => sessionId === child.id)).toolNames).toEqual(['run_code'])
})
