import { describe, expect, it } from 'vitest'
import { delegate, play, use } from '../../rig/index.ts'
import { mailOf } from '../../rig/mail.ts'
import { focused, seriousViolations } from '../../rig/panel.ts'
import { host, pages } from '../../rig/shared.ts'
import {
  expectingNoErrors,
  greet,
  setTheme,
  showChat,
  top,
  turnEnded,
  useOtherPage,
  useTopSession,
} from '../panel-support.ts'

const HOLD = play({ after: 'never' })
const FOREGROUND = { run_in_background: false }

useTopSession()

const idle = id => turnEnded(host, id)

const remove = id => host.inside((ctx, id) => ctx.get('subagentTemplates').delete(id), id)

const show = (sessionId?, size?) => showChat(sessionId, size).then(expectingNoErrors)

describe('the chat', () => {
  it("keeps a call's card when the tool is renamed, whether or not a page was open", async ({ onTestFinished }) => {
    onTestFinished(() => host.resetSettings('subagent-templates'))
    async function delegateWith(toolName) {
      await host.configure('subagent-templates', { toolName })
      await host.act(top, { ...delegate(toolName, 'Look', FOREGROUND), name: toolName })
    }
    await pages.closeSpare()
    for (const toolName of ['subagent', 'hand_off', 'pass_on']) await delegateWith(toolName)
    await using tab = await show()
    await tab.card('Subagent pass_on').waitFor()
    await delegateWith('send_out')
    for (const name of ['subagent', 'hand_off', 'pass_on', 'send_out'])
      await tab.card(`Subagent ${name}`).getByText('Idle').waitFor()
    expect(await tab.page.locator('.sas-call').count()).toBe(4)
  })

  it('draws a call with its live state, and a question and a result that arrive mid-turn', async () => {
    await greet()
    await using tab = await show()
    const { page } = tab
    await host.prompt(
      top,
      play(
        { calls: [delegate('scout', play({ text: '**Three** files', after: 'scout answers' }))] },
        { calls: [{ name: 'list_subagent_templates' }], after: 'parent goes on' },
        { after: 'never' },
      ),
    )
    const card = page.getByRole('article', { name: 'Subagent scout' })
    await card.getByText('Working').waitFor()
    const scout = await host.childId(top, 'scout')
    await host.inside((ctx, id) => ctx.get('subagentTemplates').ask(id, 'Which branch?'), scout)
    host.cue('scout answers')
    await card.getByText('Idle').waitFor()
    await mailOf(host).reaches(top, ['pending', 'pending'])
    host.cue('parent goes on')

    await page.getByRole('article', { name: 'Question from scout' }).getByText('Which branch?').waitFor()
    const result = page.getByRole('article', { name: 'Result from scout' })
    expect(await result.locator('strong').innerText()).toBe('Three')
    expect(await result.innerText()).toMatch(/^Result\s+from\s+scout\s+Three files\s+Receipt: .*$/)
    expect((await host.log(top)).filter(({ type }) => type === 'turn/end')).toHaveLength(1)
    // DSH still draws the user's prompt, and has no row of its own for our messages.
    const chat = (await page.locator('[data-chat-flow-kind]').allInnerTexts()).join()
    expect(chat).toContain('@play')
    expect(chat).not.toMatch(/agent-message|subagent-settled|<message-/)

    await tab.click('scout', result)
    await page.getByRole('article', { name: /^Task from / }).waitFor()
  })

  it('shows a foreground answer, a refused call and a failure for what they are', async ({ onTestFinished }) => {
    await host.act(top, delegate('quick', play('Forty-two'), FOREGROUND))
    await host.act(top, delegate('quick', 'Again'))
    await host.inside(ctx => {
      const stop = ctx.get('subagentTemplates').addListener('prepare', 0, ({ request }) => {
        if (request.name === 'unwanted') throw new Error('Not on a Friday')
      })
      ctx.once('test/done', stop)
    })
    onTestFinished(() => host.inside(ctx => ctx.emit('test/done')))
    await host.act(top, delegate('unwanted', 'Look'))
    await host.spawn(top, 'broken', play({ status: 400, text: 'No such model' }))
    await using tab = await show()
    const cards = tab.page.getByRole('article', { name: 'Subagent quick' })
    await cards.nth(0).getByText('Forty-two', { exact: true }).waitFor()
    await cards.nth(1).getByText('Failed', { exact: true }).waitFor()
    expect(await cards.nth(1).getByRole('button', { name: 'quick' }).count()).toBe(0)
    expect(await cards.nth(1).innerText()).toMatch(
      /Not started\. Another subagent has this name\.\s+Notes for the agent$/,
    )
    await cards.nth(1).getByText('Notes for the agent').press('Enter')
    await cards.nth(1).getByText('delete it to free its name').waitFor()
    // The page has no sentence for a plugin's refusal, and must not hide the only one that there is.
    await tab.card('Subagent unwanted').getByText('Not started. Not on a Friday.').waitFor()
    expect(await tab.page.getByRole('article', { name: 'Result from broken' }).innerText()).toMatch(
      /Failed.*No such model/s,
    )
  })

  it('keeps calls and mid-turn results in sight once the turn is over, and names how each child ended', async () => {
    await greet()
    const cutOff = play({ text: '| a |\n|---|\n| half a table |', finishReason: 'length' })
    const calls = [delegate('scout', play('Found it')), delegate('wordy', cutOff, FOREGROUND)]
    await host.prompt(top, play({ calls }, { calls: [use('wait_subagents')] }, 'All done'))
    await using tab = await show()
    const { page, shows } = tab
    await page.getByText('All done', { exact: true }).waitFor()
    await page.getByRole('article', { name: 'Result from scout' }).getByText('Found it').waitFor()
    await page.getByRole('article', { name: 'Subagent scout' }).getByText('Idle').waitFor()
    const wordy = page.getByRole('article', { name: 'Subagent wordy' })
    await wordy.getByText('Cut off', { exact: true }).waitFor()
    await wordy.getByRole('cell', { name: 'half a table' }).waitFor()
    await tab.button.click()
    await shows('wordy', 'Cut off')
    expect((await host.log(top)).filter(({ type }) => type === 'turn/end')).toHaveLength(2)
  })

  it('names the sender and kind of a message in a fork, which has no children of its own', async () => {
    await host.act(top, delegate('scout', play('Found it')))
    await host.model.waitFor(({ sessionId, says }) => sessionId === top && says('"scout" answered'))
    await idle(top)
    const { sessionId } = await host.request('session', 'fork', { sessionId: top })
    await using tab = await showChat(sessionId)
    const result = tab.page.getByRole('article', { name: 'Result from scout' })
    expect(await result.locator('.sas-body').innerText()).toBe('Found it')
  })

  it('keeps HTML as text and folds a long result, and passes axe in both themes', async () => {
    const html = '<img src=x onerror=alert(1)><b>bold</b>'
    await host.spawn(top, html, play(`${html}\n\n${'A line.\n\n'.repeat(40)}The end.`))
    await using tab = await show()
    const { page, row, click } = tab
    const result = page.getByRole('article', { name: `Result from ${html}` })
    await click('Show all', result)
    await result.getByText('The end.').waitFor()
    await tab.button.click()
    await click(`Delete ${html}`)

    expect(await row(html).getByRole('button').first().innerText()).toBe(html)
    expect((await result.innerText()).split(html)).toHaveLength(3)
    expect(await page.locator('img[src=x], b:text("bold")').count()).toBe(0)
    for (const theme of ['dark', 'light']) {
      await setTheme(page, theme)
      expect(await seriousViolations(page)).toEqual([])
    }
  })

  it('makes a link of an image, and of nothing but the web, and leaves code as it was written', async () => {
    const code = ['let v = vec![1, 2];', 'def f() -> list[int]: "![a](b)"']
    const texts = {
      inline: `**Look** ![a [b]](${host.url}/a.png)`,
      defined: `![a]\n\n[a]: ${host.url}/a.png`,
      code: `\`\`\`rust\n${code[0]}\n\`\`\`\n\n\`\`\`python\n${code[1]}\n\`\`\``,
      links: `[script](javascript:void(0)) \`vec![1]\` [page](${host.url}/page)`,
    }
    await host.act(top, ...Object.entries(texts).map(([name, text]) => delegate(name, play(text))))
    await using tab = await show()
    const body = name => tab.card(`Result from ${name}`).locator('.sas-body')
    expect([await body('inline').innerText(), await body('defined').innerText()]).toEqual(['Look !a [b]', '!a'])
    expect(await body('inline').getByRole('link').getAttribute('href')).toBe(`${host.url}/a.png`)
    await body('code').locator('pre span[style]').first().waitFor()
    expect(await body('code').locator('pre').allTextContents()).toEqual(code)
    expect(await body('links').innerText()).toBe('script vec![1] page')
    expect(await body('links').getByRole('link').allInnerTexts()).toEqual(['page'])
    expect(await tab.page.locator('.sas-body img').count()).toBe(0)
  })
})

