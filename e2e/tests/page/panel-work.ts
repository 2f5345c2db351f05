// Batches, money and worktrees, as a user handles them from the top session.
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, renameSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { DEFAULT_MODEL, delegate, play, use, writeFiles } from '../../rig/index.ts'
import { focused, panelOf, seriousViolations, withPanel } from '../../rig/panel.ts'
import { host, pages, useSettings } from '../../rig/shared.ts'

const BROKEN = { status: 400, text: 'No such model' }

let top

// A token costs a cent.
useSettings({ 'subagent-receipts': { prices: { [DEFAULT_MODEL]: { input: 10_000, output: 10_000 } } } })

async function begin(options?) {
  top = await host.createSession(options)
  await host.say(top, 'hello')
}
const show = () => withPanel(pages.show(top))

describe('a batch', () => {
  /** Each item is a name and the replies of its child. */
  const batch = (plays, more = {}) =>
    delegate('audit', 'Audit {{item.file}}\n{{item.play}}', {
      items: Object.entries(plays).map(([file, replies]) => ({ file, play: play(...replies) })),
      ...more,
    })
  const column = (within, at) => within.locator(`tbody tr:not(.sas-item-details) > :nth-child(${at})`).allInnerTexts()
  const outcomes = within => expect.poll(() => column(within, 3))

  it('fills a table as it runs, which is filtered, sorted, read and exported, and runs the failed again', async () => {
    await begin()
    const answers = (todos, note, more = {}) => [
      { calls: [use('submit_result', { todos, note })], tokens: 10, ...more },
    ]
    const schema = {
      type: 'object',
      properties: { todos: { type: 'integer' }, note: { type: 'string' }, rare: { type: 'string' } },
    }
    const plays = { a: answers(10, '=1+1'), b: [BROKEN], c: answers(9, '<b>slow</b>', { after: 'c answers' }) }
    await host.act(top, batch(plays, { schema, check: 'true' }))
    await using tab = await show()
    const { page, panel, click } = tab
    await panel.getByLabel('Filter by state').selectOption({ label: 'With a fault' })
    await panel.getByLabel('Filter by name').fill('audit#2')
    await panel.getByRole('button', { name: 'Show 1 failed' }).press('Enter')
    await focused(panel.getByRole('heading', { name: 'audit' }))
    await expect.poll(() => column(panel, 1)).toEqual(['2'])
    await panel.getByLabel('Filter by outcome').selectOption('')
    await outcomes(panel).toEqual(['Answered', 'Failed', 'Working'])
    host.cue('c answers')
    await outcomes(panel).toEqual(['Answered', 'Failed', 'Answered'])
    expect(await panel.locator('tbody tr').last().locator('td').allInnerTexts()).toEqual([
      expect.any(String),
      'Answered',
      '9',
      '<b>slow</b>',
      '',
      'Passed',
      '$0.10',
    ])

    await panel.getByRole('button', { name: 'todos' }).press('Enter')
    await expect.poll(() => column(panel, 1)).toEqual(['3', '1', '2'])
    const [file] = await Promise.all([page.waitForEvent('download'), click('Export CSV')])
    expect(readFileSync(await file.path(), 'utf8')).toMatch(
      /\r\n3,.*\r\n1,.*,10,"'=1\+1",,"passed",10,0.1,.*\r\n2,.*"failed"/,
    )
    await panel.getByLabel('Search items').fill('audit#3')
    await expect.poll(() => column(panel, 1)).toEqual(['3'])
    await panel.getByRole('button', { name: 'Item 3' }).press('Enter')
    await panel.getByRole('button', { name: 'Open session' }).press('Enter')
    await panel.getByText(/^Audit c/).waitFor()
    await panel.getByText(/^submit_result /).waitFor()
    expect(await seriousViolations(page)).toEqual([])

    const card = page.getByRole('article', { name: 'Result from audit' }).first()
    await outcomes(card).toEqual(['Answered', 'Failed', 'Answered'])
    expect(await card.innerText()).not.toMatch(/== #|results\.jsonl/)
    await host.settle()
    await panel.getByLabel('Filter by name').fill('')
    await panel.getByRole('button', { name: 'Clear finished', disabled: true }).waitFor()
    await panel.getByLabel('Search items').fill('')
    const staged = host.model.script
    host.model.script = request => (request.says('Go on with your task') ? '{"todos":1}' : staged(request))
    await click('Run 1 failed again')
    await outcomes(card).toEqual(['Answered', 'Answered', 'Answered'])
    await host.model.waitFor(({ sessionId, transcript }) => sessionId === top && transcript.includes('3 of 3 answered'))
    host.model.script = staged
    expect(host.seenBy(top)).toMatch(/The user has run the unanswered items of "audit" again[^]*3 of 3 answered/)
    expect(tab.errors).toEqual([])
  })

  it('counts no stopped item as failed, shows its answers once it is stopped, and has the cost and the bars of all below it', async () => {
    await begin()
    await host.spawn(top, 'single', play({ text: 'Done', tokens: 40 }))
    const helper = delegate('helper', play({ text: 'Helped', tokens: 80 }), { run_in_background: false })
    const withHelper = [
      { calls: [helper], tokens: 5 },
      { text: 'Fine', tokens: 5 },
    ]
    const held = [{ after: 'never' }]
    await host.act(top, batch({ a: withHelper, b: held, c: held }))
    await using tab = await show()
    const { page, panel, shows, click } = tab
    await shows('audit', '1 of 3 done')
    await shows('audit', 'about $0.90')
    await click('audit')
    await panel.getByText('2 of 3 working').waitFor()
    await click('Stop audit#2')
    await panel.getByText('2 of 3 done', { exact: true }).waitFor()

    await click('Timeline')
    const bar = name => panel.getByRole('listitem').filter({ has: page.getByText(name, { exact: true }) })
    await bar('audit#1').getByText('about $0.90').waitFor()
    await bar('audit#1').locator('[data-phase=working]').first().waitFor()
    await panel.getByLabel('Filter by name').fill('single')
    await bar('audit').getByText('Costliest').waitFor()
    await panel.getByLabel('Filter by name').fill('')
    await click('List')

    await click('Stop audit')
    await shows('audit', 'Stopped')
    await click('Clear finished')
    await click('Clear')
    await tab.row('single').waitFor({ state: 'detached' })
    await click('Open table')
    await outcomes(panel).toEqual(['Answered', 'Stopped', 'Not run'])
    expect(await column(panel, 4)).toEqual(['Fine', '', ''])
    await click('Undo')
    await host.settle()
    await host.act(top, batch({ a: withHelper }, { name: 'again' }))
    expect(host.seenBy(top)).toContain('1 of 3 answered, 1 stopped, 1 not run')
    await page
      .getByRole('article', { name: 'Result from again' })
      .getByText(/^Receipt: .*about \$0\.90/)
      .waitFor()
    await page
      .getByRole('article', { name: 'Result from audit' })
      .getByText(/^Receipt: .*about \$0\.90/)
      .waitFor()
  })

  it('draws a hundred of 1,000 items, finds any other, and exports hostile text as text', async () => {
    await begin()
    const hostile = '=cmd|"/c calc"!A1,\r\n<img src=x onerror=alert(1)> 侦察'
    const items = Array.from({ length: 1000 }, (_, at) => (at === 998 ? '@SUM(A1)' : `file ${at + 1}`))
    await host.act(top, delegate('audit', `{{item}}\n${play({ after: 'never' })}`, { items }))
    const id = await host.childId(top, 'audit')
    await host.inside((ctx, it) => ctx.subagentTemplates.stop(it), id)
    await host.settle()
    // The answers are stored as the batch stores them, because 1,000 live sessions would take minutes.
    const entryOf = (_, at) => {
      const text = at === 998 ? hostile : `Answer ${at + 1}. ${'Fine. '.repeat(300)}`
      return `${JSON.stringify({ number: at + 1, round: 0, outcome: 'answered', text, notes: [], tokens: 1 })}\n`
    }
    await writeFiles(host.home, { [`subagent-folders/${id}/entries.jsonl`]: items.map(entryOf).join('') })
    await using tab = await show()
    const { page, panel, click } = tab
    await click('Open table')
    await click('Show more (900 left)')
    await expect.poll(() => column(panel, 1)).toHaveLength(200)
    await panel.getByLabel('Search items').fill('侦察')
    await expect.poll(() => column(panel, 1)).toEqual(['999'])
    expect((await column(panel, 4))[0]).toContain('<img src=x')

    async function exported(format) {
      const [file] = await Promise.all([page.waitForEvent('download'), click(`Export 1 as ${format}`)])
      return readFileSync(await file.path(), 'utf8')
    }
    expect(await exported('CSV')).toContain(`\r\n999,"'@SUM(A1)","answered","'${hostile.replaceAll('"', '""')}",`)
    expect(JSON.parse(await exported('JSON'))).toMatchObject([{ item: '@SUM(A1)', text: hostile }])
    expect(tab.errors).toEqual([])
  })

  it('keeps its items at the money limit, and they go on from there once the user removes it', async () => {
    await begin()
    const step = { tokens: 60, after: 'limited', calls: [use('glob', { pattern: '*' })] }
    await host.act(top, batch({ a: [step, 'Went on'], b: [step, 'Went on'] }))
    await using tab = await show()
    const { page, panel, click } = tab
    await panel.getByText('Estimate for all').click()
    for (const [typed, limit] of [
      ['1,000', '$1000.00'],
      ['0.5', '$0.50'],
    ]) {
      await panel.getByLabel('Limit for this tree').fill(typed)
      await page.keyboard.press('Enter')
      await panel.getByPlaceholder(limit).waitFor()
    }
    await click('Open table')
    host.cue('limited')
    await click('Run the 2 unanswered')
    await panel.getByText('This tree has spent its limit. Raise that first.').waitFor()
    expect((await column(panel, 3)).join()).toMatch(/^Unfinished,(Unfinished|Not run)$|^Not run,Unfinished$/)

    await host.act(top, delegate('late', 'Look'))
    await page.getByText('Not started. These subagents have reached').waitFor({ state: 'attached' })

    await click('Remove limit')
    await panel.getByText('This tree has spent its $').waitFor({ state: 'detached' })
    await click('Run the 2 unanswered')
    await outcomes(panel).toEqual(['Answered', 'Answered'])
    const items = await host.inside((ctx, id) => ctx.subagentReceipts.membersOf(id), await host.childId(top, 'audit'))
    expect(items.map(({ name }) => name).toSorted()).toEqual(['audit#1', 'audit#2'])
    await host.settle()
    expect(host.seenBy(top)).toContain('The user has removed maxTreeCost')
    await page.getByText('You removed the limit').waitFor()
    expect(await page.locator('body').innerText()).not.toMatch(/maxTreeCost|the work yourself/)
  })
})

describe('a worktree', () => {
  let cwd
  const bash = command => use('bash', { command, description: 'Work' })
  const isolated = (name, ...calls) => host.spawn(top, name, play({ calls }), { isolation: 'worktree' })
  const git = (...args) => execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@t', ...args], { cwd })

  async function beginInRepository(name) {
    cwd = `${host.project}-${name}`
    await writeFiles(cwd, { 'a.txt': 'start\n', '.gitignore': '*.log\n' })
    for (const command of ['init --quiet', 'add .', 'commit -m Start']) git(...command.split(' '))
    await begin({ cwd })
  }

  it('is not cleared while it has work, however that came there, and shows every changed file', async () => {
    await beginInRepository('clearing')
    const inner = delegate('inner', play({ calls: [bash('echo inner > inner.txt')] }), { isolation: 'worktree' })
    const helper = delegate(
      'helper',
      play({ calls: [bash('echo helped > helped.txt')], after: 'lead rests' }, { after: 'never' }),
    )
    await isolated('outer', inner)
    const lead = await isolated('lead', helper)
    await isolated('stasher', bash('echo idea > a.txt; git stash -q'))
    await isolated(
      'brancher',
      bash('git checkout -qb side; echo side > a.txt; git commit -qam Side; git checkout -q -'),
    )
    const edited = await isolated('edited', bash('true'))
    await isolated('logger', bash('echo log > run.log'))
    await isolated('wide', bash("for n in $(seq 101 332); do printf '\\0' > $n.bin; done"))
    const helperId = await host.childId(lead, 'helper')
    await host.settle([helperId])
    await using tab = await show()
    const { panel, row, shows, click } = tab
    const unfold = name =>
      row(name)
        .getByRole('button', { name: /^subagent\// })
        .click()

    await shows('lead', 'Nothing to merge')
    host.cue('lead rests')
    await host.model.waitFor(({ sessionId, results }) => sessionId === helperId && results.length > 0)
    await click('Stop helper')
    await shows('lead', '1 file +1 −0')
    await unfold('inner')
    await click('Merge', row('inner'))
    await shows('outer', '1 file +1 −0')
    for (const name of ['stasher', 'brancher']) await shows(name, 'Has a stash or another branch')

    await shows('wide', '232 files')
    await unfold('wide')
    await click('Show more (32 left)')
    await click('332.bin binary')
    await shows('wide', 'Binary files')
    expect(await row('wide').innerText()).not.toContain('+0')
    await unfold('wide')

    const folder = await host.inside(async (ctx, id) => (await ctx.subagentWorktrees.changes(id)).folder, edited)
    await writeFiles(folder, { 'mine.txt': 'mine\n' })
    await click('Clear finished')
    await click('Clear')
    await shows('edited', '1 file +1 −0')
    await row('logger').waitFor({ state: 'detached' })
    expect(await panel.locator('li .sas-name').allInnerTexts()).toEqual(
      expect.arrayContaining(['outer', 'lead', 'stasher', 'brancher', 'edited', 'wide']),
    )
    await click('Undo')

    await click('Delete logger')
    await click('Delete', row('logger'))
    await panel.getByText('Saved work (1)').click()
    await panel.getByRole('group', { name: 'logger: Files that git ignores' }).getByText(/kept$/).waitFor()
  })

  it("undoes a deleted grandchild's merge, also once its parent is deleted, and lists work that could not be saved", async () => {
    await beginInRepository('nested')
    const writer = name =>
      delegate(name, play({ calls: [bash(`echo ${name} > ${name}.txt`)] }), { isolation: 'worktree' })
    const outer = await isolated('outer', writer('inner'))
    await host.spawn(top, 'plain', play({ calls: [writer('below')] }))
    await host.settle()
    await using tab = await show()
    const { panel, row, shows, click } = tab
    const saved = name => panel.getByRole('group', { name, exact: true })
    async function remove(name) {
      await click(`Delete ${name}`)
      await click('Delete', row(name))
      await row(name).waitFor({ state: 'detached' })
    }
    for (const name of ['inner', 'below']) {
      await row(name)
        .getByRole('button', { name: /^subagent\// })
        .click()
      await click('Merge', row(name))
      await shows(name, 'All merged')
    }
    await shows('outer', '1 file +1 −0')
    await remove('inner')
    await remove('plain')
    await panel.getByText('Saved work (2)').click()
    await saved('inner: Merged').getByText('Merged into the files of outer').waitFor()
    await click('Undo merge', saved('inner: Merged'))
    await shows('outer', 'Nothing to merge')
    expect(existsSync(`${cwd}/below.txt`)).toBe(true)
    await click('Undo merge', saved('below: Merged'))
    await saved('below: Merge undone').waitFor()
    expect(existsSync(`${cwd}/below.txt`)).toBe(false)

    const folder = await host.inside(async (ctx, id) => (await ctx.subagentWorktrees.changes(id)).folder, outer)
    await writeFiles(folder, { 'mine.txt': 'mine\n' })
    renameSync(`${cwd}/.git`, `${cwd}-moved.git`)
    await remove('outer')
    await panel.getByText('1 could not be saved').waitFor()
    await saved('outer: Not saved').getByText(folder, { exact: true }).waitFor()
    expect(existsSync(`${folder}/mine.txt`)).toBe(true)
  })

  it('is merged, undone, deleted and restored from the top session, across a restart, and the model is told', async () => {
    await beginInRepository('merging')
    await isolated('left', bash('echo left > a.txt'))
    await isolated('right', bash('echo right > b.txt'))
    await isolated('spare', bash('echo spare > c.txt'))
    await host.settle()
    await host.prompt(top, play({ text: 'A long last reply', after: 'merged once' }))
    await host.model.waitFor(({ sessionId, transcript }) => sessionId === top && transcript.includes('merged once'))
    const requests = host.requestsOf(top).length
    {
      await using tab = await show()
      const { panel, row, shows, click } = tab
      await row('left')
        .getByRole('button', { name: /^subagent\// })
        .click()
      await click('Merge', row('left'))
      await shows('left', "Merged into its parent's files")
      host.cue('merged once')
      await host.settle()
      await click('Undo merge')
      await shows('left', 'The merge is undone')
      await click('Merge', row('left'))
      await shows('left', 'All merged')
      for (const name of ['right', 'spare']) {
        await click(`Delete ${name}`)
        await shows(name, `${name} has unmerged work`)
        await click('Delete', row(name))
        await row(name).waitFor({ state: 'detached' })
      }
      await panel.getByText('Saved work (2)').waitFor()
      await panel.getByText('You deleted spare.').waitFor()
      expect(await panel.innerText()).not.toMatch(/git ref|GIT_INDEX_FILE/)
    }
    await pages.closeSpare()
    await host.restart('SIGKILL')
    await using tab = await pages.load({
      sessionId: top,
      locale: 'zh-CN',
      colorScheme: 'dark',
      viewport: { width: 1000, height: 800 },
    })
    const { page } = tab
    const { click } = panelOf(page)
    const panel = page.locator('.sas-panel')
    const press = (name, within) => within.getByRole('button', { name, exact: true }).press('Enter')
    const saved = name => panel.getByRole('group', { name })
    await page.getByRole('button', { name: /^子代理 \d/ }).click()

    await writeFiles(cwd, { 'a.txt': 'mine\n' })
    await panel.getByRole('button', { name: /^subagent\/left/ }).click()
    await click('撤销合并', panel)
    await panel.getByText('合并的内容之后又被修改过。请先撤销之后的合并或编辑：a.txt').waitFor()

    await panel.getByText('已保存的更改（2）').press('Enter')
    await press('文件', saved('right: 未合并'))
    await press('b.txt +1 −0', saved('right: 未合并'))
    await panel.getByText('+right').waitFor()
    expect(await seriousViolations(page)).toEqual([])
    await press('恢复', saved('right: 未合并'))
    await saved('right: 已合并').waitFor()
    expect(readFileSync(`${cwd}/b.txt`, 'utf8')).toBe('right\n')
    await press('撤销合并', saved('right: 已合并'))
    await saved('right: 已撤销合并').waitFor()
    expect(existsSync(`${cwd}/b.txt`)).toBe(false)
    await press('丢弃', saved('spare: 未合并'))
    await press('丢弃', saved('永久丢弃这些更改？'))
    await panel.getByText('已保存的更改（1）').waitFor()
    expect(String(git('for-each-ref'))).not.toContain('spare')

    await host.settle()
    expect(host.requestsOf(top)).toHaveLength(requests)
    await host.say(top, 'Where are we?')
    expect(host.requestsOf(top)).toHaveLength(requests + 1)
    expect(
      host
        .seenBy(top)
        .match(/(?<=The user has )(merged|undone) .*?"\w+"/g)
        .map(told => told.replace(/ .* /, ' ')),
    ).toEqual(['merged "left"', 'undone "left"', 'merged "left"', 'merged "right"', 'undone "right"'])
    await page.getByText('你恢复了 right 的更改。').and(page.locator('.sas-aside')).waitFor()
    await page
      .getByText(/^回执：.* · 运行 1 条命令$/)
      .first()
      .waitFor({ state: 'attached' })
  })
})
