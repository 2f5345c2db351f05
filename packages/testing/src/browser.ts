// A real Chromium on a host's web app.
import { chromium, type Locator, type Page } from 'playwright-core'
import { findChromium } from './chromium.ts'
import type { Host } from './host.ts'
import { PATIENCE_MS } from './patience.ts'
import type { Login } from './web-api.ts'

/** Where each release notes that its welcome dialog was seen. */
const WELCOME = {
  '0.1': { ns: 'ui-onboarding', welcomeNoticeVersion: '2026-08-13.1' },
  '0.2': { ns: 'ui-settings-general', welcomeNoticeVersion: '2026-09-28.1' },
}

const CURRENT_SESSION = 'dsh.sessions.current'

/** The box that the user writes in. */
export const composerOf = (page: Page): Locator => page.locator('textarea, [data-lexical-editor]').first()

export interface PageOptions {
  /** The session to show. */
  sessionId?: string
  locale?: 'en-US' | 'zh-CN'
  colorScheme?: 'light' | 'dark'
  viewport?: { width: number; height: number }
  deviceScaleFactor?: number
  /** The default is `reduce`, because DSH's spinners keep a third of a core busy. */
  reducedMotion?: 'reduce' | 'no-preference'
}

export interface Tab extends AsyncDisposable {
  page: Page
  /** Console errors and uncaught exceptions so far. */
  errors: string[]
  /** Goes to another session. That costs a tenth of opening a page, but on DSH 0.1 it loads the page again. */
  show(this: void, sessionId: string): Promise<void>
}

export interface Browser extends AsyncDisposable {
  /** Opens the host's web app, past its onboarding, with storage of its own. */
  open(host: Pick<Host, 'login' | 'configure'>, options?: PageOptions): Promise<Tab>
}

export async function startBrowser(): Promise<Browser> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [
      // Nothing but loopback resolves, so no page can reach another machine.
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      // A page lives for seconds, which is too short for either to repay its start.
      '--disable-gpu',
      '--js-flags=--no-turbofan',
    ],
  })
  const welcomed = new WeakSet<Login>()
  return {
    async open(host, { sessionId, ...options } = {}) {
      const { line, url, cookie } = host.login
      const { ns, ...seen } = WELCOME[line === '0.1' ? line : '0.2']
      if (!welcomed.has(host.login)) await host.configure(ns, seen)
      welcomed.add(host.login)
      const localStorage = [{ name: CURRENT_SESSION, value: JSON.stringify({ sessionId }) }]
      const context = await browser.newContext({
        locale: 'en-US',
        reducedMotion: 'reduce',
        // DSH would compress 13 MB of scripts again for each page.
        extraHTTPHeaders: { 'accept-encoding': 'identity' },
        viewport: { width: 1400, height: 900 },
        storageState: { cookies: [], origins: [{ origin: url, localStorage }] },
        ...options,
      })
      const [name, value] = cookie.split('=')
      if (name && value) await context.addCookies([{ name, value, url }])
      context.setDefaultTimeout(PATIENCE_MS)
      const page = await context.newPage()
      const errors: string[] = []
      page.on('console', message => {
        if (message.type() === 'error') errors.push(`${message.text()} at ${message.location().url}`)
      })
      page.on('pageerror', error => errors.push(String(error)))
      await page.goto(url)
      await composerOf(page).waitFor()
      async function show(id: string): Promise<void> {
        if (line === '0.1') {
          const current = [CURRENT_SESSION, JSON.stringify({ sessionId: id })]
          // Until it is left, the page may write that key itself, as when its session has just closed.
          await page.evaluate(`addEventListener('pagehide', () => localStorage.setItem(...${JSON.stringify(current)}))`)
          await page.reload()
        } else await page.evaluate(`e2eShow(${JSON.stringify(id)})`)
      }
      return { page, errors, show, [Symbol.asyncDispose]: () => context.close() }
    },
    [Symbol.asyncDispose]: () => browser.close(),
  }
}
