// Idle children are closed to free memory, and nothing is lost.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, it, onTestFinished } from 'vitest'
import { composerOf } from '../../rig/browser.ts'
import { delegate, DSH, occurrences, play, use } from '../../rig/index.ts'
import { host, pages, useSettings } from '../../rig/shared.ts'
import { sandboxOf } from '../confinement-support.ts'

const TEMPLATES = [
  { id: 'general', name: 'General', description: 'Anything' },
  { id: 'pro', name: 'Pro', description: 'Thinks', model: 'deepseek-v4-pro' },
  {
    id: 'careful',
    name: 'Careful',
    description: 'Reads',
    persona: 'You are careful.',
    permission: 'read-only',
    toolFilter: { deny: ['web_search'] },
    maxTokens: 777,
  },
]

let top

useSettings({ 'subagent-templates': { closeIdleAfterSeconds: 1, templates: TEMPLATES } })
beforeEach(async () => void (top = await host.createSession()))

const closed = id => host.until((ctx, child) => !ctx.agents.get(child), id)
const isOpen = id => host.inside((ctx, child) => Boolean(ctx.agents.get(child)), id)

async function followUp(name, id, message) {
  await host.act(top, use('message_subagent', { name, message }))
  await host.model.waitFor(({ sessionId, says }) => sessionId === id && says(message))
  await host.settle()
  return host.requestsOf(id).at(-1)
}

/** A child that finishes now closes after every child that finished earlier has had its chance. */
const aSweepLater = async () => closed(await host.spawn(top, crypto.randomUUID(), 'Nothing'))

it('stays in the list of a page that shows it, where the user can go on writing', async () => {
  // An open page would redraw for every later test.
  onTestFinished(() => pages.closeSpare())
  const id = await host.spawn(top, 'watched', play({ after: 'watched', text: 'First answer' }))
  await using tab = await pages.show(id)
  const { page } = tab
  await page
    .getByRole('article', { name: /^Task from/ })
    .filter({ hasText: 'watched' })
    .waitFor()
  await composerOf(page).fill(play('Second answer'))
  host.cue('watched')
  await closed(id)
  // The page hears of this child later than it would have heard of the close.
  await host.spawn(top, 'marker', 'Nothing')
  await page.getByRole('treeitem').filter({ hasText: 'marker' }).waitFor()
  expect(await page.getByRole('treeitem').filter({ hasText: 'watched' }).count()).toBe(1)
  await composerOf(page).press('Enter')
  await page.getByText('Second answer', { exact: true }).waitFor()
})

it("removes a read-only child's temporary folder when it closes", async () => {
  const command = use('bash', { command: 'touch $TMPDIR/file && echo $TMPDIR', description: 'Run' })
  const id = await host.spawn(top, 'scout', play({ calls: [command] }, 'Done'), { template: 'careful' })
  const { results } = await host.model.waitFor(request => request.sessionId === id && request.results.length > 0)
  const folder = results[0].trim()
  expect(folder).toMatch(/^\/.*dsh-subagent-\w+$/)
  await closed(id)
  await expect.poll(() => existsSync(folder), { timeout: 60_000 }).toBe(false)
})

it('opens a closed child for a follow-up, with the same rights and a request that a cache can serve', async () => {
  const id = await host.spawn(top, 'scout', play('First answer'), { template: 'careful' })
  await host.settle()
  const before = await host.inside((ctx, child) => ctx.subagentTemplates.child(child), id)
  await closed(id)
  expect(await host.inside((ctx, child) => ctx.subagentTemplates.child(child), id)).toEqual(before)

  const [first] = host.requestsOf(id)
  const second = await followUp('scout', id, play('Second answer'))
  expect({ ...second.body, messages: [] }).toMatchObject({ tools: first.body.tools, max_tokens: 777 })
  expect(second.system).toBe(first.system)
  expect(second.messages.slice(0, -2)).toEqual(first.messages)
  expect(second.inputs).toEqual([expect.stringContaining('Second answer')])
  expect(await sandboxOf(id)).toBe('read-only')
  expect(['First answer', 'Second answer'].map(text => occurrences(host.seenBy(top), text))).toEqual([1, 1])
})

