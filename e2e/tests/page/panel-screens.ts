// What the panel says of work and money, and how it is kept tidy.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, it, onTestFinished } from 'vitest'
import { DEFAULT_MODEL, delegate, PATIENCE_MS, play, use, writeFiles } from '../../rig/index.ts'
import { focused, needsApproval, seedChildren, seriousViolations, withPanel } from '../../rig/panel.ts'
import { host, pages, useSettings } from '../../rig/shared.ts'
import { setTheme, showPanel, top, useTopSession } from '../panel-support.ts'

const HOLD = play({ after: 'never' })

useSettings({
  // A token costs a cent.
  'subagent-receipts': { prices: { [DEFAULT_MODEL]: { input: 10_000, output: 10_000 } } },
  'llm-deepseek': { models: [{ id: DEFAULT_MODEL }, { id: 'unpriced' }] },
})
useTopSession()

const namesIn = ({ panel }) => panel.locator('li .sas-name').allInnerTexts()

async function configure(settings) {
  await host.configure('subagent-templates', settings)
  onTestFinished(() => host.resetSettings('subagent-templates'))
}

it("shows each child's and a batch's cost, never an unknown price as 0, and exports the receipts", async () => {
  const costs = tokens => play({ text: 'Done', tokens })
  await host.spawn(top, '=odd', costs(7), { model: 'unpriced' })
  await using tab = await showPanel()
  const { page, panel, shows, click } = tab
  const summary = panel.locator('.sas-summary > p')
  await shows('=odd', '7 tokens · cost unknown')
  await summary.getByText('cost unknown').waitFor()

  await host.spawn(top, 'scout', costs(50))
  await host.act(top, delegate('audit', `Check {{item}}\n${costs(20)}`, { items: ['a', 'b'] }))
  await shows('scout', '50 tokens · about $0.50')
  await shows('audit', '2 of 2 done')
  await shows('audit', '40 tokens · about $0.40')
  await summary.getByText('at least $0.90').waitFor()

  await panel.getByText('Estimate for all').click()
  await panel.getByText('unpriced · cost unknown').waitFor()
  async function exported(format) {
    const [file] = await Promise.all([page.waitForEvent('download'), click(`Export ${format}`)])
    return readFileSync(await file.path(), 'utf8')
  }
  expect(await exported('CSV')).toMatch(/^"'=odd",.*"unpriced",6,1,0,0,"unknown"/m)
  const { total, receipts } = JSON.parse(await exported('JSON'))
  expect(total.cost).toEqual({ dollars: expect.closeTo(0.9), atLeast: true })
  expect(receipts.map(({ name }) => name).slice(0, 3)).toEqual(['=odd', 'scout', 'audit'])
})

it('warns at 80% of a limit, rests at it, and goes on once it is raised', async () => {
  const step = (tokens, after) => ({ tokens, after, calls: [use('glob', { pattern: '*' })] })
  await host.spawn(top, 'spender', play(step(84, 'limited'), step(30, 'warned'), step(1)))
  await using tab = await showPanel()
  const { page, panel, shows } = tab
  async function setLimit(text) {
    await panel.getByLabel('Limit for this tree').fill(text)
    await page.keyboard.press('Enter')
  }
  await panel.getByText('Estimate for all').click()
  await setLimit('a lot')
  await panel.locator('[aria-invalid=true]').waitFor()
  await setLimit('$1')
  await panel.getByPlaceholder('$1.00').waitFor()
  await panel.getByLabel('Limit for this tree').fill('2.')
  host.cue('limited')
  await panel.getByText("Over 80% of this tree's $1.00 limit").waitFor()
  expect(await panel.getByLabel('Limit for this tree').inputValue()).toBe('2.')
  host.cue('warned')
  await panel.getByText('This tree has spent its $1.00 limit').waitFor()
  await shows('spender', 'Cut off')
  expect(await seriousViolations(page)).toEqual([])

  await host.settle()
  const staged = host.model.script
  const goOn = { calls: [use('message_subagent', { name: 'spender', message: play('Finished') })] }
  host.model.script = request => (request.says('The user has raised maxTreeCost to $5.00') ? goOn : staged(request))
  onTestFinished(() => void (host.model.script = staged))
  await setLimit('5')
  await shows('spender', 'Idle')
  await panel.getByText('This tree has spent').waitFor({ state: 'detached' })
  await page.getByRole('article', { name: 'Message from Cost limit' }).waitFor()
})

