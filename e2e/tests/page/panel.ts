import { request } from 'node:http'
import { describe, expect, it, onTestFinished } from 'vitest'
import { composerOf } from '../../rig/browser.ts'
import { DEFAULT_MODEL_NAME, delegate, DSH, play, use } from '../../rig/index.ts'
import { failNextTurns, mailOf, timesLogged } from '../../rig/mail.ts'
import { focused, needsApproval, seriousViolations } from '../../rig/panel.ts'
import { host, rememberDefaultModel } from '../../rig/shared.ts'
import {
  expectingNoErrors,
  greet,
  showPanel,
  showSessionList,
  top,
  turnEnded,
  useTopSession,
} from '../panel-support.ts'

const HOLD = play({ after: 'never' })

useTopSession()

const idle = id => turnEnded(host, id)
const namesUnder = id =>
  host.inside(
    (ctx, id) =>
      ctx
        .get('subagentTemplates')
        .descendantsOf(id)
        .map(c => c.name),
    id,
  )

const show = (sessionId?, size?) => showPanel(sessionId, size).then(expectingNoErrors)

describe('the tree', () => {
  it('starts by saying how to get a child, then nests children and follows them with no reload', async () => {
    await greet()
    await using tab = await show()
    const { panel, button, row, shows } = tab
    await panel.getByText('Ask the agent to delegate').waitFor()
    expect(await seriousViolations(tab.page)).toEqual([])

    const lead = await host.spawn(
      top,
      'lead',
      play({ calls: [delegate('helper', HOLD)], tokens: 1200 }, { text: 'Led', after: 'lead ends' }),
    )
    await shows('lead', 'Working')
    await shows('helper', 'Working')
    await shows('lead', '1.2K tokens')
    await shows('lead', `general · ${host.requestsOf(lead)[0].model}`)
    await panel.getByText('2 of 2 working').waitFor()
    expect(await row('lead').locator('..').getByRole('listitem').getByRole('group').getAttribute('aria-label')).toBe(
      'helper',
    )
    expect(await button.innerText()).toMatch(/^Subagents\s+2$/)

    host.cue('lead ends')
    await shows('lead', 'Idle')
    await panel.getByText('1 of 2 working').waitFor()

    await showSessionList(tab.page)
    await tab.page.getByText('New Session', { exact: true }).first().click()
    await panel.waitFor({ state: 'detached' })
  })

  it('opens a child with a working composer and model picker, and leads back', async () => {
    const scout = await host.spawn(top, 'scout', 'Look around')
    await using tab = await show()
    const { page, click, row } = tab
    await click('scout')
    await page
      .getByRole('article', { name: /^Task from/ })
      .getByText('Look around')
      .waitFor()
    await row('scout').locator('[aria-current=page]').waitFor()

    onTestFinished(await rememberDefaultModel())
    await page.getByRole('button', { name: DEFAULT_MODEL_NAME }).click()
    await page.getByRole('menuitem', { name: /^Model/ }).click()
    await page.getByRole('menuitemradio', { name: /DeepSeek-V4-Pro/ }).click()
    await page.getByRole('button', { name: /DeepSeek-V4-Pro/ }).waitFor()
    await composerOf(page).fill('Typed by the user')
    await page.keyboard.press('Enter')
    const sent = await host.model.waitFor(({ says }) => says('Typed by the user'))
    expect([sent.sessionId, sent.model]).toEqual([scout, 'deepseek-v4-pro'])

    await page.getByRole('button', { name: /^Back to / }).click()
    await page.getByRole('article', { name: 'Subagent scout' }).waitFor()
    expect(await page.getByRole('button', { name: /^Back to / }).count()).toBe(0)
  })

  it('names two grandchildren that wait for approval, while only the top session is open', async () => {
    await greet()
    await using tab = await show()
    const { page, panel, shows, click } = tab
    const asks = play({ calls: [needsApproval()] })
    await host.spawn(top, 'lead', play({ calls: [delegate('left', asks), delegate('right', asks)] }))
    await shows('left', 'Needs you')
    await shows('right', 'Needs you')
    await page.getByRole('button', { name: 'Subagents 3 2 need you' }).waitFor()
    expect(await seriousViolations(page)).toEqual([])

    await click('Answer left')
    await page.getByRole('button', { name: 'Allow once' }).click()
    await page.getByRole('button', { name: 'Subagents 3 1 needs you' }).waitFor()
    expect(await panel.getByRole('button', { name: /^Answer/ }).allInnerTexts()).toEqual(['right'])
  })

  it('shows a child that waits for its parent, and moves it up when that parent is deleted', async () => {
    const asks = play({ calls: [use('ask_parent', { question: 'Which?', wait: true })] })
    const lead = await host.spawn(top, 'lead', play({ calls: [delegate('helper', asks)] }, { after: 'never' }))
    await using tab = await show(await host.childId(lead, 'helper'))
    const { page, panel, shows } = tab
    await shows('helper', 'Asking its parent')
    await page.getByRole('button', { name: 'Back to lead' }).waitFor()

    await host.act(top, use('delete_subagent', { names: ['lead'] }))
    await page.getByRole('button', { name: 'Back to Scripted session' }).waitFor()
    expect(await panel.getByRole('listitem').allInnerTexts()).toEqual([expect.stringMatching(/^helper/)])
  })

  it('marks a child whose turn failed, until it answers', async () => {
    const broken = await host.spawn(top, 'broken', play({ status: 400, text: 'No such model' }))
    await using tab = await show()
    await tab.shows('broken', 'Failed')
    await tab.page.getByRole('article', { name: 'Subagent broken' }).getByText('Failed', { exact: true }).waitFor()
    expect(await seriousViolations(tab.page)).toEqual([])

    await host.prompt(broken, play('Mended'))
    await tab.shows('broken', 'Idle')
  })

  it('keeps 64 rows and the longest name within reach, also in a narrow window', async () => {
    await greet()
    const names = [...Array(63).keys()].map(n => `child ${n}`).concat('W'.repeat(200))
    // Records are enough to draw, and 64 live agents would only slow the test.
    await host.inside(
      async (ctx, { names, top, cwd }) => {
        const record = (name, n) => ({
          id: `${top}-${n}`,
          parentSessionId: top,
          name,
          templateId: 'general',
          createdAt: n,
          cwd,
        })
        await Promise.all(names.map((name, n) => ctx.get('subagentChildren').add(record(name, n))))
      },
      { names, top, cwd: host.project },
    )
    await using tab = await show(top, { width: 700, height: 700 })
    const { page, panel, row, click } = tab
    await row('child 0').waitFor()
    await page.keyboard.press('End')
    await focused(row(names[63]).getByRole('button').first())
    await click(`Delete ${names[63]}`)

    const box = await row(names[63]).boundingBox()
    expect(box.width).toBeGreaterThan(280)
    expect(box.x + box.width).toBeLessThanOrEqual(700)
    expect(await panel.getByRole('listitem').count()).toBe(64)
  })
})

