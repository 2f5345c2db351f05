// A child's rights across a shutdown of DSH.
import { expect, it, onTestFinished } from 'vitest'
import { delegate, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { followUp, ownFolder, sandboxOf, untilConnected, writes } from '../confinement-support.ts'
import { template } from '../core-support.ts'
import { shareRestarts } from '../../rig/restarts.ts'

useSettings({
  'subagent-templates': { templates: [template('general'), template('reviewer', { permission: 'read-only' })] },
})
const { pathTo, exists, sessionWith } = ownFolder('restarted')
const together = shareRestarts('SIGTERM')

it(
  'tightens open and closed descendants with their ancestor, and never widens them',
  together(async restart => {
    const parent = await sessionWith('danger-full-access')
    const child = await host.spawn(parent, 'middle', play({ calls: [delegate('leaf', 'rest')] }))
    await host.settle()
    const leaf = await host.childId(child, 'leaf')
    await host.setPermission(parent, 'workspace-write')
    expect([await sandboxOf(child), await sandboxOf(leaf)]).toEqual(['workspace-write', 'workspace-write'])

    await restart()
    await host.setPermission(parent, 'read-only')
    await host.setPermission(parent, 'danger-full-access')
    await host.say(leaf, writes('leaf'))
    expect(exists('leaf')).toBe(false)

    await host.setPermission(leaf, 'workspace-write')
    await host.say(leaf, writes('leaf'))
    expect(exists('leaf')).toBe(true)
  }),
)

it(
  'lets no parent in plan mode write through an earlier child, which gets back no more than its parent then has',
  together(async restart => {
    const parent = await sessionWith('workspace-write')
    for (const name of ['restored', 'tightened']) await host.spawn(parent, name, 'rest')
    await host.settle()
    await restart()
    await host.command(parent, '/plan')
    for (const name of ['restored', 'tightened'])
      expect(await followUp(parent, name, writes('planning'))).toContain('plan mode')

    await host.command(parent, '/plan off')
    await followUp(parent, 'restored', writes('restored'))
    await host.setPermission(parent, 'read-only')
    await followUp(parent, 'tightened', writes('tightened'))
    expect(['planning', 'restored', 'tightened'].filter(exists)).toEqual(['restored'])
  }),
)

it(
  'makes up for a tightening while it was unloaded, and leaves what the user chose',
  together(async restart => {
    const parent = await sessionWith('workspace-write')
    const closed = await host.spawn(parent, 'closed', 'rest')
    await host.settle()
    await restart()
    const [open, chosen] = [await host.spawn(parent, 'open', 'rest'), await host.spawn(parent, 'chosen', 'rest')]
    await host.settle()
    await host.setPermission(chosen, 'danger-full-access')
    await host.setLoaded('subagent-templates', false)
    await host.setPermission(parent, 'read-only')
    await host.setLoaded('subagent-templates', true)
    for (const id of [closed, open, chosen]) await host.say(id, writes(id))

    expect([closed, open, chosen].filter(exists)).toEqual([chosen])
  }),
)

it(
  'keeps outside tools from a read-only child, also while the core is unloaded',
  together(async restart => {
    const save = file => use('mcp__notes__save', { path: pathTo(file) })
    const reviewer = await host.spawn(await sessionWith('workspace-write'), 'reviewer', 'rest', {
      template: 'reviewer',
    })
    await host.settle()
    await restart()
    await untilConnected()
    await host.say(reviewer, play({ calls: [save('restarted')] }))
    onTestFinished(() => host.setLoaded('subagent-templates', true))
    await host.setLoaded('subagent-templates', false)
    await host.act(reviewer, save('unloaded'))
    expect(['restarted', 'unloaded'].filter(exists)).toEqual([])
  }),
)