it('tells queued, working and waiting apart on a timeline, in both themes and by keyboard', async () => {
  await configure({ maxActiveSubagents: 2 })
  await host.spawn(top, 'dear', play({ text: 'Done', tokens: 500 }))
  await host.spawn(top, 'asker', play({ calls: [needsApproval()] }))
  await host.spawn(top, 'slow', HOLD)
  await host.act(top, delegate('late', HOLD))
  await using tab = await showPanel()
  const { page, panel } = tab
  const bar = name => panel.getByRole('listitem').filter({ has: page.getByRole('button', { name, exact: true }) })
  await panel.getByRole('button', { name: 'Timeline' }).press('Enter')
  await bar('dear').getByText('Costliest').waitFor()
  await bar('asker').getByText('Slowest').waitFor()
  const phases = { late: 'queued', slow: 'working', asker: 'waiting' }
  for (const colorScheme of ['dark', 'light']) {
    await setTheme(page, colorScheme)
    const looks = new Set()
    for (const [name, phase] of Object.entries(phases)) {
      const piece = bar(name).locator(`[data-phase=${phase}]`).last()
      looks.add(await piece.evaluate(each => getComputedStyle(each).background))
    }
    expect(looks.size).toBe(3)
    expect(await seriousViolations(page)).toEqual([])
  }
  expect(await bar('late').getByRole('img').getAttribute('aria-label')).toMatch(
    /^Queued .*, Working 0:00, Waiting 0:00$/,
  )

  for (const key of ['End', 'ArrowUp', 'Enter']) await page.keyboard.press(key)
  await focused(bar('slow').locator('[aria-current=page]'))
})

it('filters by state and by name', async () => {
  await host.spawn(top, 'oldest', play({ status: 400, text: 'No such model' }))
  await host.spawn(top, 'lead', play({ calls: [delegate('asker', play({ calls: [needsApproval()] }))] }))
  await host.spawn(top, 'newest', 'Look')
  await host.spawn(top, 'slow', HOLD)
  await using tab = await showPanel()
  const { panel } = tab
  await tab.shows('asker', 'Needs you')
  await tab.shows('newest', 'Idle')

  async function found(label, query = '') {
    await panel.getByLabel('Filter by state').selectOption({ label })
    await panel.getByLabel('Filter by name').fill(query)
    return namesIn(tab)
  }
  expect(await found('Busy')).toEqual(['lead', 'asker', 'slow'])
  expect(await found('Waiting for you')).toEqual(['lead', 'asker'])
  expect(await found('With a fault')).toEqual(['oldest'])
  expect(await found('Finished', 'EST')).toEqual(['newest'])
  expect(await found('Busy', 'est')).toEqual([])
  await panel.getByText('No matches.').waitFor()
})

it('archives the finished on Clear unless that is undone, and meanwhile sends nothing for a tree that does not change', async () => {
  const other = await host.createSession()
  const [resting, undone] = [await host.spawn(other, 'resting', HOLD), await host.spawn(other, 'undone', 'Look')]
  const lead = await host.spawn(top, 'lead', play({ calls: [delegate('helper', 'Help')] }))
  const helper = await host.childId(lead, 'helper')
  const slow = await host.spawn(top, 'slow', HOLD)
  await host.settle([resting, slow])
  async function clear({ click, row }, name) {
    await click('Clear finished')
    await click('Clear')
    await row(name).waitFor({ state: 'detached' })
  }
  await using quiet = await withPanel(pages.load({ sessionId: other }))
  await clear(quiet, 'undone')
  await quiet.click('Undo')
  await quiet.shows('undone', 'Idle')

  const traffic = []
  let isQuiet = false
  quiet.page.on('request', request => isQuiet && traffic.push(new URL(request.url()).pathname))
  quiet.page.on('websocket', socket => socket.on('framereceived', ({ payload }) => isQuiet && traffic.push(payload)))
  await quiet.page.reload()
  await quiet.button.click()
  await quiet.shows('undone', 'about $')

  await using tab = await showPanel()
  await clear(tab, 'lead')
  isQuiet = true
  expect(await namesIn(tab)).toEqual(['slow'])
  await tab.panel.getByRole('button', { name: 'Undo' }).waitFor({ state: 'detached', timeout: 30_000 + PATIENCE_MS })
  await host.until((ctx, id) => ctx.subagentTemplates.descendantsOf(id).length === 1, top)
  const archived = await host.inside(ctx => [...ctx.get('workspaceRegistry').archivedSessionIds])
  expect([lead, helper, slow, undone].filter(id => archived.includes(id))).toEqual([lead, helper])

  // All that it heard of is the other tree.
  const [requests, pushes] = [/^\/subagent-panel/, /topIds/].map(kind => traffic.filter(each => kind.test(each)))
  expect(requests).toEqual([])
  expect(pushes.filter(push => push.includes(other) || !(push.includes(top) || push.includes(lead)))).toEqual([])
  expect(pushes).not.toEqual([])
})

it('keeps a cleared child that the user then writes to', async () => {
  const wanted = await host.spawn(top, 'wanted', 'Look')
  await host.spawn(top, 'other', 'Look')
  await host.settle()
  await using tab = await showPanel()
  await tab.click('Clear finished')
  await tab.click('Clear')
  await tab.panel.getByText('Cleared 2').waitFor()
  await host.say(wanted, play({ text: 'More', tokens: 40 }))
  await tab.shows('wanted', '42 tokens')
  await tab.shows('wanted', 'Idle')
  await tab.panel.getByText('Cleared 1').waitFor()
  expect(await namesIn(tab)).toEqual(['wanted'])
  await tab.click('Undo')
})