describe("a call's card", () => {
  it('says that a stop cancelled only the wait, and follows the child until it is deleted', async () => {
    await greet()
    await using tab = await show()
    const card = tab.card('Subagent slow')
    await host.prompt(top, play({ calls: [delegate('slow', play({ text: 'Good', after: 'slow' }), FOREGROUND)] }))
    await card.getByText('Working').waitFor()
    await host.cancel(top)
    await idle(top)
    host.cue('slow')
    await card.getByText('Idle').waitFor()
    await remove(await host.childId(top, 'slow'))
    await card.getByText('Idle').waitFor({ state: 'detached' })
    await card.getByText(/^(Deleted|Failed)$/).waitFor()
    expect(await card.innerText()).toMatch(/Deleted.*The wait was cancelled/s)
    expect(await card.innerText()).not.toMatch(/Failed|aborted/)
  })

  it.each([true, false])('keeps a refused twin apart from its namesake (background: %s)', async run_in_background => {
    const twin = delegate('twin', play({ text: 'First', tokens: 1200 }), { run_in_background })
    await host.act(top, twin, twin)
    await using tab = await show()
    const [first, second] = [0, 1].map(at => tab.card('Subagent twin').nth(at))
    await first.getByText('1.2K tokens', { exact: true }).waitFor()
    expect(await second.locator('.sas-card-head').innerText()).toMatch(/^twin\s+general\s+Failed$/)
    expect(await second.getByRole('button', { name: 'twin' }).count()).toBe(0)
  })

  it('leads from a branched conversation to the child, and says Deleted only of one that is', async () => {
    await host.act(top, delegate('kept', 'Stay', FOREGROUND), delegate('gone', 'Go', FOREGROUND))
    await idle(top)
    await remove(await host.childId(top, 'gone'))
    const { sessionId } = await host.request('session', 'fork', { sessionId: top })
    await using tab = await show(sessionId)
    await tab.card('Subagent gone').getByText('Deleted').waitFor()
    expect(await tab.card('Subagent kept').innerText()).not.toContain('Deleted')
    await tab.click('In the original conversation', tab.card('Subagent kept'))
    await tab.card('Task from Scripted session').getByText('Stay').waitFor()
  })

  it("shows in a fork the living children of the step that made it, and the fork's task alone", async () => {
    const fork = { context: 'fork' }
    await host.act(top, delegate('one', play('1'), fork), delegate('two', play('2'), fork), delegate('plain', 'Go'))
    await using tab = await show(await host.childId(top, 'one'))
    for (const name of ['one', 'two', 'plain']) {
      await tab.card(`Subagent ${name}`).getByText('Idle').waitFor()
      expect(await tab.card(`Subagent ${name}`).innerText()).not.toMatch(/Deleted|cancelled|Failed/)
    }
    expect(await tab.card('Task from Scripted session').locator('.sas-body').innerText()).toBe(play('1'))
  })

  it('never calls a new child deleted because the last one of its name was', async () => {
    await remove(await host.spawn(top, 'scout', 'Look'))
    await using tab = await show()
    const { page } = tab
    const cards = tab.card('Subagent scout')
    await cards.getByText('Deleted').waitFor()
    // The tree comes late, so the call's result is drawn before its child is known.
    const late = Promise.withResolvers()
    await page.route('**/subagent-panel/tree', route => late.promise.then(() => route.continue()))
    const watch = await page.evaluateHandle(() => {
      const seen = []
      const observer = new MutationObserver(() => seen.push(document.querySelectorAll('.sas-call')[1]?.textContent))
      observer.observe(document.body, { subtree: true, childList: true, characterData: true })
      return { end: () => (observer.disconnect(), seen.join()) }
    })
    await host.prompt(top, play({ calls: [delegate('scout', HOLD)] }, 'Started again'))
    await page.getByText('Started again', { exact: true }).waitFor()
    late.resolve()
    await cards.nth(1).getByText('Working').waitFor()
    const seen = await watch.evaluate(({ end }) => end())
    expect(seen.match(/Deleted|Working/)[0]).toBe('Working')
  })

  it('shows a whole name on a phone', async () => {
    const name = 'security review of the payment service'
    await host.spawn(top, name, play({ text: 'Fine', tokens: 1200 }))
    await using tab = await show(top, { width: 390, height: 800 })
    await tab.card(`Subagent ${name}`).getByText('Idle').waitFor()
    for (const card of [tab.card(`Subagent ${name}`), tab.card(`Result from ${name}`)]) {
      const hidden = element => element.scrollWidth - element.clientWidth
      expect([await card.evaluate(hidden), await card.getByRole('button', { name }).evaluate(hidden)]).toEqual([0, 0])
    }
  })
})

