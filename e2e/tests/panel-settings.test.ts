import { readFileSync, writeFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { gzipSync } from 'node:zlib'
import { afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import type { Tab } from '../rig/browser.ts'
import { DEFAULT_MODEL, DEFAULT_MODEL_NAME, delegate, DSH, play } from '../rig/index.ts'
import { focused, openSettingsCard, panelOf, seriousViolations } from '../rig/panel.ts'
import { host, pages, shareHost } from '../rig/shared.ts'
import { setTheme } from './panel-support.ts'

const TEMPLATES = 'subagent-templates'
const POOLS = 'subagent-route-pools'
const POET = { id: 'poet', name: 'Poet', description: 'Writes verse' }
const TYPO = { id: 'typo', name: 'Typo', description: 'Has a mistake', permission: 'workspace-write' }
const poolOf = (...models) => ({ routes: models.map(model => ({ provider: 'deepseek-official', model })) })

let top: string
let tab: Tab
let card

const files = {
  'project/.claude/agents/tester.md': '---\nname: tester\ndescription: Runs the tests\n---\nTest.',
  'project/.claude/agents/languages/rust-engineer.md': '---\nname: rust-engineer\ndescription: Borrows\n---\nBorrow.',
  'project/.claude/agents/dotnet.md': '---\nname: dotnet-4.8-expert\ndescription: Builds\n---\nBuild.',
  'project/.claude/agents/broken.md': '---\nname: broken\n',
  // Enough to bring up the search field.
  ...Object.fromEntries(
    [...Array(20).keys()].map(n => [
      `project/.claude/agents/zz-${n}.md`,
      `---\nname: zz-${n}\ndescription: Fills\n---\nFill.`,
    ]),
  ),
}

shareHost({ files })
beforeAll(async () => {
  top = await host.createSession()
  await host.say(top, 'hello')
})
beforeEach(showCard)
// Loading a page and finding the settings cost more than most of these tests, so one that passes hands them on.
afterEach(async ({ task }) => {
  const errors = tab.errors.splice(0)
  if (task.result.state === 'fail') await tab[Symbol.asyncDispose]()
  if (errors.length > 0) throw new Error(`The console has errors: ${errors.join('\n')}`)
  if (tab.page.isClosed()) return
  await tab.page.unrouteAll()
  const cancels = card.getByRole('button', { name: /^(Cancel|Discard changes)$/ })
  while ((await cancels.count()) > 0) await cancels.first().click()
})

/** The page is small, because DSH 0.1 blurs all that is behind its settings again at every key. */
const load = sessionId => pages.load({ sessionId, viewport: { width: 1100, height: 650 } })

async function showCard() {
  if (!tab || tab.page.isClosed()) tab = await load(top)
  else if (await card.isVisible()) return
  card = await openSettingsCard(tab.page)
  await card.getByRole('listitem').first().waitFor()
}

/** Gives a card that has no focus and no search, and that has asked for its choices again. */
async function reopenCard() {
  await leave(tab.page)
  await card.waitFor({ state: 'detached' })
  await showCard()
}

function savedUnder(row) {
  const file = parse(saved())
  return (DSH === '0.1' ? file?.[row] : file?.find(({ id }) => id === row)?.config) ?? {}
}

/** Makes these the only settings, and waits until the cards have them. A save is slow, so none is made in vain. */
async function given({ pools, ...core } = {}, cards = [card]) {
  for (const [ns, section] of Object.entries({ [POOLS]: pools ? { pools } : {}, [TEMPLATES]: core })) {
    if (isDeepStrictEqual(savedUnder(ns), section)) continue
    await Promise.all([
      // A card asks for its choices when new settings reach it.
      ...cards.map(each => each.page().waitForRequest(/\/choices$/)),
      DSH === '0.1'
        ? host.rpc('settings.replace', { ns, section })
        : host.rpc('settings/replace', { args: { ns, section } }),
    ])
  }
  const { templates = [] } = core
  const names = [...Object.keys(pools ?? {}), ...(core.templates?.map(({ name }) => name) ?? ['General', 'Reviewer'])]
  for (const each of cards) {
    const tags = each.getByText('Configured', { exact: true })
    await tags.nth(templates.length).waitFor({ state: 'detached' })
    if (templates.length > 0) await tags.nth(templates.length - 1).waitFor()
    for (const name of names) await each.getByLabel(`Edit ${name}`, { exact: true }).waitFor()
  }
}

/** DSH 0.1 has the settings in a dialog, and 0.2 on a page. */
const leave = page =>
  DSH === '0.1' ? page.mouse.click(5, 5) : page.getByText('New Session', { exact: true }).first().click()
const click = (name, within = card) => panelOf(tab.page).click(name, within)
const field = (label, within = card) => within.getByLabel(label, { exact: true })
const entry = text => card.getByRole('listitem').filter({ hasText: text })
const settingsFile = () => `${host.home}/${DSH === '0.1' ? 'settings.yaml' : 'profiles/web/cordis.patch.yml'}`
const saved = () => readFileSync(settingsFile(), 'utf8')
const mistype = () => writeFileSync(settingsFile(), saved().replace('workspace-write', 'readonly'))
const form = name => card.getByRole('form', { name, exact: true })
const spawn = async (...args) => host.spawn(await host.createSession(), ...args)
const templateOf = async id =>
  (await host.inside(ctx => ctx.get('subagentTemplates').catalogue())).templates.find(each => each.id === id)

async function save(name, within = card) {
  const editor = within.getByRole('form', { name, exact: true })
  await click('Save', editor)
  await editor.waitFor({ state: 'detached' })
}

/** Holds back the page's saves, until the returned function is called. */
async function slowSaves() {
  const { promise, resolve } = Promise.withResolvers()
  await tab.page.route(/settings.mutate/, route => promise.then(() => route.continue()))
  return resolve
}

async function errorOf(control) {
  await control.and(tab.page.locator('[aria-invalid=true]')).waitFor()
  return tab.page.locator(`[id="${await control.getAttribute('aria-describedby')}"]`).innerText()
}

it('lists each template with where it came from, and files that did not load', async () => {
  await given()
  expect(await entry('explorer').innerText()).toContain('Built-in')
  expect(await entry('Runs the tests').innerText()).toMatch(/Project file.*tester\.md/s)
  expect(await entry('Runs the tests').getByRole('button').count()).toBe(0)
  await entry('broken.md').waitFor()
})

it('adds a template that the next delegation uses, then edits and removes it', async () => {
  await given()
  await click('Add template')
  await field('Id').fill('My Poet')
  await field('Name').fill('Poet')
  await field('Persona').fill('Answer in {{verse}}.')
  await field('Model').selectOption({ label: 'DeepSeek-V4-Pro' })
  await field('Preset').selectOption('standard')
  await field('Steps per turn').fill('lots')
  await tab.page.keyboard.press('Enter')

  expect(await errorOf(field('Id'))).toContain('Use a-z')
  expect(await errorOf(field('Description'))).toBe('Fill this in.')
  expect(await errorOf(field('Steps per turn'))).toContain('whole number')
  expect(await Promise.all(['Id', 'Persona', 'Steps per turn'].map(label => field(label).inputValue()))).toEqual([
    'My Poet',
    'Answer in {{verse}}.',
    'lots',
  ])
  expect(await seriousViolations(tab.page)).toEqual([])

  await field('Id').fill('poet')
  await field('Description').fill('Writes verse')
  await field('Steps per turn').fill('5')
  await click('Save')
  await entry('Writes verse').getByText('Configured').waitFor()
  expect(await entry('explorer').innerText()).toContain('Built-in')
  const [request] = host.requestsOf(await spawn('bard', 'Sing', { template: 'poet' }))
  expect(request.model).toBe('deepseek-v4-pro')
  expect(request.system).toContain('Answer in {{verse}}.')

  await click('Edit Poet')
  await field('Description').fill('Writes sonnets')
  await click('Save')
  await entry('Writes sonnets').getByText('deepseek-v4-pro').waitFor()
  await click('Remove Poet')
  await click('Remove')
  await entry('Writes sonnets').waitFor({ state: 'detached' })
  expect(saved()).not.toContain('poet')
})

it('saves only the limit that was changed, and shows what the host refuses', async () => {
  await given()
  await field('Characters per result').fill('9,000,000')
  await click('Save limits')
  expect(await errorOf(field('Characters per result'))).toBe('Enter at most 300,000.')
  expect(await field('Characters per result').inputValue()).toBe('9,000,000')

  await field('Characters per result').fill('16000')
  await field('Subagents per tree').fill('1')
  await click('Save limits')
  await card.getByText('Saved', { exact: true }).waitFor()
  expect(saved()).toContain('maxTreeSize: 1')
  expect(saved()).not.toContain('maxResultChars')
  const { results } = await host.act(await host.createSession(), delegate('only', 'Work'), delegate('extra', 'Work'))
  expect(results[1]).toContain('maxTreeSize')

  await field('Subagents per tree').fill('')
  await click('Save limits')
  await card.getByText('Saved', { exact: true }).waitFor()
  expect(saved()).not.toContain('maxTreeSize')
})

it('adds a pool that a template can use, and flags the template once the pool is gone', async () => {
  await given()
  await click('Add pool')
  await field('Name').fill('fast')
  await click('Save')
  expect(await errorOf(field('Model'))).toBe('Choose at least one model.')
  await field('Model').selectOption({ label: 'DeepSeek-V4-Pro' })
  await click('Add route')
  await field('Model').nth(1).selectOption({ label: DEFAULT_MODEL_NAME })
  expect(await seriousViolations(tab.page)).toEqual([])
  await click('Save')
  await entry(`deepseek-official/${DEFAULT_MODEL}`).waitFor()

  await click('Edit Reviewer')
  await field('Model').selectOption({ label: 'fast' })
  await click('Save')
  await entry('pool fast').waitFor()
  const [request] = host.requestsOf(await spawn('pooled', 'Review', { template: 'reviewer' }))
  expect(request.model).toBe('deepseek-v4-pro')

  await click('Remove fast')
  await click('Remove')
  await entry('pool fast').getByText('no route pool').waitFor()
})

it('works by keyboard alone, and loses neither the focus nor what was typed', async () => {
  await given()
  await reopenCard()
  const { keyboard } = tab.page
  const button = name => card.getByRole('button', { name, exact: true })
  const section = name => card.getByRole('group', { name, exact: true })
  async function reach(control, key = 'Tab') {
    await control.waitFor()
    const hasFocus = () => control.evaluate(element => element.matches(':focus'))
    for (let presses = 0; presses < 40 && !(await hasFocus()); presses++) await keyboard.press(key)
    expect(await hasFocus()).toBe(true)
  }
  async function press(name, lands, key) {
    await reach(button(name), key)
    await keyboard.press('Enter')
    await focused(lands)
  }
  async function type(text, key) {
    await keyboard.type(text)
    await keyboard.press(key)
  }

  await press('Add template', field('Id'))
  await type('typist', 'Tab')
  await type('Typist', 'Escape')
  await keyboard.press('Enter')
  await focused(field('Description'))
  await keyboard.type('Types')
  await press('Save', button('Add template'))
  expect(saved()).toContain('name: Typist')

  // With a new id it is a new entry, and the button that opened the editor is gone.
  await press('Edit Typist', field('Id'))
  await type('2', 'Enter')
  await focused(section('Templates'))
  await press('Remove Typist', button('Cancel'))
  await press('Remove', section('Templates'))
  expect(saved()).not.toContain('Typist')

  await reach(field('Tokens per tree'))
  await type('5000', 'Escape')
  expect(await field('Tokens per tree').inputValue()).toBe('5000')

  await press('Add pool', field('Name'))
  await press('Add route', button('Add route'))
  await press('Remove route 2', section('Model pools'), 'Shift+Tab')
  await press('Cancel', button('Add pool'))
  // Only 0.1 has the settings in a dialog.
  if (DSH === '0.2') return
  await keyboard.press('Escape')
  await card.waitFor({ state: 'detached' })
})

it('keeps an open editor through a search that does not match it', async () => {
  await given()
  await click('Edit General')
  await field('Persona').fill('Half a thought')
  await field('Search templates').fill('tester')
  await entry('explorer').waitFor({ state: 'detached' })
  expect(await field('Persona').inputValue()).toBe('Half a thought')
  await click('Cancel')
  await card.getByRole('button', { name: 'Edit General' }).waitFor({ state: 'detached' })
  await field('Search templates').fill('')
})

it('passes axe in dark, with errors and a confirmation showing', async () => {
  await given()
  await setTheme(tab.page, 'dark')
  await click('Add template')
  await click('Save')
  await errorOf(field('Id'))
  await click('Add pool')
  await click('Remove General')
  expect(await seriousViolations(tab.page)).toEqual([])
  await setTheme(tab.page, 'light')
})

describe('with the same thing open in two tabs', () => {
  let other
  beforeAll(async () => {
    const second = await load(await host.createSession())
    other = await openSettingsCard(second.page)
    return () => second[Symbol.asyncDispose]()
  })
  beforeEach(() => given({ templates: [POET], pools: { fast: poolOf('a') } }, [card, other]))

  it("keeps both tabs' changes to a template, and asks where they meet", async () => {
    for (const each of [card, other]) await click('Edit Poet', each)
    await field('Persona').fill('Mine')
    await field('Denied tools', other).fill('bash')
    await save('Edit Poet', other)
    await card.getByText('changed elsewhere while you were editing').waitFor()
    await save('Edit Poet')
    expect(await templateOf('poet')).toMatchObject({ persona: 'Mine', toolFilter: { deny: ['bash'] } })

    for (const each of [card, other]) await click('Edit Poet', each)
    await field('Denied tools').fill('write')
    await field('Denied tools', other).fill('bash, edit')
    await save('Edit Poet', other)
    expect(await errorOf(field('Denied tools'))).toBe('Changed elsewhere to “bash, edit”.')
    await click('Save')
    await focused(field('Denied tools'))
    await click('Save mine anyway')
    await form('Edit Poet').waitFor({ state: 'detached' })
    expect((await templateOf('poet')).toolFilter).toEqual({ deny: ['write'] })
  })

  it('asks before a limit or a pool is written over', async () => {
    await field('Subagents per tree').fill('20')
    await field('Subagents per tree', other).fill('30')
    await click('Save limits', other)
    expect(await errorOf(field('Subagents per tree'))).toBe('Changed elsewhere to “30”.')
    await click('Save limits')
    await focused(field('Subagents per tree'))
    expect(await field('Subagents per tree').inputValue()).toBe('20')

    for (const each of [card, other]) await click('Edit fast', each)
    await field('Model').selectOption({ label: DEFAULT_MODEL_NAME })
    await field('Model', other).selectOption({ label: 'DeepSeek-V4-Pro' })
    await save('Edit fast', other)
    expect(await errorOf(field('Model'))).toBe('Changed elsewhere to “deepseek-official/deepseek-v4-pro”.')
    await click('Save')
    await focused(field('Model'))
    expect(saved()).toMatch(/^(?=.*maxTreeSize: 30)(?=.*deepseek-v4-pro)/s)
  })

  it('keeps what was typed for a template or a pool that the other tab removes, and can add it again', async () => {
    for (const [name, label] of [
      ['Poet', 'Persona'],
      ['fast', 'Seconds that a failed model rests'],
    ]) {
      await click(`Edit ${name}`)
      await field(label).fill('4242')
      await click(`Remove ${name}`, other)
      await click('Remove', other)
      await card.getByText('This was removed elsewhere').waitFor()
      expect(await field(label).inputValue()).toBe('4242')
      await save(`Edit ${name}`)
    }
    expect(saved().match(/4242/g)).toHaveLength(2)
  })
})

describe('what was typed', () => {
  const otherWays = {
    '0.1': [
      async page => {
        await card.getByText('Clear a field to return').click()
        await page.keyboard.press('Escape')
      },
      async page => {
        await page.getByRole('button', { name: 'Models', exact: true }).click()
        await page.keyboard.press('Escape')
      },
    ],
    '0.2': [],
  }

  it('is there after leaving the settings in any way, and after a reload', async () => {
    await given()
    await click('Edit General')
    await click('Add pool')
    const fields = () => [field('Persona'), field('Tokens per tree'), field('Name', form('New pool'))]
    for (const each of fields()) await each.fill('77')
    for (const go of [leave, ...otherWays[DSH], page => page.reload()]) {
      await go(tab.page)
      await card.waitFor({ state: 'detached' })
      card = await openSettingsCard(tab.page)
      expect(await Promise.all(fields().map(each => each.inputValue()))).toEqual(['77', '77', '77'])
    }
  })

  it('is kept when it is a limit, typed during a slow save', async () => {
    await given()
    const finish = await slowSaves()
    await field('Subagents per tree').fill('20')
    await click('Save limits')
    await field('Tokens per tree').fill('5000')
    await card.getByText('Saving…').waitFor()
    finish()
    await card.getByText('Saving…').waitFor({ state: 'detached' })
    expect(saved()).toContain('maxTreeSize: 20')
    expect(await field('Tokens per tree').inputValue()).toBe('5000')
    await click('Save limits')
    await card.getByText('Saved', { exact: true }).waitFor()
    expect(saved()).toContain('maxTreeTokens: 5000')
  })

  it('is checked against a later change made elsewhere, when it was typed during a save', async () => {
    await given()
    const finish = await slowSaves()
    await field('Subagents per tree').fill('1,000')
    await click('Save limits')
    await field('Subagents per tree').fill('21')
    await card.getByText('Saving…').waitFor()
    finish()
    await card.getByText('Not saved yet').waitFor()
    expect(await card.getByText(/elsewhere/).count()).toBe(0)
    await field('Tokens per tree').fill('5000')
    await host.configure(TEMPLATES, { maxTreeSize: 30, maxTreeTokens: 7 })
    expect(await errorOf(field('Subagents per tree'))).toBe('Changed elsewhere to “30”.')
    expect(await errorOf(field('Tokens per tree'))).toBe('Changed elsewhere to “7”.')
    await click('Save limits')
    await focused(field('Subagents per tree'))
    expect(saved()).toContain('maxTreeSize: 30')
  })

  it('goes with a template or a pool that is removed in the middle of its edit', async () => {
    await given({ pools: { fast: poolOf('a') } })
    for (const [name, label] of [
      ['Reviewer', 'Persona'],
      ['fast', 'Seconds that a failed model rests'],
    ]) {
      await click(`Edit ${name}`)
      await field(label).fill('5')
      await click(`Remove ${name}`)
      await click('Remove')
      await card.getByRole('button', { name: `Remove ${name}` }).waitFor({ state: 'detached' })
      expect(await form(`Edit ${name}`).count()).toBe(0)
    }
  })

  it('goes on as an edit of a new template, when it was typed while that was being saved', async () => {
    await given()
    const finish = await slowSaves()
    await click('Add template')
    for (const label of ['Id', 'Name', 'Description']) await field(label).fill('poet')
    await click('Save')
    await field('Persona').fill('An afterthought')
    finish()
    await save('Edit poet')
    expect((await templateOf('poet')).persona).toBe('An afterthought')
  })
})

describe('the template editor', () => {
  it('names tools that do not exist, offers those that do, and takes away each that is listed', async () => {
    await given()
    await click('Edit General')
    await field('Denied tools').fill('WebSearch, shell; write; edit')
    await click('Save')
    expect(await errorOf(field('Denied tools'))).toContain('No tool is called WebSearch, shell.')
    await card.getByText('Names of tools').click()
    await card.getByText(/\bweb_search, /).waitFor()
    await field('Denied tools').fill('Web_Search, bash; write; edit')
    await save('Edit General')
    const [{ toolNames }] = host.requestsOf(await spawn('bare', 'Look'))
    expect(toolNames.filter(name => /^(web_search|bash|write|edit|read)$/.test(name))).toEqual(['read'])
  })

  it('saves no model, option, rule or permission that could not be used', async () => {
    await given()
    await field('Allowed models').fill('deepseek-v4-pro, deepseek-v4-por')
    await click('Save limits')
    expect(await errorOf(field('Allowed models'))).toMatch(/^No model or pool is called deepseek-v4-por\. .*v4-pro/)
    await focused(field('Allowed models'))

    await click('Edit Reviewer')
    await field('Preset').selectOption('minimal')
    await field('Rules on single calls').fill('{"tool":"bash","effect":"deny","pattern":5}')
    await click('Save')
    expect(await errorOf(field('Permission'))).toContain('can act outside the sandbox')
    expect(await errorOf(field('Rules on single calls'))).toContain('check “pattern”')
    await field('Preset').selectOption('')
    await field('Rules on single calls').fill('')
    await field('schema').fill('{"type":"objekt"}')
    await field('Models that a call may choose').fill('gpt')
    await click('Save')
    expect(await errorOf(field('schema'))).toContain('This cannot be used')
    expect(await errorOf(field('Models that a call may choose'))).toContain('is called gpt.')
    expect(saved()).not.toMatch(/objekt|v4-por/)

    await field('schema').fill('')
    await field('Models that a call may choose').fill('DeepSeek-V4-Pro')
    await save('Edit Reviewer')
    expect((await templateOf('reviewer')).allowedModels).toEqual(['DeepSeek-V4-Pro'])
  })

  it("has a field for each option that a plugin declares, the suite's own or not", async () => {
    await given()
    await host.inside(ctx => {
      const add = (name, schema) => ctx.get('subagentTemplates').addOption({ name, schema, help: `About ${name}.` })
      const types = { retries: 'integer', loud: 'boolean', motto: 'string', tags: 'array' }
      globalThis.optionsAdded = Object.entries(types).map(([name, type]) =>
        add(name, { type, ...(type === 'array' && { items: {} }) }),
      )
    })
    await reopenCard()
    await click('Edit General')
    await card.getByText('About retries.').waitFor()
    await field('context').selectOption('fork')
    await field('isolation').selectOption('worktree')
    await field('loud').selectOption({ label: 'No' })
    const type = async texts => {
      for (const [label, text] of Object.entries(texts)) await field(label).fill(text)
    }
    await type({ retries: '1.5', motto: '42', tags: '{}', schema: '{"type":' })
    await click('Save')
    expect(await Promise.all(['retries', 'tags', 'schema'].map(label => errorOf(field(label))))).toEqual([
      'Enter a whole number.',
      'Enter one on each line, or a JSON list such as ["a", "b"].',
      'Enter a JSON object, such as {"key": "value"}.',
    ])
    await type({ retries: '3', tags: '["a"]', schema: '{"type": "object"}' })
    await save('Edit General')
    const { options, problem } = await templateOf('general')
    await host.inside(() => globalThis.optionsAdded.forEach(remove => remove()))
    expect(problem).toBeUndefined()
    expect(options).toEqual({
      context: 'fork',
      isolation: 'worktree',
      schema: { type: 'object' },
      retries: 3,
      loud: false,
      motto: '42',
      tags: ['a'],
    })
  })

  it('edits rules on single calls, and leaves alone whatever was not edited', async () => {
    const unedited = { ...POET, allowedModels: ['my pool'], options: { fromElsewhere: 1 } }
    await given({ templates: [{ ...unedited, toolRules: [{ tool: 'bash', effect: 'ask' }] }] })
    await click('Edit Poet')
    const rules = field('Rules on single calls')
    expect(await rules.inputValue()).toBe('ask bash')
    await rules.fill('ask bash\nforbid bash git push*')
    await click('Save')
    expect(await errorOf(rules)).toContain('“forbid bash git push*” is not a rule')
    await rules.fill('ask bash\n[git] deny bash git push*')
    await save('Edit Poet')
    expect(await templateOf('poet')).toMatchObject({
      ...unedited,
      toolRules: [
        { tool: 'bash', effect: 'ask' },
        { tool: 'bash', pattern: 'git push*', effect: 'deny', set: 'git' },
      ],
    })
  })
})

describe('the lists', () => {
  it('show which routes of a pool are cooling, and for how long', async () => {
    const busy = { ...poolOf('first', 'second'), cooldownSeconds: 600 }
    await given({ templates: [{ ...POET, pool: 'busy' }], pools: { busy } })
    const child = await spawn('bard', play({ status: 429 }), { template: 'poet' })
    try {
      await card.getByText('second is cooling down').waitFor()
      await card.getByText('first is cooling down').waitFor()
      expect((await entry('busy').last().innerText()).match(/with \d+:\d\d left/g)).toHaveLength(2)
    } finally {
      await host.inside((ctx, id) => ctx.get('subagentTemplates').stop(id), child)
    }
  })

  it('follow an agent file that is added and then mended', async () => {
    await given()
    const file = `${host.project}/.claude/agents/added.md`
    await entry('Runs the tests').waitFor()
    writeFileSync(file, '---\nname: added\n')
    await card.locator('.sas-problems').getByText('added.md').waitFor()
    writeFileSync(file, '---\nname: added\ndescription: Came later\n---\nWork.')
    await entry('Came later').waitFor()
    expect(await card.locator('.sas-problems').innerText()).not.toContain('added.md')
  })

  it('are searched by words, file and folder, and have broken files on top', async () => {
    await given()
    await reopenCard()
    for (const query of ['rust engineer', 'rust-engineer.md', 'languages']) {
      await field('Search templates').fill(query)
      expect(await card.locator('.sas-entry bdi').allInnerTexts()).toEqual(['rust-engineer'])
    }
    await field('Search templates').fill('cobol')
    await card.getByRole('status').getByText(/match/).waitFor()
    await field('Search templates').fill('')
    expect(await card.getByRole('listitem').first().innerText()).toContain('broken.md')
  })

  it('warn before a pool in use is removed', async () => {
    await given({ templates: [{ ...POET, pool: 'fast' }], pools: { fast: poolOf('a') } })
    await entry('pool fast').waitFor()
    await click('Remove fast')
    expect(await card.locator('.sas-confirm').innerText()).toContain('will stop working: Poet.')
  })

  it("say when a template takes an agent file's place, before the save and after it", async () => {
    await given()
    await click('Add template')
    for (const label of ['Id', 'Name', 'Description']) await field(label).fill('dotnet-4.8-expert')
    const note = /takes the place of the agent file .*dotnet\.md/
    await form('New template').getByText(note).waitFor()
    await save('New template')
    expect(await entry('Configured').innerText()).toMatch(note)
    expect((await templateOf('dotnet-4.8-expert')).problem).toBeUndefined()
  })

  it('bring back a built-in template that was removed', async () => {
    await given()
    await click('Remove Reviewer')
    await click('Remove')
    // The button comes with the settings, which can be ahead of the list.
    await card.getByLabel('Edit Reviewer', { exact: true }).waitFor({ state: 'detached' })
    await click('Restore Reviewer')
    await entry('Reviewer').getByText('Built-in').waitFor()
    expect((await templateOf('reviewer')).permission).toBe('read-only')
  })
})

describe('a wrong value in the settings file', () => {
  it('is named, and outlives the save of another template', async () => {
    await given({ templates: [POET, TYPO], maxTreeSize: 1 })
    mistype()
    await card
      .getByText(/permission.*readonly/)
      .first()
      .waitFor()
    await click('Edit Poet')
    await field('Persona').fill('Rhymes')
    await save('Edit Poet')
    expect(saved()).toMatch(/Rhymes.*readonly/s)
  })
})

describe('across a restart, during which a wrong value got into the settings file', () => {
  let alertWhileDown: string
  let delegations: string[]

  beforeAll(async () => {
    await showCard()
    await given({ templates: [POET, TYPO], maxTreeSize: 1 })
    await click('Edit Poet')
    await field('Description').fill('Worth keeping')
    await host.dsh.end('SIGKILL')
    try {
      mistype()
      await card.getByText('Not connected').waitFor()
      await click('Save')
      alertWhileDown = await form('Edit Poet').getByRole('alert').innerText()
    } finally {
      await host.restart('SIGKILL', { port: new URL(host.url).port })
    }
    // Before any save, which would have the settings read again.
    const calls = ['only', 'extra'].map(name => delegate(name, 'Work', { template: 'poet' }))
    delegations = (await host.act(top, ...calls)).results
    // The page of DSH 0.2 does not survive a restart.
    if (DSH === '0.2') {
      await tab.page.reload()
      card = await openSettingsCard(tab.page)
    }
    await card.getByText('Not connected').waitFor({ state: 'detached' })
    tab.errors.splice(0)
  })

  it('the form says that DSH is down when a save fails, and saves the same text once it is back', async () => {
    expect(alertWhileDown).toContain('DSH did not answer')
    // DSH's own connection may come back later than ours, and until then its settings are those of the last run.
    const behind = card.getByText('had not caught up with DSH. Save again.')
    do {
      await click('Save')
      await behind.or(card.locator('.sas-excerpt').getByText('Worth keeping')).waitFor()
    } while (await behind.isVisible())
    expect(saved()).toContain('Worth keeping')
    // That connection may also have failed once more.
    tab.errors.splice(0)
  })

  it('the value costs only its template, and can be mended in the form', async () => {
    expect(delegations).toEqual([expect.stringContaining('Started'), expect.stringContaining('maxTreeSize')])
    await entry('Cannot be used').getByText('readonly').waitFor()
    await click('Edit typo')
    const editor = form('Edit Typo')
    await click('Save', editor)
    expect(await errorOf(field('Permission', editor))).toContain('“readonly” is not one of the choices')
    await field('Permission', editor).selectOption('read-only')
    await save('Edit Typo')
    await entry('Has a mistake').getByText('Read only').waitFor()
  })
})

it('costs the page less than 80 KB', async () => {
  const bundle = readFileSync(`${host.home}/profiles/web/node_modules/dsh-subagent-suite/dist/client.cjs`, 'utf8')
  expect(bundle).toContain('sas-panel')
  expect(gzipSync(bundle).length).toBeLessThan(80_000)
})
