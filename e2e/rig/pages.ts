// The pages of a shared host. Loading one costs ten times as much as taking an open one to another session.
import type { Browser, PageOptions, Tab } from './browser.ts'
import type { Host, Login } from './index.ts'

export class Pages {
  readonly #host: () => Host
  #browser?: Promise<Browser>
  #spare?: { tab: Tab; login: Login }

  constructor(host: () => Host) {
    this.#host = host
  }

  /** Loads a page that no other test has used or will use. */
  async load(options?: PageOptions): Promise<Tab> {
    // Importing Playwright takes half a second, and many files open no page.
    this.#browser ??= import('./browser.ts').then(({ startBrowser }) => startBrowser())
    return (await this.#browser).open(this.#host(), options)
  }

  /**
   * Shows a session in the page that an earlier test has left, if there is one. Disposing of the tab leaves it for the
   * next test, so use `load` to change a page's clock, size or globals.
   */
  async show(sessionId: string): Promise<Tab> {
    const { login } = this.#host()
    // A restart gives the host another login.
    if (this.#spare?.login !== login) await this.closeSpare()
    const spare = this.#spare?.tab
    this.#spare = undefined
    spare?.errors.splice(0)
    await spare?.show(sessionId)
    const tab = spare ?? (await this.load({ sessionId }))
    return { ...tab, [Symbol.asyncDispose]: () => this.#keep(tab, login) }
  }

  async #keep(tab: Tab, login: Login): Promise<void> {
    if (this.#spare || tab.page.isClosed() || login !== this.#host().login) return tab[Symbol.asyncDispose]()
    this.#spare = { tab, login }
    await tab.page.unrouteAll()
  }

  async closeSpare(): Promise<void> {
    const tab = this.#spare?.tab
    this.#spare = undefined
    await tab?.[Symbol.asyncDispose]()
  }

  async close(): Promise<void> {
    await (await this.#browser)?.[Symbol.asyncDispose]()
  }
}
