import { join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { delegate, occurrences, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import {
  addListeners,
  callTemplates,
  checking,
  expectNothingApplied,
  openProject,
  openSums,
  openWithListeners,
  untilFile,
  expectGone,
  untilRunning,
  untilTrialHas,
} from '../checks-support.ts'
import { hears } from '../install-support.ts'
import { NOT_STARTED, review } from '../pipelines-support.ts'
import { bash, ISOLATED } from '../projects-support.ts'
import { SETUP } from '../worktrees-support.ts'

const CHECK_SLEEPS = `sleep 9999.${process.pid}2`
const MERGE_SLEEPS = `sleep 9999.${process.pid}3`
const SETUP_SLEEPS = `sleep 9999.${process.pid}4`

async function inCheckOfChild() {
  const project = await openProject()
  const { root, parent } = project
  const check = `test -e started || { touch started; ${CHECK_SLEEPS}; }`
  await host.spawn(parent, 'early', play(bash('touch tests/a.sh; touch begun; sleep 9999')), { check: 'exit 0' })
  await untilFile(join(root, 'begun'))
  await host.spawn(parent, 'port', play('All tests pass.'), { check })
  await untilFile(join(root, 'started'))
  return project
}

async function inCheckOfMerge() {
  const project = await openSums()
  await project.work('a', 5)
  const merge = use('merge_subagent', { names: ['a'], check: `touch waiting; ${MERGE_SLEEPS}` })
  await host.prompt(project.parent, play({ calls: [merge] }))
  await untilTrialHas('waiting', project.root)
  return project
}

async function inSetup() {
  const { parent } = await openProject({ 'setup.sh': SETUP_SLEEPS })
  await host.prompt(parent, play({ calls: [delegate('editor', 'Go.', ISOLATED)] }))
  await untilRunning(SETUP_SLEEPS)
}

async function inCheckOfListener() {
  const parent = await openWithListeners()
  await host.spawn(parent, 'port', play('All tests pass.'))
  await checking()
  return parent
}

async function inWaitOfListener() {
  const parent = await openWithListeners()
  await host.act(parent, delegate('review', 'Review this.'))
  return { parent, child: await host.childId(parent, 'review') }
}

async function inPipeline() {
  const parent = await host.createSession()
  await host.act(parent, delegate('port', play({ after: 'never' })), review())
  const port = await host.childId(parent, 'port')
  await host.model.waitFor(({ sessionId }) => sessionId === port)
  return parent
}

async function expectDied(parent: string) {
  await addListeners(parent)
  await host.open(parent)
  await host.settle()
  expect(host.seenBy(parent)).toMatch(/subagent "port" died[^]*All tests pass/)
}

describe('one kill that meets six sessions', () => {
  let checked, merging, hooked, waiting, piped

  useSettings({ 'subagent-worktrees': { setup: SETUP } })
  beforeAll(async () => {
    merging = await inCheckOfMerge()
    await inSetup()
    checked = await inCheckOfChild()
    waiting = await inWaitOfListener()
    hooked = await inCheckOfListener()
    piped = await inPipeline()
    await host.restart('SIGKILL')
  })

  it('applies nothing after a kill during the check of a merge, and leaves no checkout', () =>
    expectNothingApplied(merging, MERGE_SLEEPS))

  it("ends a worktree's setup command", () => expectGone(SETUP_SLEEPS))

  it('is no pass after a kill, which hides no change to a test either', async () => {
    const { parent, tool } = checked
    await host.open(parent)
    await host.say(parent, 'What happened?')
    expect(host.seenBy(parent)).toMatch(/"port" died[^]*All tests pass.\n\n\[Not checked: its turn ended before/)
    await expectGone(CHECK_SLEEPS)

    for (const name of ['port', 'early']) await tool('message_subagent', { name, message: play('Back.') })
    await host.settle()
    expect(host.seenBy(parent)).toContain('"port" answered:\nBack.\n\n[Check passed in round 1')
    expect(host.seenBy(parent)).toContain('"exit 0". Tests or their config changed: "tests/a.sh" (added).]')
  })

  it('reports a turn as died, with its text, after SIGKILL during its check', () => expectDied(hooked))

  it('keeps a child waiting through a kill, tells its parent once of a skip, and starts it later', async () => {
    const { parent, child } = waiting
    await addListeners(parent)
    await host.open(parent)
    expect((await host.act(parent, use('list_subagents'))).results.at(-1)).toMatch(/queued.*waits for: "port"/)

    await callTemplates('skipWaiting', child, '"port" failed.')
    await callTemplates('skipWaiting', child, '"port" failed.')
    await host.settle()
    expect(occurrences(host.seenBy(parent), `${NOT_STARTED}"port" failed.`)).toBe(1)
    expect(host.requestsOf(child)).toEqual([])

    await callTemplates('startWaiting', child, `Port is done.\n${play('Looks right.')}`)
    await host.model.waitFor(({ sessionId }) => sessionId === child)
    await host.settle()
    expect(host.requestsOf(child)).toHaveLength(1)
    expect(host.seenBy(child)).toMatch(/Review this\.[^]*Port is done\./)
    expect(occurrences(host.seenBy(parent), 'subagent "review" answered:\nLooks right.')).toBe(1)
  })

  // It kills DSH again, so it comes last.
  it('lets a pipeline outlast a kill, tells of the death once, and starts once', async () => {
    const until = (text: string) => hears(host, piped, text).then(() => host.settle())
    await host.open(piped)
    await until(`${NOT_STARTED}"port" did not succeed.`)
    await host.restart('SIGKILL')
    await host.open(piped)
    await host.act(piped, use('message_subagent', { name: 'port', message: play('Ported.') }))
    await until('Looks right.')
    expect(occurrences(host.seenBy(piped), NOT_STARTED)).toBe(1)
    expect(host.requestsOf(await host.childId(piped, 'review'))).toHaveLength(1)
  })
})

it('reports a turn as died, with its text, after SIGTERM during its check', async () => {
  const parent = await inCheckOfListener()
  await host.restart('SIGTERM')
  await expectDied(parent)
})
