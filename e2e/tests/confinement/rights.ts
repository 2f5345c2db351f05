import { expect, it } from 'vitest'
import { CODE_PRESET, delegate, DSH, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { ownFolder, sandboxOf, writes } from '../confinement-support.ts'
import { template } from '../core-support.ts'

const templates = [
  template('general'),
  template('careful', { permission: 'read-only' }),
  template('bold', { permission: 'workspace-write' }),
  template('no-edit', { toolFilter: { deny: ['write', 'edit', 'bash'] } }),
  ...['standard', 'minimal', 'cordis', CODE_PRESET].map(preset => template(preset, { preset })),
]

useSettings({ 'subagent-templates': { templates } })
const { pathTo, exists, sessionWith } = ownFolder('rights')

const writesDirectly = file => {
  const code = `(await import('node:fs')).writeFileSync(${JSON.stringify(pathTo(file))}, 'x')`
  return play({ calls: [use('run_code', { code, description: 'Write' })] })
}

it("keeps a read-only parent's child from writing, whatever the default permission or the preset", async () => {
  expect(await sandboxOf(await host.createSession())).toBe('danger-full-access')
  const parent = await sessionWith('read-only')
  const ids = ['general', 'bold', 'standard', 'minimal', 'cordis', ...(DSH === '0.1' ? [CODE_PRESET] : [])]
  const { results } = await host.act(parent, ...ids.map(id => delegate(id, writes(id), { template: id })))
  await host.settle()

  expect(ids.filter(exists)).toEqual([])
  for (const id of ids.slice(0, 3)) expect(host.seenBy(await host.childId(parent, id))).toMatch(/denied/i)
  for (const result of results.slice(3)) expect(result).toContain('which can act outside your sandbox')
})

it('lets a parent that may write, but has no edit tool, delegate an edit', async () => {
  const parent = await sessionWith('workspace-write')
  const task = play({ calls: [delegate('editor', writes('edited'))] })
  const middle = await host.spawn(parent, 'planner', task, { template: 'no-edit' })
  await host.settle()

  expect(host.requestsOf(middle)[0].toolNames).not.toContain('write')
  expect(exists('edited')).toBe(true)
})

it("keeps a read-only parent's child from writing through the shell", async () => {
  const touches = file => play({ calls: [use('bash', { command: `touch ${file}`, description: 'Touch' })] })
  await host.spawn(await sessionWith('workspace-write'), 'allowed', touches('shell-allowed'))
  const child = await host.spawn(await sessionWith('read-only'), 'denied', touches('shell-denied'))
  await host.settle()

  expect(['shell-allowed', 'shell-denied'].filter(exists)).toEqual(['shell-allowed'])
  expect(host.seenBy(child)).toMatch(/denied|read-only/i)
})

it.runIf(DSH === '0.2')(
  "holds a ptc child's own code to its parent's sandbox, also once that is tightened",
  async () => {
    const parent = await sessionWith('workspace-write')
    const child = await host.spawn(parent, 'coder', writesDirectly('ptc-inside'), { template: 'ptc' })
    await host.settle()
    await host.say(child, writesDirectly('../ptc-outside'))
    await host.setPermission(parent, 'read-only')
    await host.say(child, writesDirectly('ptc-tightened'))
    const late = await host.spawn(parent, 'late', writesDirectly('ptc-late'), { template: 'ptc' })
    await host.settle()

    expect(['ptc-inside', '../ptc-outside', 'ptc-tightened', 'ptc-late'].filter(exists)).toEqual(['ptc-inside'])
    for (const id of [child, late]) expect(host.requestsOf(id).at(-1).results[0]).toContain('EROFS')
  },
)

async function childOfCodeModeParent(id) {
  const parent = await sessionWith('danger-full-access', CODE_PRESET)
  const { args } = delegate('narrowed', writes('from-code'), { template: id })
  await host.act(parent, use('run_code', { code: `await tools.subagent(${JSON.stringify(args)})`, description: 'go' }))
  await host.settle()
  return host.childId(parent, 'narrowed')
}

it('takes a child with a tool filter out of code mode, where a program could do without tools', async () => {
  const [first] = host.requestsOf(await childOfCodeModeParent('no-edit'))
  expect(first.toolNames).toContain('read')
  expect(first.toolNames).not.toContain('run_code')
  expect(exists('from-code')).toBe(false)
})

it("keeps a code-mode parent's read-only child from writing, by a tool or by a program", async () => {
  const child = await childOfCodeModeParent('careful')
  await host.say(child, writesDirectly('from-program'))
  expect(['from-code', 'from-program'].filter(exists)).toEqual([])
})

it('stops the tools of every descendant on an unconfined preset once the top session is tightened', async () => {
  const parent = await sessionWith('danger-full-access')
  const creates = file => play({ calls: [use('bash', { command: `touch ${file}` })] })
  const child = await host.spawn(parent, 'free', creates('before'), { template: 'minimal' })
  await host.settle()
  const inherits = await host.spawn(child, 'inherits', 'rest')
  const names = await host.spawn(child, 'names', 'rest', { template: 'minimal' })
  await host.settle()
  await host.setPermission(parent, 'read-only')
  for (const id of [child, inherits, names]) await host.say(id, creates(id))
  // Its shell was open, and DSH refuses a new sandbox until that has closed.
  await expect.poll(() => sandboxOf(child), { timeout: 60_000 }).toBe('read-only')
  await host.say(child, creates(child))

  expect(['before', child, inherits, names].filter(exists)).toEqual(['before'])
})