it("scrolls a worktree's diff and merges it by keyboard, and names a conflict", async () => {
  const cwd = `${host.project}-repository`
  await writeFiles(cwd, { 'README.md': '' })
  const git = (...args) => execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@t', ...args], { cwd })
  for (const args of [
    ['init', '--quiet'],
    ['add', '.'],
    ['commit', '-m', 'Start'],
  ])
    git(...args)
  const parent = await host.createSession({ cwd })
  for (const name of ['left', 'right']) {
    const write = use('write', { file_path: 'a.txt', content: `${name}\n`.repeat(100) })
    await host.spawn(parent, name, play({ calls: [write] }), { isolation: 'worktree' })
  }
  await host.settle()
  await using tab = await showPanel(parent)
  const { page, panel, row, shows } = tab
  const press = (child, name) => row(child).getByRole('button', { name }).and(page.locator(':enabled')).press('Enter')

  await press('left', /^subagent\/left/)
  await press('left', /^a\.txt/)
  const diff = row('left').getByRole('group', { name: 'Changes to a.txt' })
  await diff.press('ArrowDown')
  await expect.poll(() => diff.evaluate(box => box.scrollTop), { timeout: PATIENCE_MS }).toBeGreaterThan(0)
  await press('left', /^Merge$/)
  await shows('left', 'All merged')
  await focused(panel)
  expect(readFileSync(`${cwd}/a.txt`, 'utf8')).toBe('left\n'.repeat(100))

  await press('right', /^subagent\/right/)
  await press('right', /^Merge$/)
  await shows('right', 'Nothing was merged. These conflict: a.txt')
})

it('takes an answered child off the list by itself only with autoArchive', async () => {
  await configure({ autoArchive: true })
  await host.spawn(top, 'broken', play({ status: 400, text: 'No such model' }))
  await host.spawn(top, 'scout', play({ text: 'Done', tokens: 48, after: 'scout answers' }))
  await using tab = await showPanel()
  await tab.shows('scout', 'Working')
  host.cue('scout answers')
  await tab.row('scout').waitFor({ state: 'detached' })
  await tab.page.getByRole('article', { name: 'Result from scout' }).getByText('Done').waitFor()
  await tab.panel.getByText('about $0.48', { exact: true }).waitFor()
  expect(await namesIn(tab)).toEqual(['broken'])
})

// These two come last, because one slows every later `settle`, and the other uses up the page.
it('draws a hundred of 1,000 children, and the one that works, and finds any other', async () => {
  await configure({ maxTreeSize: 2000 })
  await seedChildren(
    host,
    top,
    Array.from({ length: 1000 }, (_, at) => `old ${at}`),
  )
  await host.spawn(top, 'new', HOLD)
  await using tab = await showPanel()
  await tab.shows('new', 'thinking')
  expect(await namesIn(tab)).toHaveLength(101)
  await tab.click('Show more (900 left)')
  expect(await namesIn(tab)).toHaveLength(201)
  await tab.panel.getByLabel('Filter by name').fill('old 999')
  expect(await namesIn(tab)).toEqual(['old 999'])
})

it('says what a child is doing and for how long, and marks one that has gone silent', async () => {
  await writeFiles(host.project, { 'src/app.ts': '' })
  await host.inside(ctx => {
    const released = new Promise(resolve => ctx.once('test/release', resolve))
    const stop = ctx.on('tools/execute', ({ name }, next) => (name === 'read' ? released.then(() => next()) : next()))
    ctx.once('test/release', stop)
  })
  const read = use('read', { file_path: 'src/app.ts' })
  const bash = use('bash', { command: 'tail -f src/app.ts', description: 'Watch' })
  await host.spawn(top, 'worker', play({ calls: [read], after: 'thought' }, { calls: [bash] }))
  await using tab = await showPanel()
  // Its clock cannot be given back.
  onTestFinished(() => pages.closeSpare())
  const { page, row, shows, click } = tab
  await shows('worker', 'thinking')
  host.cue('thought')
  await shows('worker', 'read: src/app.ts')
  await host.inside(ctx => ctx.emit('test/release'))
  await shows('worker', 'bash: tail -f src/app.ts')

  const since = await host.inside(
    (ctx, id) => ctx.subagentReceipts.activityOf(id).since,
    await host.childId(top, 'worker'),
  )
  await page.clock.setFixedTime(since + 75_000)
  await row('worker').getByText('1:15', { exact: true }).waitFor()
  await page.clock.setFixedTime(since + 200_000)
  await shows('worker', 'no news for 3:20')
  await click('Stop worker')
  await shows('worker', 'Stopped')
  expect(await row('worker').innerText()).not.toMatch(/bash|no news/)
})
