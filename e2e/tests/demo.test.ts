import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, it, onTestFinished } from 'vitest'
import { installablePackages } from '../../tools/packages.ts'
import { composerOf, startBrowser } from '../rig/browser.ts'
import { DSH, logIn, webApi } from '../rig/index.ts'

it('shows a newcomer three children at work, and says that the model is a script', async () => {
  const home = await mkdtemp(join(tmpdir(), 'dsh-demo-'))
  const env = { ...process.env, DEEPSEEK_API_KEY: '', DEMO_HOME: home, DEMO_PACE_MS: '0' }
  const start = join(import.meta.dirname, '../demo/start.ts')
  const demo = spawn(process.execPath, [start, '--no-open'], { env, stdio: ['ignore', 'pipe', 'pipe'] })
  let complaints = ''
  demo.stderr.on('data', text => (complaints += text))
  const closed = once(demo, 'close')
  onTestFinished(async () => {
    demo.kill()
    await closed
    await rm(home, { recursive: true })
  })
  let url
  for await (const line of createInterface(demo.stdout)) {
    if ((url = /the model is a script. Open (\S+)/.exec(line)?.[1])) break
  }
  expect(complaints).not.toMatch(/^\s+at |did not activate/m)

  await using browser = await startBrowser()
  const login = await logIn(DSH, url)
  await using tab = await browser.open({ ...webApi(() => login, ''), login })
  const { page } = tab
  const done = page.getByText('Send any message to run this again')
  await page.getByText('Scripted demo', { exact: true }).first().click()
  await page.getByText('Send any message, and watch').waitFor()
  expect(await page.getByRole('article').count()).toBe(0)
  await composerOf(page).fill('go')
  await page.keyboard.press('Enter')
  await done.waitFor()
  const chat = await page.locator('body').innerText()
  expect(chat).toContain(`There are ${installablePackages().length + 1} packages: agent-files, `)
  expect(chat).toContain('Who is the summary for?')
  expect(chat).toContain('Scripted demo, not a real model')

  await composerOf(page).fill('again')
  await page.keyboard.press('Enter')
  await done.nth(1).waitFor()
  expect(tab.errors).toEqual([])
})
