import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import type { Page } from 'playwright-core'
import { afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { composerOf, type Tab } from '../../rig/browser.ts'
import { play, use, writeFiles } from '../../rig/index.ts'
import { focused, panelOf, seriousViolations } from '../../rig/panel.ts'
import { host, pages, useSettings } from '../../rig/shared.ts'
import { answer } from '../approvals-support.ts'

const TEMPLATES = 'subagent-templates'
const GENERAL = { id: 'general', name: 'General', description: 'Anything' }

useSettings({ [TEMPLATES]: {} })

const childrenOf = (id: string) => host.inside((ctx, it) => ctx.get('subagentTemplates').childrenOf(it), id)
const resultsIn = async (id: string) => (await host.loggedMessages(id)).filter(text => text.includes('" answered'))
const hears = (id: string, text: string) => host.model.waitFor(r => r.sessionId === id && r.transcript.includes(text))
const held = (cue: string, text = 'done') => `Work.\n${play({ after: cue, text })}`

/** Gives what the command tells the user. */
const run = async (id: string, line: string) => JSON.stringify(await host.command(id, `/delegate ${line}`))

/** Starts a child as the page does, which adds nothing to the session's log. */
const order = (sessionId: string, more: object) =>
  host
    .fetch('/subagent-panel/plugins/subagent-delegate/start', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ sessionId, template: 'general', task: 'Work.', ...more }),
    })
    .then(response => response.json())

async function sessionWithTurn(cwd?: string) {
  const id = await host.createSession({ cwd })
  await host.say(id, 'hello')
  return id
}

/** Until a new page knows its session, DSH 0.1 has a read-only box there, and a click opens the list of workspaces. */
const clickComposer = (page: Page) => composerOf(page).and(page.locator(':read-write')).click()

describe('the command', () => {
  it('starts a child with no request of the parent, which then gets the result and the task', async () => {
    const top = await host.createSession()
    expect(await run(top, `explorer 数一数文件\n第二行\n${held('counted', 'seven')}`)).toContain('Started explorer-1')
    const child = await host.childId(top, 'explorer-1')
    await hears(child, '数一数文件\n第二行')
    expect(host.requestsOf(top)).toEqual([])
    host.cue('counted')
    await hears(top, 'The user started it, with the task "数一数文件\\n第二行')
    await host.settle()
    expect(host.requestsOf(top)).toHaveLength(1)
    await host.inside((ctx, id) => ctx.get('subagentTemplates').message(id, 'And now?'), child)
    await host.settle()
    expect((await resultsIn(top)).map(text => text.includes('The user started it'))).toEqual([true, false])
    expect(await run(top, 'explorer Again.')).toContain('Started explorer-2')
    await host.settle()
  })

  it('costs a busy parent no request, and tells it with the next one', async () => {
    const top = await host.createSession()
    await host.prompt(top, play({ after: 'parent', text: 'thought' }))
    await hears(top, 'thought')
    await run(top, `general Sort the mail. ${held('sorted')}`)
    const child = await host.childId(top, 'general-1')
    host.cue('parent')
    await host.settle([child])
    expect(host.requestsOf(top)).toHaveLength(1)
    await host.prompt(top, 'What is going on?')
    await hears(top, '"general-1": "Sort the mail.')
    host.cue('sorted')
    await host.settle()
  })

  it('runs in a stopped tree, and leaves stopped the children that were', async () => {
    const top = await sessionWithTurn()
    const old = await host.spawn(top, 'old', held('never'))
    await host.inside((ctx, id) => ctx.get('subagentTemplates').stopAll(id), top)
    await run(top, `general Go.\n${play('fresh answer')}`)
    await hears(top, '"general-1" answered')
    await host.settle()
    expect(host.requestsOf(old)).toHaveLength(1)
  })

  it('gives no more rights than the tool, in a read-only session and in plan mode', async () => {
    const [reader, planner] = [await host.createSession(), await host.createSession()]
    await host.setPermission(reader, 'read-only')
    await host.command(planner, '/plan')
    await run(reader, 'general Write.')
    expect(await run(planner, 'general Write.')).toContain('read-only because this session is in plan mode')
    for (const parent of [reader, planner]) {
      const log = await host.log(await host.childId(parent, 'general-1'))
      expect(JSON.stringify(log.findLast(({ type }) => type === 'sandbox/mode'))).toContain('read-only')
    }
    await host.settle()
  })

  it("is held to its session's bans, and takes the user's own words for the approval that a rule asks for", async () => {
    const toolRules = [
      { tool: 'bash', effect: 'ask' },
      { tool: 'bash', pattern: 'git push*', effect: 'deny' },
      { tool: 'subagent', argument: 'name', pattern: '*', effect: 'ask' },
      { tool: 'subagent', argument: 'prompt', pattern: '*deploy*', effect: 'deny' },
      { tool: 'subagent', argument: 'items', pattern: '*', effect: 'deny' },
    ]
    onTestFinished(async () => void (await host.resetSettings(TEMPLATES)))
    await host.configure(TEMPLATES, { templates: [GENERAL, { ...GENERAL, id: 'careful', toolRules }] })
    const careful = await host.spawn(await host.createSession(), 'careful', 'Wait.', { template: 'careful' })
    await host.settle()
    const reply = async (more: object) => (await order(careful, more)).value
    expect(await run(careful, 'general Deploy it.')).toContain('rules ban this value of “prompt”')
    expect(await reply({ task: '{{item}}', options: { items: ['a'] } })).toMatchObject({ field: 'option.items' })
    expect(await reply({ options: { check: 'git push' } })).toMatchObject({ phrase: 'checkRefused' })
    expect(await childrenOf(careful)).toEqual([])

    expect(await reply({ options: { check: 'exit 0' } })).toMatchObject({ phrase: 'started' })
    await hears(careful, 'Check passed')
    await host.settle()
  })

  it("obeys limits and tool filters, and refuses in the user's words", async () => {
    const templates = [GENERAL, { ...GENERAL, id: 'solo', toolFilter: { deny: ['subagent'] } }]
    onTestFinished(async () => void (await host.resetSettings(TEMPLATES)))
    await host.configure(TEMPLATES, { templates, maxDepth: 1, maxActiveSubagents: 1, maxQueued: 1 })
    const top = await host.createSession()
    expect(await run(top, '')).toContain('Write /delegate <template> <task>. Templates: general, solo')
    expect(await run(top, 'sool Work.')).toContain('There is no template “sool”. Templates: solo, general')
    expect(await run(top, 'general \n ')).toContain('Write the task after the template.')
    expect(await childrenOf(top)).toEqual([])

    await run(top, `general ${held('limits')}`)
    expect(await run(top, 'solo Work.')).toContain('Queued solo-1')
    expect(await run(top, 'general Work.')).toContain('The queue is full')
    expect(await run(await host.childId(top, 'general-1'), 'general Work.')).toContain('at the deepest level')
    expect(await run(await host.childId(top, 'solo-1'), 'general Work.')).toContain('does not let it start subagents')
    host.cue('limits')
    await host.settle()
  })
})

