// Every test here chooses its own releases of DSH.
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { startBrowser } from '../rig/browser.ts'
import { play, releaseOf, startStage, use } from '../rig/index.ts'
import { dshPluginOn, tarball } from '../rig/install.ts'
import { HISTORY_CONFIG, makeHistory } from '../upgrade/history.ts'
import { loadSnapshot, readHome, writeHome } from '../upgrade/snapshot.ts'

const OUR_KEYS = /"(senderName|purpose)":/

/** Boots on the home that suite 0.1.0 left. `logs` has each session's file as it was. */
async function startOnOldHome(options) {
  let snapshot
  const logs = new Map()
  async function prepare({ home }) {
    snapshot = await loadSnapshot(home)
    await writeHome(home, snapshot.files)
    for (const name of Object.keys(snapshot.files).filter(path => path.endsWith('.zstd'))) {
      const path = join(home, name)
      const hasOurKeys = OUR_KEYS.test(snapshot.files[name].join(''))
      logs.set(name.split('/').at(-2), { path, bytes: await readFile(path), hasOurKeys })
    }
  }
  const host = await startStage({ config: HISTORY_CONFIG, prepare, ...options })
  return Object.assign(host, { cast: snapshot.cast, logs })
}

const removeSuite = (host, line) =>
  host.dsh.end('SIGTERM').then(() => dshPluginOn(line, host.home, 'web', 'remove', 'dsh-subagent-suite'))

async function expectEverySessionToContinue(host, ids) {
  for (const id of ids) {
    await host.say(id, play(`Still here: ${id}`))
    expect(JSON.stringify((await host.log(id)).findLast(({ type }) => type === 'assistant/message'))).toContain(id)
  }
}

async function expectOriginalsKept({ logs }) {
  for (const { path, bytes, hasOurKeys } of logs.values()) {
    expect((await readFile(hasOurKeys ? `${path}.original` : path)).equals(bytes)).toBe(true)
    expect((await readdir(join(path, '..'))).join().includes('original')).toBe(hasOurKeys)
  }
}

const headsOf = page => page.locator('.sas-message').evaluateAll(cards => cards.map(card => card.ariaLabel))

describe('a home that suite 0.1.0 used on DSH 0.1', () => {
  it('opens on 0.2 at the first start, and parent and child go on with no result repeated', async () => {
    await using host = await startOnOldHome({ release: releaseOf('0.2') })
    const { parent, scout } = host.cast
    const before = await host.loggedMessages(parent)
    await host.open(parent)
    await host.open(scout)
    await host.settle()
    expect(host.model.requests).toEqual([])

    await host.act(parent, use('message_subagent', { name: 'scout', message: play('Third answer of scout') }))
    await host.settle()
    expect(host.seenBy(scout)).toContain('First answer of scout')
    expect(host.seenBy(parent).match(/\w+(?= answer of scout)/g)).toEqual(['First', 'Second', 'Third'])
    const results = messages => messages.filter(text => /^subagent "/m.test(text))
    expect(results(await host.loggedMessages(parent))).toEqual([...results(before), expect.stringContaining('Third')])

    await expectEverySessionToContinue(host, host.logs.keys())
    await expectOriginalsKept(host)
    expect(host.dsh.output).not.toContain('dsh-subagent-suite:')
  })

  it('opens once the suite is upgraded, after 0.2 has refused it, and keeps its cards', async () => {
    await using host = await startOnOldHome({ release: releaseOf('0.2'), packages: [], config: {} })
    const { parent, fork, scout, asUser, foregroundOnly } = host.cast
    await expect(host.log(parent)).rejects.toThrow(/senderName/)
    await host.dsh.end('SIGTERM')
    await dshPluginOn('0.2', host.home, 'web', 'add', tarball('suite'))
    await host.restart()

    await using browser = await startBrowser()
    // The fork has no children, so its names can come only from the stored cards.
    const { page, show } = await browser.open(host, { sessionId: fork })
    await page.getByRole('article', { name: 'Result from rerouted' }).waitFor()
    await expect
      .poll(() => headsOf(page))
      .toEqual([
        'Result from scout',
        'Question from scout',
        'Result from scout',
        'Result from broken',
        'Result from hasty',
        'Result from rerouted',
        // The four turns that failed to read a message.
        ...Array(3).fill('Result from scout'),
        'Delivery failure from Another session',
        'Result from scout',
      ])
    const outcomes = await page.locator('.sas-outcome').allInnerTexts()
    const refused = 'Refused by a hook or policy'
    expect(outcomes).toEqual(['Failed', 'Cut off at its step limit', 'Failed', refused, 'Failed', 'Failed'])
    expect(await page.locator('.sas-message .sas-body').first().innerText()).toBe('First answer of scout')

    await show(scout)
    await page.getByRole('article', { name: /^Task from/ }).waitFor()
    await page.getByRole('article', { name: /^Follow-up from/ }).waitFor()
    await show(asUser)
    await page.getByRole('article', { name: 'Question from envoy' }).getByText('Which branch?').waitFor()
    await show(foregroundOnly)
    const answers = () => page.locator('.sas-call-result').allInnerTexts()
    await expect.poll(answers, { timeout: 30_000 }).toEqual(['Answer of one', 'Answer of two'])
  })

  it('is repaired on 0.1 too, where a log that is open waits for the next start', async () => {
    const channel = 'subagent-delivery'
    const patch = [{ id: channel, disabled: true }]
    await using host = await startOnOldHome({ release: releaseOf('0.1'), config: {}, patch })
    const { parent } = host.cast
    await host.open(parent)
    await host.setLoaded(channel, true)
    const repaired = async () =>
      Object.keys(await readHome(host.home, ['sessions'])).filter(p => p.endsWith('original'))
    const due = [...host.logs.values()].filter(log => log.hasOurKeys).length
    await expect.poll(repaired, { timeout: 30_000 }).toHaveLength(due - 1)
    expect((await repaired()).join()).not.toContain(parent)

    await host.restart('SIGTERM', { patch: [] })
    await expect.poll(repaired, { timeout: 30_000 }).toHaveLength(due)
    await expectEverySessionToContinue(host, [parent])
    await removeSuite(host, '0.1')
    await host.restart('SIGTERM', { release: releaseOf('0.2') })
    await expectEverySessionToContinue(host, host.logs.keys())
  })
})

it("writes logs on 0.1 that pass 0.2's migration with the suite removed", async () => {
  await using host = await startStage({ release: releaseOf('0.1'), config: HISTORY_CONFIG })
  await makeHistory(host)
  await removeSuite(host, '0.1')
  const files = await readHome(host.home, ['sessions'])
  // A repair after the restart in that history would hide a fault.
  expect(Object.keys(files).filter(path => !path.endsWith('/session.jsonl.zstd'))).toEqual([])
  expect(Object.values(files).flat().join('')).not.toMatch(OUR_KEYS)

  await host.restart('SIGTERM', { release: releaseOf('0.2'), config: {} })
  const ids = Object.keys(files).map(path => path.split('/').at(-2))
  expect(ids).toHaveLength(14)
  await expectEverySessionToContinue(host, ids)
})