describe('steering', () => {
  it('stops one child, and then all of the tree', async () => {
    const solo = await host.spawn(top, 'solo', HOLD)
    await host.spawn(top, 'lead', play({ calls: [delegate('helper', HOLD)] }, { after: 'never' }))
    await using tab = await show()
    const { shows, click } = tab
    await shows('helper', 'Working')
    await click('Stop solo')
    await shows('solo', 'Stopped')
    await shows('lead', 'Working')
    expect((await host.listSessions()).find(row => row.sessionId === solo).running).toBe(false)

    await click('Stop all')
    await shows('lead', 'Stopped')
    await shows('helper', 'Stopped')
  })

  it('deletes a branch after asking in its row, which frees the name', async () => {
    await host.spawn(top, 'lead', play({ calls: [delegate('helper', HOLD)] }))
    await using tab = await show()
    const { page, row, shows, click } = tab
    await click('helper')
    await click('Delete lead')
    await shows('lead', 'and the one under it')
    await click('Cancel')
    expect(await namesUnder(top)).toEqual(['lead', 'helper'])

    await click('Delete lead')
    await click('Delete', row('lead'))
    // The row also goes for a moment when the chat leaves the helper, which is deleted first.
    await host.until((ctx, id) => ctx.subagentTemplates.descendantsOf(id).length === 0, top)
    await row('lead').waitFor({ state: 'detached' })

    // The chat has left the deleted child for the top session, where the old call is not tied to the new child.
    await host.spawn(top, 'lead', HOLD)
    const cards = page.getByRole('article', { name: 'Subagent lead' })
    await cards.nth(1).getByText('Working').waitFor()
    await cards.nth(0).getByText('Deleted').waitFor()
  })

  it('keeps the row and shows why when a delete is refused', async () => {
    await host.spawn(top, 'scout', 'Look')
    await host.inside(ctx => {
      const registry = ctx.get('workspaceRegistry')
      const { archiveSession } = Object.getPrototypeOf(registry)
      registry.archiveSession = () => {
        registry.archiveSession = archiveSession
        return Promise.reject(new Error('The disk is full'))
      }
    })
    await using tab = await show()
    const { row, click } = tab
    await click('Delete scout')
    await click('Delete', row('scout'))
    expect(await row('scout').getByRole('alert').innerText()).toContain('The disk is full')
    expect(await namesUnder(top)).toEqual(['scout'])

    await click('Delete scout')
    await click('Delete', row('scout'))
    await row('scout').waitFor({ state: 'detached' })
  })

  it('retries one dead letter and drops another, and leaves no notice of either', async () => {
    const scout = await host.spawn(top, 'scout', HOLD)
    const mail = mailOf(host)
    await using tab = await show()
    const { page, row, click } = tab
    const letter = text => row('Undelivered messages').getByRole('listitem').filter({ hasText: text })
    for (const text of ['Which branch?', 'Which tag?']) {
      await idle(top)
      await failNextTurns(host, top, 'error', 'error', 'error', 'error')
      await mail.send({ to: top, from: { sessionId: scout, name: 'scout' }, purpose: 'question', text })
      await letter(text).waitFor()
    }
    await page.getByRole('button', { name: 'Subagents 1 2 undelivered' }).waitFor()
    expect(await seriousViolations(page)).toEqual([])

    await mail.reaches(scout, ['pending', 'pending'])
    await click('Stop all')
    await tab.shows('scout', 'Stopped')
    await click('Retry', letter('Which branch?'))
    const note = tab.panel.getByText('“Which branch?” from scout waits until you next write to Scripted session.')
    await note.waitFor()
    await host.prompt(top, 'Go on')
    await page.getByRole('article', { name: 'Question from scout' }).getByText('Which branch?').waitFor()
    await click('Drop', letter('Which tag?'))
    await click('Drop', letter('Which tag?').getByRole('group'))
    await row('Undelivered messages').waitFor({ state: 'detached' })
    expect([await timesLogged(host, top, 'Which branch?'), await timesLogged(host, top, 'Which tag?')]).toEqual([1, 0])
    expect(await mail.inspect(scout)).toEqual([])

    const other = await host.createSession()
    await host.say(other, 'hello')
    await host.request('session', 'rename', { sessionId: other, title: 'Another tree' })
    await showSessionList(page)
    await page.getByRole('treeitem').filter({ hasText: 'Another tree' }).click()
    await page.getByRole('button', { name: 'Subagents 0' }).waitFor()
    if (DSH === '0.2') await tab.button.click()
    await tab.panel.getByText('No subagents yet').waitFor()
    expect(await note.count()).toBe(0)
  })

  it('works by keyboard alone, and never loses the focus', async () => {
    await host.spawn(top, 'first', HOLD)
    await host.spawn(top, 'second', HOLD)
    await using tab = await show()
    const { page, panel, button, row, shows } = tab
    const named = name => panel.getByRole('button', { name, exact: true })
    async function press(keys, lands) {
      for (const key of keys) await page.keyboard.press(key)
      await focused(lands)
    }
    await shows('second', 'Working')
    await focused(panel)
    // On 0.2 the panel is a tab, which DSH opens and closes.
    if (DSH === '0.1') {
      await press(['Escape'], button)
      await press(['Enter'], panel)
    }
    await press(['ArrowDown', 'ArrowDown', 'Tab'], named('Stop first'))
    await press(['Enter'], named('first'))
    await shows('first', 'Stopped')
    await press(['Tab', 'Enter'], named('Cancel'))
    await press(['Escape'], named('Delete first'))
    await press(['Enter', 'Tab', 'Enter'], panel)
    await row('first').waitFor({ state: 'detached' })
    await press(['End', 'Enter'], row('second').locator('[aria-current=page]'))
    await page.getByRole('button', { name: /^Back to / }).waitFor()
    expect(await namesUnder(top)).toEqual(['second'])
  })

  it('keeps the focus when the agent deletes the row that has it', async () => {
    await host.spawn(top, 'scout', 'Look')
    await using tab = await show()
    await tab.shows('scout', 'Idle')
    await focused(tab.panel)
    await tab.page.keyboard.press('End')
    await focused(tab.row('scout').getByRole('button').first())
    await host.act(top, use('delete_subagent', { names: ['scout'] }))
    await focused(tab.panel)
    expect(await tab.panel.getByRole('listitem').count()).toBe(0)
  })

  it('answers only callers that DSH trusts, and names a missing argument', async () => {
    const statusOf = (name, method, headers) =>
      new Promise((resolve, reject) => {
        const heard = response => resolve(response.destroy().statusCode)
        request(`${host.url}/subagent-panel/${name}`, { method, headers }, heard)
          .on('upgrade', heard)
          .on('error', reject)
          .end()
      })
    const upgrade = { connection: 'upgrade', upgrade: 'websocket' }
    for (const stranger of [{ origin: 'http://127.0.0.1:1' }, { host: 'stranger.invalid' }]) {
      for (const name of ['tree', 'stop', 'stopAll', 'delete', 'retry', 'drop', 'catalogue', 'choices'])
        expect(await statusOf(name, 'POST', stranger)).toBe(403)
      expect(await statusOf('changes', 'GET', { ...upgrade, ...stranger })).toBe(403)
    }
    const answer = await host.fetch(`/subagent-panel/delete`, { method: 'POST', body: '{}' })
    expect(await answer.json()).toEqual({
      ok: false,
      code: 'bad-request',
      error: 'Give "childId" as a string.',
    })
  })
})
