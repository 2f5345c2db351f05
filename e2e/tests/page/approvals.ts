import type { Page } from 'playwright-core'
import { afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import type { Tab } from '../../rig/browser.ts'
import { delegate, DSH, play, use } from '../../rig/index.ts'
import { focused } from '../../rig/panel.ts'
import { host, pages } from '../../rig/shared.ts'
import { answer } from '../approvals-support.ts'
import { stopWorking, turnEnded } from '../panel-support.ts'

/** Two tabs are drawn at every step, so they are small. */
const VIEWPORT = { width: 1100, height: 650 }

let top: string
let tab: Tab
/** A second tab of the same browser. */
let other: Page

const escalate = (command: string) =>
  use('bash', { command, description: 'Try it', sandbox_permissions: 'danger-full-access', justification: 'It must' })
const runs = (command: string) => play({ calls: [escalate(command)] })
const asks = (...questions: object[]) => play({ calls: [use('ask_user_question', { questions })] })

const listIn = (page: Page) => page.getByRole('region', { name: 'Waiting for you' })
const requestOf = (name: string, page = tab.page) => listIn(page).getByRole('group', { name, exact: true })
const press = (name: string, label: string, page = tab.page) => answer(requestOf(name, page), label)
const resultOf = async (id: string) =>
  (await host.model.waitFor(({ sessionId, results }) => sessionId === id && results.length > 0)).results[0]
const outcomesOf = (sessionId: string) =>
  host.inside(
    (_, id, { eventsOf }) =>
      eventsOf(id).flatMap(({ type, data }) => (type === 'approval/decided' ? data.outcome : [])),
    sessionId,
  )

/** A headless browser has no background and shows no notification, so the test stands in for both. */
function fakeDesktop() {
  Object.defineProperty(document, 'hidden', { get: () => window.isHidden === true })
  window.shown = []
  window.Notification = class extends EventTarget {
    static get permission() {
      return localStorage.getItem('permission') ?? 'default'
    }
    static async requestPermission() {
      localStorage.setItem('permission', 'granted')
      return 'granted'
    }
    constructor(title, { tag }) {
      super()
      window.shown.push(Object.assign(this, { title, tag }))
    }
    close() {
      this.isClosed = true
    }
  }
}

beforeAll(async () => {
  top = await host.createSession()
  await host.prompt(top, 'hello')
  await turnEnded(host, top)
  tab = await pages.load({ sessionId: top, viewport: VIEWPORT })
  await tab.page.evaluate(fakeDesktop)
  await tab.page.context().addInitScript(fakeDesktop)
  return () => tab[Symbol.asyncDispose]()
})
beforeEach(() => host.settle())
afterEach(() => stopWorking(host, top))

describe('the list above the composer', () => {
  it('takes the answer of each child, grandchild and batch item, in whichever tab', async () => {
    const command = `echo '<b>one</b>' # ${'long '.repeat(100)}\necho end`
    await host.act(
      top,
      delegate('one', runs(command)),
      delegate('lead', play({ calls: [delegate('deep', runs('echo deep'))] })),
      delegate('each', '{{item}}', { items: [runs('echo item')] }),
    )
    const one = await host.childId(top, 'one')
    const deep = await host.childId(await host.childId(top, 'lead'), 'deep')
    const item = listIn(tab.page).getByRole('group', { name: /^each › / })
    await item.waitFor()
    expect(await requestOf('one').locator('code').first().textContent()).toBe(command)

    // This tab opens after the requests were made, as one does that is reloaded.
    other = await tab.page.context().newPage()
    await other.goto(host.url)
    await listIn(other).getByText('3 requests from subagents').waitFor()
    await press('lead › deep', 'Reject', other)
    await requestOf('lead › deep').waitFor({ state: 'detached' })
    await press('one', 'Allow this once')
    expect(await resultOf(one)).toContain('<b>one</b>\nend')
    expect([await outcomesOf(one), await outcomesOf(deep)]).toEqual([['allowed-once'], ['rejected']])

    await listIn(other).getByText('1 request from a subagent').waitFor()
    await answer(item, 'Allow this once')
    await host.model.waitFor(({ results }) => results.some(result => result.startsWith('item')))
    await listIn(other).waitFor({ state: 'detached' })
  })

  it('ignores a click just after a request has left, and drops those that were stopped or deleted', async () => {
    const names = ['kept', 'stopped', 'deleted']
    await host.act(top, ...names.map(name => delegate(name, runs(`echo ${name}`))))
    const ids = await Promise.all(names.map(name => host.childId(top, name)))
    await listIn(tab.page).getByText('3 requests from subagents').waitFor()
    const allow = requestOf('kept').getByRole('button', { name: 'Allow this once', disabled: false })
    await allow.evaluate(button => {
      const list = button.closest('.sas-requests-list')
      new MutationObserver(() => button.click()).observe(list, { childList: true })
    })
    await host.inside((ctx, id) => ctx.get('subagentTemplates').stop(id), ids[1])
    await host.inside((ctx, id) => ctx.get('subagentTemplates').delete(id), ids[2])
    await listIn(tab.page).getByText('1 request from a subagent').waitFor()

    // The child's own session still has the request, which those clicks did not answer.
    await requestOf('kept').getByRole('button', { name: 'kept' }).click()
    await listIn(tab.page).waitFor({ state: 'detached' })
    await tab.page.getByRole('button', { name: 'Reject' }).click()
    await resultOf(ids[0])
    expect(await outcomesOf(ids[0])).toEqual(['rejected'])
    await listIn(other).waitFor({ state: 'detached' })
    await tab.page.getByRole('button', { name: /^Back to / }).click()
  })

  it('shows a plan, and takes what should change in it', async () => {
    const review = use('exit_plan_mode', { plan: '# Plan\nRewrite it all.' })
    const planner = await host.spawn(top, 'planner', 'Wait.')
    await host.settle()
    await host.command(planner, '/plan')
    await host.prompt(planner, play({ calls: [review] }))
    await requestOf('planner').getByText('Rewrite it all.').waitFor()
    await requestOf('planner').getByRole('radio', { name: 'Approve the plan' }).check()
    await requestOf('planner').getByRole('textbox').fill('Only half')
    await press('planner', 'Send answer')
    expect(await resultOf(planner)).toMatch(/keep planning.*Only half/)
  })

  it('takes several questions by keyboard alone', async () => {
    const options = [{ label: 'red' }, { label: 'green', description: 'Like grass' }]
    const asker = await host.spawn(
      top,
      'asker',
      asks(
        { id: 'one', question: 'Which?', options },
        { id: 'many', question: 'Which of these?', options, multi_select: true },
        { id: 'free', question: 'Why?' },
      ),
    )
    const { keyboard } = tab.page
    await requestOf('asker').getByRole('button', { name: 'asker' }).focus()
    for (const key of ['Tab', 'ArrowDown', 'Tab', 'Tab', 'Space', 'Tab', 'Tab']) await keyboard.press(key)
    await keyboard.type('blue')
    await keyboard.press('Tab')
    await keyboard.type('Because')
    await keyboard.press('Tab')
    await focused(requestOf('asker').getByRole('button', { name: 'Send answer' }))
    await answer(requestOf('asker'), 'Send answer', 'Enter')
    expect(JSON.parse(await resultOf(asker)).answers).toEqual([
      { id: 'one', selected: ['green'] },
      { id: 'many', selected: ['red'], custom: 'blue' },
      { id: 'free', selected: [], custom: 'Because' },
    ])
    await listIn(other).waitFor({ state: 'detached' })
    expect(tab.errors).toEqual([])
  })
})

describe('notifications', () => {
  const setHidden = (page: Page, isHidden: boolean) =>
    page.evaluate(value => {
      window.isHidden = value
      document.dispatchEvent(new Event('visibilitychange'))
    }, isHidden)

  it('come from one tab, once they are on and no tab is in sight, and a click goes to the place', async () => {
    const { page } = tab
    const locks = () => page.evaluate(async () => (await navigator.locks.query()).held)
    expect(await locks()).toEqual([])
    if (DSH === '0.2') await page.getByRole('button', { name: 'Account menu' }).click()
    await page.getByRole(DSH === '0.2' ? 'menuitem' : 'button', { name: /^Settings/ }).click()
    const listening = Promise.race(
      [page, other].map(each => each.waitForEvent('websocket').then(socket => ({ leader: each, socket }))),
    )
    await page.getByRole('switch', { name: 'Subagent notifications' }).click()
    const { leader, socket } = await listening
    const follower = leader === page ? other : page
    await page.keyboard.press('Escape')

    const elsewhere = await host.createSession()
    // The tree of the earlier tests may finish meanwhile.
    const titlesIn = (each: Page) =>
      each.evaluate(id => window.shown.flatMap(({ tag, title }) => (tag.endsWith(id) ? title : [])), elsewhere)
    const titles = async () => [...(await titlesIn(page)), ...(await titlesIn(other))]
    await setHidden(leader, true)
    await expect.poll(locks).toHaveLength(2)
    const heard = socket.waitForEvent('framereceived', ({ payload }) => payload.includes('first'))
    await host.spawn(elsewhere, 'first', runs('echo first'))
    await heard
    // The leader has asked who is in sight before this question is answered.
    await leader.evaluate(() => navigator.locks.query())

    await setHidden(follower, true)
    await host.spawn(elsewhere, 'second', runs('echo second'))
    await expect.poll(titles).toEqual(['2 subagents need you'])
    expect(await listIn(page).count()).toBe(0)

    await leader.evaluate(() =>
      window.shown.find(({ title }) => title.startsWith('2')).dispatchEvent(new Event('click')),
    )
    await press('first', 'Allow this once', leader)
    await press('second', 'Allow this once', leader)
    await expect.poll(titles).toEqual(['2 subagents need you', 'All subagents have finished'])

    await setHidden(follower, false)
    await leader.waitForFunction(() => window.shown.every(({ isClosed }) => isClosed))
    await follower.close()
    ;[tab.page, top] = [leader, elsewhere]
  })
})

it('lists only what still waits after a restart', async () => {
  const { page } = tab
  await host.spawn(top, 'survivor', runs('echo before'))
  await requestOf('survivor').waitFor()
  await host.dsh.end('SIGKILL')
  await listIn(page).waitFor({ state: 'detached' })
  // A page of DSH 0.2 does not outlive its host.
  if (DSH === '0.2') await page.goto('about:blank')
  await host.restart('SIGKILL', { port: new URL(host.url).port })
  if (DSH === '0.2') await page.goto(host.url)

  await host.act(top, use('message_subagent', { name: 'survivor', message: runs('echo after') }))
  await requestOf('survivor').getByText('echo after').waitFor()
  expect(await requestOf('survivor').count()).toBe(1)
  await press('survivor', 'Allow this once')
  await host.model.waitFor(({ results }) => results.some(result => result.startsWith('after')))
  await listIn(page).waitFor({ state: 'detached' })
})