describe('a message', () => {
  it('shows an answer whole, however much it looks like a note of the suite', async () => {
    const texts = { risky: 'Migrated.\n\n[Warning: this drops the users table]', clean: '[No issues found]' }
    await host.act(top, delegate('risky', play(texts.risky)), delegate('clean', play(texts.clean), FOREGROUND))
    await using tab = await show()
    expect(await tab.card('Result from risky').locator('.sas-body').innerText()).toBe(texts.risky)
    expect(await tab.card('Subagent clean').locator('.sas-body').innerText()).toBe(texts.clean)
    await tab
      .card('Subagent clean')
      .getByText(/^Receipt: /)
      .waitFor()
  })

  it("words a batch's result from its fact, and survives a view that throws on one", async () => {
    await host.act(top, delegate('audit', play('Fine {{item}}'), { items: ['a', 'b'] }))
    await using tab = await showChat()
    const { page } = tab
    const result = page.getByRole('article', { name: 'Result from audit' })
    await result.getByText('2 of 2 answered').waitFor()
    await page.route('**/subagent-panel/cards', async route => {
      const answer = await (await route.fetch()).json()
      for (const note of answer.value.flatMap(card => card.notes ?? [])) if (note.key === 'batch') note.data = null
      await route.fulfill({ json: answer })
    })
    await page.reload()
    await result.getByText('A view of subagent-batches could not be drawn.').waitFor()
    expect(await result.innerText()).toMatch(/Fine a.*Receipt: /s)
  })

  it('says when an interrupt took it back, and links to its child in whatever case it was named', async () => {
    await host.spawn(top, 'scout', HOLD)
    await host.act(top, use('message_subagent', { name: 'Scout', message: 'Also the tests' }))
    await using tab = await show()
    const card = tab.card('Message to scout')
    await card.getByRole('button', { name: 'scout' }).waitFor()
    expect(await card.innerText()).not.toContain('Taken back')
    const { results } = await host.act(top, use('interrupt_subagent', { name: 'scout' }))
    expect(results[0]).toContain('Your unread messages to it (1) were taken back')
    await card.getByText('Taken back unread').waitFor()
  })

  it('carries a foreground answer that DSH would cut, whole', async ({ onTestFinished }) => {
    onTestFinished(() => host.resetSettings('subagent-templates'))
    await host.configure('subagent-templates', { maxResultChars: 300_000 })
    const long = play({ text: `${'word '.repeat(400)}\n\n`, repeat: 100 })
    const { results } = await host.act(top, delegate('long', long, FOREGROUND))
    expect(results[0]).toContain('follows as a message')
    expect(host.seenBy(top).match(/^(word ){399}/gm)).toHaveLength(100)
    await using tab = await show()
    await tab.click('Show all', tab.card('Result from long'))
    expect(await tab.card('Result from long').locator('.sas-body p').count()).toBe(100)
  })

  it('keeps its line breaks, and every character of JSON', async () => {
    const texts = { lines: 'One\nTwo  \nThree', data: JSON.stringify({ glob: '*a*', quote: '"' }) }
    for (const [name, text] of Object.entries(texts)) await host.spawn(top, name, play(text))
    await using tab = await show()
    for (const [name, text] of Object.entries(texts))
      expect(await tab.card(`Result from ${name}`).locator('.sas-body').innerText()).toBe(text.replace('  ', ''))
  })

  it('has a preview when it opens with blank lines, and opens by keyboard', async () => {
    await host.spawn(top, 'airy', play(`${' \n'.repeat(30)}At last.\n\n${'More.\n\n'.repeat(20)}`))
    await using tab = await show()
    expect(await tab.card('Result from airy').locator('.sas-body').innerText()).toMatch(/^At last\./)
    const button = name => tab.card('Result from airy').getByRole('button', { name, exact: true })
    await button('airy').press('Tab')
    await tab.page.keyboard.press('Enter')
    await focused(button('Show less'))
  })

  it('is drawn for a question and its answer, on both sides', async () => {
    const scout = await host.spawn(
      top,
      'scout',
      play({ calls: [use('ask_parent', { question: 'Which?', wait: true })] }),
    )
    await host.model.waitFor(({ sessionId, says }) => sessionId === top && says('Which?'))
    const send = (name, message) => host.act(top, use('message_subagent', { name, message }))
    for (const message of ['The main one', 'Thanks']) {
      await send('scout', message)
      await host.model.waitFor(({ sessionId, says }) => sessionId === scout && says(message))
      await host.until((ctx, id) => ctx.get('subagentTemplates').child(id).status === 'idle', scout)
      await mailOf(host).reaches(top, [])
      await idle(top)
    }
    await send('nobody', 'Hello?')
    {
      await using tab = await show(scout)
      await tab.card('Question to Scripted session').getByText('Which?').waitFor()
      await tab.card('Answer from Scripted session').getByText('The main one').waitFor()
      await tab.card('Follow-up from Scripted session').getByText('Thanks').waitFor()
    }
    await using tab = await show()
    await tab
      .card('Message to nobody')
      .getByText('Not sent. The agent named a subagent that it does not have.')
      .waitFor()
    await tab.card('Answer to scout').getByText('The main one').waitFor()
    expect(await tab.card('Message to scout').locator('.sas-body').innerText()).toBe('Thanks')
  })

  it('leads to all of an answer that was too long for the parent, and keeps advice for the model out of sight', async () => {
    // DSH asks for no title after a first prompt as long as the next one.
    await greet()
    const long = play({ text: `${'word '.repeat(400)}\n\n`, repeat: 100 })
    await host.act(top, delegate('front', long, FOREGROUND), delegate('back', long))
    await using tab = await show()
    for (const card of [tab.card('Result from back'), tab.card('Subagent front')]) {
      await tab.click('Show all', card)
      expect((await card.innerText()).replaceAll('word', '')).not.toMatch(/Cut after|whole result is in/)
      await card.getByRole('button', { name: 'Read all of it in its session' }).waitFor()
    }
    await remove(await host.childId(top, 'front'))
    await tab.click('Show the rest', tab.card('Subagent front'))
    await tab.card('Subagent front').getByText('only the first 16,000 characters').waitFor()
    expect(await tab.card('Subagent front').locator('.sas-call-result .sas-body p').count()).toBe(100)

    await tab.click('Details', tab.card('Subagent back'))
    expect(await tab.card('Subagent back').innerText()).not.toContain('will arrive')
    await tab.click('Read all of it in its session', tab.card('Result from back'))
    await tab.card('Task from Scripted session').waitFor()
    await tab.page
      .locator('p', { hasText: /^word word/ })
      .nth(99)
      .waitFor()
  })
})

