import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, it, onTestFinished } from 'vitest'
import { composerOf, startBrowser } from '../rig/browser.ts'
import { DSH, logIn, webApi } from '../rig/index.ts'
import { panelOf } from '../rig/panel.ts'
import { answer } from './approvals-support.ts'

const START = join(import.meta.dirname, '../demo/start.ts')
const COMMITS = 'Add shipping costs\nDefault to no discount\nAdd discounts\nStart the shop\n'

/** Does what `./run` does after its set-up, with a `GIT_DIR` that no git may follow. */
async function startDemo() {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-demo-'))
  const own = { DEEPSEEK_API_KEY: '', DEMO_FOLDER: folder, DEMO_PACE_MS: '0', GIT_DIR: join(folder, 'users.git') }
  const demo = spawn(process.execPath, [START, '--no-open'], {
    env: { ...process.env, ...own },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  let complaints = ''
  demo.stderr.on('data', text => (complaints += text))
  const closed = once(demo, 'close')
  const quit = () => (demo.kill(), closed)
  onTestFinished(() => quit().then(() => rmSync(folder, { recursive: true })))
  let project: string, url: string
  for await (const line of createInterface(demo.stdout)) {
    project ??= /git project is (.*), until/.exec(line)?.[1]
    if ((url = /the model is a script. Open (\S+)/.exec(line)?.[1])) break
  }
  expect(complaints).not.toMatch(/^\s+at |did not activate/m)
  return { folder, project, quit, login: await logIn(DSH, url) }
}

it.runIf(process.platform === 'linux' && DSH !== '0.1')('says that it needs bubblewrap before it starts', () => {
  const env = { ...process.env, DEEPSEEK_API_KEY: '', PATH: '' }
  const { status, stderr } = spawnSync(process.execPath, [START, '--no-open'], { env, encoding: 'utf8' })
  expect(stderr).toContain('The demo needs bubblewrap')
  expect(status).toBe(1)
})

it('takes a newcomer to a checked merge, whatever they type, stop or reject, and leaves nothing behind', async () => {
  const { folder, project, quit, login } = await startDemo()
  const api = webApi(() => login, project)
  const warehouse = join(project, '../warehouse.js')
  const commits = () => String(execFileSync('git', ['log', '--format=%s'], { cwd: project }))
  await using browser = await startBrowser()
  await using tab = await browser.open({ ...api, login })
  const { page } = tab
  const { button, click, shows } = panelOf(page)
  const requests = page.getByRole('region', { name: 'Waiting for you' })
  const merged = page.getByText('Merged as commits.')
  const send = (text: string) =>
    composerOf(page)
      .fill(text)
      .then(() => page.keyboard.press('Enter'))

  await page.getByText('Scripted demo', { exact: true }).first().click()
  await page.getByText('Only my replies and those of my subagents are fixed').waitFor()
  expect(await page.getByRole('article').count()).toBe(0)
  await send('go')
  await requests.getByText('Copy the shipping rates').waitFor()
  await send('What now?')
  await page.getByText('A subagent waits for your approval').waitFor()
  await answer(requests, 'Reject')
  await merged.waitFor()
  const chat = await page.locator('body').innerText()
  expect(chat).toMatch(/Round 2 · Passed before this work[^]*All tests pass\.\s+That was false/)
  expect(chat).toContain('I was not allowed to copy the rates')
  expect(chat).toContain('I ran the tests on both changes: 3 pass, 0 fail.')
  expect([commits(), existsSync(warehouse)]).toEqual([COMMITS, false])

  await send('again')
  await requests.waitFor()
  await button.click()
  await click('Stop all')
  await shows('shipping', 'Stopped')
  await page.getByRole('button', { name: 'Stop all', disabled: true }).waitFor()
  expect(commits()).toBe('Start the shop\n')

  await send('once more')
  await shows('shipping', 'Needs you')
  await answer(requests, 'Allow this once')
  await merged.nth(1).waitFor()
  expect([commits(), existsSync(warehouse)]).toEqual([COMMITS, true])
  expect(tab.errors).toEqual([])

  const elsewhere = await api.createSession({ cwd: mkdtempSync(join(project, '../own-')) })
  await api.prompt(elsewhere, 'go')
  await expect.poll(async () => JSON.stringify(await api.log(elsewhere))).toContain('It works only in the workspace')

  await quit()
  expect(readdirSync(folder)).toEqual([])
})