it('has it read a file again before it edits one that it read before it was closed', async () => {
  writeFileSync(join(host.project, 'notes.txt'), 'old text')
  const read = use('read', { file_path: 'notes.txt' })
  const id = await host.spawn(top, 'editor', play({ calls: [read] }))
  await closed(id)
  const edit = use('edit', { file_path: 'notes.txt', old_string: 'old', new_string: 'new' })
  await followUp('editor', id, play({ calls: [edit] }, { calls: [read] }, { calls: [edit] }))
  expect(host.requestsOf(id).at(-3).results[0]).toMatch(/^Error.* read/s)
  expect(readFileSync(join(host.project, 'notes.txt'), 'utf8')).toBe('new text')
})

it('runs the agents of its workflow on its own model, as it did before it was closed', async () => {
  const id = await host.spawn(top, 'pro', 'Start', { template: 'pro' })
  await closed(id)
  const workflow = use('workflow', { meta: { name: 'w', description: 'One agent' }, script: 'return agent("Count")' })
  await followUp('pro', id, play({ calls: [workflow] }))
  const request = await host.model.waitFor(({ sessionId, says }) => ![top, id].includes(sessionId) && says('Count'))
  expect(request.model).toBe('deepseek-v4-pro')
})

it.runIf(DSH === '0.2')('keeps a child open past its idle time while DSH holds the diffs of its turns', async () => {
  const write = content => play({ calls: [use('write', { file_path: 'made.txt', content })] })
  const id = await host.spawn(top, 'maker', write('first line'))
  await host.settle()
  await aSweepLater()
  await followUp('maker', id, write('second line'))
  await aSweepLater()
  const turns = (await host.log(id)).filter(({ type }) => type === 'workspace/changes').map(({ seq }) => seq)
  const diffs = await host.inside(
    (ctx, it) => {
      const changes = ctx.get('workspaceChanges')
      return Promise.all(
        it.turns.map(seq => changes.summary(it.id, seq) && changes.diff(it.id, seq, 0, new AbortController().signal)),
      )
    },
    { id, turns },
  )
  expect(diffs.map(diff => JSON.stringify(diff).match(/[+-]\w+ line/g))).toEqual([
    ['+first line'],
    ['-first line', '+second line'],
  ])
})

it('tightens a closed child with its parent', async () => {
  const id = await host.spawn(top, 'writer', 'Write')
  await closed(id)
  await host.setPermission(top, 'read-only')
  await followUp('writer', id, 'Go on')
  expect(await sandboxOf(id)).toBe('read-only')
})

it('confines closed children of a child in plan mode, and gives their rights back after it', async () => {
  const lead = await host.spawn(top, 'lead', play({ calls: [delegate('a', 'Write'), delegate('b', 'Write')] }))
  const below = [await host.childId(lead, 'a'), await host.childId(lead, 'b')]
  async function messageBoth() {
    await host.settle()
    await closed(lead)
    await followUp('lead', lead, play({ calls: [use('message_subagent', { name: 'a', message: 'Go on' })] }))
    await closed(lead)
    await host.inside((ctx, id) => ctx.subagentTemplates.message(id, 'From a program'), below[1])
    await host.settle()
    return Promise.all(below.map(sandboxOf))
  }
  await host.command(top, '/plan')
  expect(await messageBoth()).toEqual(['read-only', 'read-only'])
  await host.command(top, '/plan off')
  expect(await messageBoth()).toEqual(['workspace-write', 'workspace-write'])
})

it('loses neither a prompt nor a follow-up that comes while it is closing', async () => {
  const id = await host.spawn(top, 'racer', 'Start')
  await host.inside((ctx, child) => {
    const agent = ctx.agents.get(child)
    const content = [{ type: 'text', text: 'From the user' }]
    // DSH undoes this effect in the middle of the close.
    agent.ctx.effect(() => async () => {
      await Promise.resolve()
      agent.followup({ id: crypto.randomUUID(), role: 'user', content, source: { kind: 'user' } })
      await ctx.subagentTemplates.message(child, 'From the parent')
    })
  }, id)
  const texts = ['From the user', 'From the parent']
  await host.model.waitFor(({ transcript }) => texts.every(text => transcript.includes(text)))
  await host.settle()
  expect(texts.map(text => occurrences(host.seenBy(id), text))).toEqual([1, 1])
})