describe('the page', () => {
  let tab: Tab
  let top: string

  beforeAll(async () => {
    const cwd = `${host.project}-form`
    execFileSync('git', ['init', '-q', cwd])
    top = await sessionWithTurn(cwd)
    tab = await pages.show(top)
    return () => tab[Symbol.asyncDispose]()
  })
  afterEach(() => {
    if (tab.errors.length > 0) throw new Error(`The console has errors: ${tab.errors.join('\n')}`)
  })

  const draftIn = (page: Page) => composerOf(page).evaluate((box: HTMLTextAreaElement) => box.value ?? box.innerText)

  it('completes a template, and keeps a line that is refused', async () => {
    const { page } = tab
    const { keyboard } = page
    await clickComposer(page)
    await keyboard.type('/deleg')
    await page.getByRole('option', { name: /delegate/ }).waitFor()
    await keyboard.press('Enter')
    await page.getByRole('option', { name: /reviewer/ }).waitFor()
    await keyboard.type('revi')
    await keyboard.press('Enter')
    await focused(composerOf(page))
    await keyboard.type('Read it all.')
    await keyboard.press('Enter')
    await page.getByRole('article').getByRole('figure').getByText('Read it all.').waitFor()
    expect(await childrenOf(top)).toMatchObject([{ name: 'reviewer-1' }])

    await page.getByText('Started reviewer-1.').waitFor()
    await focused(composerOf(page))
    await keyboard.type('/delegate reveiwer A long thought.')
    await keyboard.press('Enter')
    await page.getByText('There is no template “reveiwer”').waitFor()
    expect(await draftIn(page)).toContain('reveiwer A long thought.')
    await focused(composerOf(page))
    await keyboard.press('ControlOrMeta+a')
    await keyboard.press('Backspace')
  })

  it('has a form with the options of plugins, whose refusals stand at their fields', async () => {
    const { page } = tab
    const { button, panel, click, shows } = panelOf(page)
    const field = (label: string) => panel.getByLabel(label, { exact: true })
    const refusesAt = async (label: string, text: string) => {
      // Puts the field at the foot of the panel, where the form's buttons lie over it.
      await field(label).evaluate(input => {
        const body = input.closest('.sas-panel-body')
        body.scrollTop += input.getBoundingClientRect().bottom - body.getBoundingClientRect().bottom
      })
      await page.keyboard.press('Control+Enter')
      await focused(field(label).and(page.locator('[aria-invalid=true]')))
      const isInSight = await panel.getByText(text).evaluate(note => {
        const { left, bottom } = note.getBoundingClientRect()
        return document.elementFromPoint(left + 1, bottom - 1) === note
      })
      expect(isInSight).toBe(true)
    }
    const size = page.viewportSize()
    onTestFinished(() => page.setViewportSize(size))
    await page.setViewportSize({ width: 1400, height: 680 })
    await host.spawn(top, 'scout', 'Look.')
    await button.click()
    await click('New subagent')
    await focused(field('Task'))
    await refusesAt('Task', 'Fill this in.')
    await field('Task').fill('Port it.')
    await field('Name').fill('scout')
    await refusesAt('Name', 'already has a subagent named “scout”')
    await field('Name').fill('port')
    await field('schema').fill('{"type":"objekt"}')
    await refusesAt('schema', 'JSON Schema does not allow the value at /type.')
    await field('schema').fill('')
    await field('after').fill('nobody')
    await refusesAt('after', 'Give only names of this session’s subagents')
    expect(await seriousViolations(page)).toEqual([])

    await field('after').fill('scout')
    await field('context').selectOption('fork')
    await field('isolation').selectOption('worktree')
    await field('check').fill('exit 0')
    await click('Start')
    await hears(top, 'Check passed')
    const port = (await childrenOf(top)).at(-1)
    expect(port).toMatchObject({ name: 'port', cwd: expect.stringContaining('worktree'), data: { fork: true } })
    await shows('port', 'scout')

    await click('New subagent')
    await field('Task').fill('Audit {{item}}.')
    await field('items').fill('a.ts\nb.ts')
    await click('Start')
    const { transcript } = await hears(top, '2 of 2 answered')
    expect(transcript).toMatch(/The user started.*"Audit \{\{item\}\}\."/s)
  })

  it('stays in a session that had had no turn, which a new chat then leaves alone, in Chinese', async () => {
    const blank = await host.createSession()
    await using chinese = await pages.load({ sessionId: blank, locale: 'zh-CN' })
    const { page } = chinese
    await clickComposer(page)
    await page.keyboard.insertText('/delegate general')
    await page.keyboard.press('Enter')
    await page.getByText('请在模板后写上任务。').waitFor()
    await focused(composerOf(page))
    // DSH's composer drops what follows a line break in text that is inserted after other text.
    await page.keyboard.insertText(' 整理文档')
    await page.keyboard.press('Shift+Enter')
    await page.keyboard.insertText(play({ after: 'never' }))
    await page.keyboard.press('Enter')
    await page.getByRole('button', { name: /^子代理 \d/ }).click()
    expect((await draftIn(page)).trim()).toBe('')
    await page.getByRole('button', { name: '新建子代理' }).click()
    await page.getByText('再由上级合并').waitFor()
    await page.getByLabel('任务', { exact: true }).fill('审查')
    await page.getByLabel('items', { exact: true }).fill('a.ts')
    await page.keyboard.press('Control+Enter')
    await page.getByText('请在任务中写上 {{item}}').waitFor()

    await page
      .getByRole('button', { name: /新会话|新建会话/ })
      .first()
      .click()
    await page.waitForFunction(id => !localStorage.getItem('dsh.sessions.current').includes(id), blank)
    expect(host.requestsOf(blank)).toEqual([])
    expect(chinese.errors).toEqual([])
  })
})