describe('when DSH does not answer', () => {
  it('says so on each card that lacks something, and tries again', async () => {
    await greet()
    await using tab = await show()
    const { page } = tab
    await host.spawn(top, 'scout', play({ text: 'Found it', after: 'found' }))
    await tab.card('Subagent scout').getByText('Working').waitFor()
    await page.route(/subagent-panel\/(cards|tree)/, route => route.fulfill({ body: 'Not now' }))
    host.cue('found')
    await tab.card('Subagent scout').getByText('Out of date').waitFor()
    const message = tab.card('Message from scout')
    await message.getByText('DSH did not answer').waitFor()

    await page.unrouteAll()
    await tab.click('Retry', message)
    expect(await tab.card('Result from scout').innerText()).not.toContain('Retry')
    await tab.card('Subagent scout').getByText('Idle').waitFor()
  })
})

describe('a Chinese browser', () => {
  const showInChinese = useOtherPage({ locale: 'zh-CN' })

  it('is spoken to in Chinese', async () => {
    await host.spawn(top, '侦察', play('三个文件'))
    const tab = await showInChinese()
    await tab.page.getByRole('article', { name: '来自 侦察 的结果' }).waitFor()
    await tab.page.getByRole('button', { name: '子代理 1' }).click()
    expect(
      await tab.page.getByRole('region', { name: '子代理' }).getByRole('group', { name: '侦察' }).innerText(),
    ).toContain('空闲')
  })

  it('shows a foreground answer that was cut off like a background one', async () => {
    const text = `| a |\n|---|\n| cell |\n\n\`\`\`js\nlet x\n\`\`\`\n\n${'A line.\n\n'.repeat(20)}The end`
    const cutOff = play({ text, finishReason: 'length' })
    await host.act(top, delegate('front', cutOff, FOREGROUND), delegate('back', cutOff))
    const tab = await showInChinese()
    for (const card of [tab.card('来自 back 的结果'), tab.card('子代理 front')]) {
      await card.getByRole('cell', { name: 'cell' }).waitFor()
      await card.getByText('因 token 上限而中断').waitFor()
      expect(await card.locator('pre').innerText()).toContain('let x')
      await tab.click('展开全部', card)
      await card.getByText('The end', { exact: true }).waitFor()
      expect(await card.innerText()).not.toMatch(/so far|cut off|keeps its name|Error/)
    }
    expect(tab.errors).toEqual([])
  })
})