it('keeps the rights that the user gives it in the last moment of its close', async () => {
  const id = await host.spawn(top, 'late choice', play({ after: 'choice', text: 'Done' }))
  await host.inside((ctx, child) => {
    // Its log file is closed by now, though its session still takes events.
    const stop = ctx.on('agent/disposed', ({ agent }) => {
      if (agent.id !== child) return
      stop()
      agent.session.append('sandbox/mode', { mode: 'read-only' })
      globalThis.hasChosen = true
    })
  }, id)
  host.cue('choice')
  await host.until(() => globalThis.hasChosen)
  await followUp('late choice', id, play({ calls: [use('write', { file_path: 'late.txt', content: 'x' })] }))
  expect(await sandboxOf(id)).toBe('read-only')
  expect(existsSync(join(host.project, 'late.txt'))).toBe(false)
})

it('does not open it again for such a choice if it is deleted meanwhile', async () => {
  const id = await host.spawn(top, 'late delete', play({ after: 'delete', text: 'Done' }))
  await host.inside((ctx, child) => {
    const stop = ctx.on('agent/disposed', ({ agent }) => {
      if (agent.id !== child) return
      stop()
      agent.session.append('sandbox/mode', { mode: 'read-only' })
      void ctx.subagentTemplates.delete(child)
    })
  }, id)
  host.cue('delete')
  await host.until((ctx, child) => !ctx.subagentTemplates.child(child), id)
  await aSweepLater()
  expect(await isOpen(id)).toBe(false)
})

it('keeps a child open while one below it works, and lets a program delegate from it once it has closed', async () => {
  const lead = await host.spawn(top, 'lead', play({ calls: [delegate('deep', play({ after: 'deep', text: 'Dug' }))] }))
  await host.model.waitFor(({ sessionId, results }) => sessionId === lead && results.length > 0)
  await aSweepLater()
  expect(await isOpen(lead)).toBe(true)
  host.cue('deep')
  await host.model.waitFor(({ sessionId, says }) => sessionId === lead && says('Dug'))
  await closed(lead)
  await host.reload('subagent-templates')
  await host.until(ctx => Boolean(ctx.get('subagentTemplates')))
  const request = { parentId: lead, name: 'late', templateId: 'general', prompt: play('Late answer') }
  await host.inside((ctx, it) => ctx.subagentTemplates.spawn(it), request)
  await host.model.waitFor(({ sessionId, says }) => sessionId === lead && says('Late answer'))
})

it('keeps a child open while it has a background command', async () => {
  const job = use('bash', { command: 'sleep 600', description: 'Serve', run_in_background: true })
  const id = await host.spawn(top, 'server', play({ calls: [job] }))
  await host.model.waitFor(({ sessionId, results }) => sessionId === id && results.length > 0)
  await aSweepLater()
  expect(await isOpen(id)).toBe(true)
  await host.act(top, use('delete_subagent', { names: ['server'] }))
})

it.skipIf(DSH === '0.1')('keeps a child open while the user has a shell in it', async () => {
  const id = await host.spawn(top, 'shell', play({ after: 'shell', text: 'Done' }))
  await host.rpc('terminal/create', { args: { agentId: id, request: { id: 'mine', cols: 80, rows: 24 } } })
  host.cue('shell')
  await host.settle()
  await aSweepLater()
  expect(await host.rpc('terminal/list', { args: { sessionId: id } })).toMatchObject([{ state: 'running' }])
  await host.act(top, use('delete_subagent', { names: ['shell'] }))
})

it('keeps the model that the user picked for it and has not used yet', async () => {
  const id = await host.spawn(top, 'picked', 'Start')
  const before = await host.open(id)
  // A pick also becomes the model of new sessions.
  onTestFinished(() => host.selectModel(top, before))
  await host.selectModel(id, { provider: before.provider, model: 'deepseek-v4-pro' })
  await aSweepLater()
  expect(await isOpen(id)).toBe(DSH === '0.1')
  expect((await followUp('picked', id, 'Go on')).model).toBe('deepseek-v4-pro')
})

it('holds a stop across a close and a kill, and deletes a closed child', async () => {
  const id = await host.spawn(top, 'stopped', play({ after: 'never' }))
  await host.act(top, use('interrupt_subagent', { name: 'stopped' }))
  await closed(id)
  await host.restart('SIGKILL')
  expect((await host.act(top, use('list_subagents'))).results[0]).toContain('idle (stopped)')
  expect(host.requestsOf(id)).toHaveLength(1)
  await followUp('stopped', id, play('Resumed'))
  await closed(id)
  const { results } = await host.act(top, use('delete_subagent', { names: ['stopped'], permanent: true }))
  expect(results[0]).not.toContain('Error')
  expect((await host.listSessions()).map(row => row.sessionId)).not.toContain(id)
})