describe('across a kill', () => {
  const names = ['api', 'cli', 'docs']
  const children = ['worker-1', 'cli', 'docs']
  let cwd: string, sessionId: string, answered: string, blank: string

  const merged = () => names.filter(name => existsSync(`${cwd}/${name}.txt`))

  async function showJourney() {
    const tab = await pages.show(sessionId)
    const view = panelOf(tab.page)
    return {
      tab,
      view,
      shown: () => tab.page.evaluate(() => JSON.parse(localStorage.getItem('dsh.sessions.current')).sessionId),
      cardOf: (name: string) => tab.page.getByRole('article', { name: `Result from ${name}` }),
      unfold: (name: string) =>
        view
          .row(name)
          .getByRole('button', { name: /^subagent\// })
          .click(),
      [Symbol.asyncDispose]: () => tab[Symbol.asyncDispose](),
    }
  }

  async function startApproveAndMerge() {
    cwd = `${host.project}-journey`
    await writeFiles(cwd, { 'README.md': 'start\n' })
    for (const command of ['init -q', 'add .', '-c user.name=t -c user.email=t@t commit -qm Start'])
      execFileSync('git', command.split(' '), { cwd })
    const writes = (name: string, more = {}) => ({
      calls: [use('bash', { command: `echo ${name} > ${name}.txt`, description: 'Write it', ...more })],
    })
    const asking = { sandbox_permissions: 'danger-full-access', justification: 'It must' }
    // `docs` is refused, so its check fails, and it repairs that.
    const taskOf = (name: string) => `Write ${name}.\n${play(writes(name, asking), 'Done.', writes(name), 'Repaired.')}`
    const worker = { ...GENERAL, id: 'worker', isolation: 'worktree', check: 'test -f api.txt' }
    await host.configure(TEMPLATES, { templates: [GENERAL, worker] })
    sessionId = await host.createSession({ cwd })
    await using journey = await showJourney()
    const { tab, view, shown, cardOf, unfold } = journey

    await clickComposer(tab.page)
    await tab.page.keyboard.insertText(`/delegate worker ${taskOf('api')}`)
    await tab.page.keyboard.press('Enter')
    await view.button.click()
    for (const name of ['cli', 'docs']) {
      await view.click('New subagent')
      const field = (label: string) => view.panel.getByLabel(label, { exact: true })
      await field('Task').fill(taskOf(name))
      await field('Name').fill(name)
      await field('isolation').selectOption('worktree')
      await field('check').fill(`test -f ${name}.txt`)
      await view.click('Start')
      await view.row(name).waitFor()
    }
    const requests = tab.page.getByRole('region', { name: 'Waiting for you' })
    await requests.getByText('3 requests from subagents').waitFor()
    expect(host.requestsOf(sessionId)).toEqual([])
    for (const name of children)
      await answer(requests.getByRole('group', { name }), name === 'docs' ? 'Reject' : 'Allow this once')

    for (const name of children) await cardOf(name).getByText('Check passed').waitFor()
    await cardOf('docs').getByText('Round 2').waitFor()
    expect(merged()).toEqual([])
    for (const name of children) {
      await unfold(name)
      await view.click('Merge', view.row(name))
      await view.shows(name, 'All merged')
    }
    expect(merged()).toEqual(names)
    await view.click('Undo merge', view.row('cli'))
    await view.shows('cli', 'The merge is undone')
    expect(merged()).toEqual(['api', 'docs'])
    expect([await shown(), tab.errors]).toEqual([sessionId, []])
  }

  beforeAll(async () => {
    await startApproveAndMerge()
    await pages.closeSpare()
    ;[answered, blank] = [await host.createSession(), await host.createSession()]
    await run(answered, 'general Finish.')
    await hears(answered, '"general-1" answered')
    await order(blank, { task: `Outlive it. ${held('killed')}` })
    await host.settle([await host.childId(blank, 'general-1')])
    await host.restart('SIGKILL')
  })

  it('gives each result once, also to a session that had no turn', async () => {
    for (const id of [answered, blank]) await host.open(id)
    await hears(blank, 'The user started it, with the task "Outlive it.')
    await host.settle()
    expect(await resultsIn(answered)).toHaveLength(1)
    expect((await host.loggedMessages(blank)).filter(text => text.includes('subagent "general-1"'))).toHaveLength(1)
  })

  it('lets the user start, approve, check, merge and undo in the top session, and find it all after a restart', async () => {
    await using journey = await showJourney()
    const { tab, view, shown, cardOf, unfold } = journey
    await view.button.click()
    for (const name of children) {
      await view.shows(name, 'Check passed')
      await view.shows(name, name === 'cli' ? '1 file +1 −0' : 'All merged')
      await cardOf(name).getByText('Check passed').waitFor()
      await cardOf(name).getByText('Your task').waitFor()
    }
    for (const name of ['cli', 'docs']) await unfold(name)
    await view.click('Undo merge', view.row('docs'))
    await view.shows('docs', 'The merge is undone')
    await view.click('Merge', view.row('cli'))
    await view.shows('cli', 'All merged')
    expect([await shown(), merged()]).toEqual([sessionId, ['api', 'cli']])
    expect(tab.errors).toEqual([])
  })
})
