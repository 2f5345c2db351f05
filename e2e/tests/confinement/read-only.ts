// Children that may not write: by their template, or because their parent is planning.
import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { delegate, play, use } from '../../rig/index.ts'
import { host } from '../../rig/shared.ts'
import { followUp, ownFolder, writes } from '../confinement-support.ts'

const TEST = `
import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { test } from 'node:test'
test('uses a temporary file', () => writeFileSync(mkdtempSync(tmpdir() + '/t-') + '/file', 'x'))
`

const { pathTo, exists, sessionWith } = ownFolder('read-only')
beforeAll(() => writeFile(pathTo('a.test.mjs'), TEST))

const toolsOf = id => host.requestsOf(id).at(-1).toolNames

async function run(id, command) {
  const { results } = await host.act(id, use('bash', { command, description: 'Run' }))
  await host.settle()
  return results[0]
}

async function reviewerOf(parent, name = 'reviewer') {
  const id = await host.spawn(parent, name, 'rest', { template: 'reviewer' })
  await host.settle()
  return id
}

describe('the reviewer', () => {
  it('runs tests in a temporary folder of its own, and can write nowhere else', async () => {
    const parent = await sessionWith('workspace-write')
    const [reviewer, other] = [await reviewerOf(parent), await reviewerOf(parent, 'other')]
    expect(await run(reviewer, 'node --test --test-reporter=tap a.test.mjs')).toContain('# pass 1')

    const folder = (await run(reviewer, 'echo $TMPDIR')).trim()
    await run(other, `touch here ../beside ${folder}/intruder`)
    expect([exists('here'), exists('../beside'), existsSync(join(folder, 'intruder'))]).toEqual([false, false, false])

    expect(existsSync(folder)).toBe(true)
    await host.act(parent, use('delete_subagent', { names: ['reviewer'] }))
    await expect.poll(() => existsSync(folder), { timeout: 60_000 }).toBe(false)
  })

  it('is told where it can write, and can run a test that writes in a copy there', async () => {
    const parent = await sessionWith('workspace-write')
    const reviewer = await reviewerOf(parent)
    expect([reviewer, parent].map(id => host.seenBy(id).includes('write only in $TMPDIR'))).toEqual([true, false])
    await run(reviewer, 'cp -r . $TMPDIR/copy')
    expect(await run(reviewer, 'cd $TMPDIR/copy && touch cache && ls')).toMatch(/a\.test\.mjs[^]*cache/)
  })

  it('is offered write and edit only once the user has widened its rights', async () => {
    const parent = await sessionWith('workspace-write')
    const reviewer = await reviewerOf(parent)
    const writers = id => toolsOf(id).filter(name => ['write', 'edit'].includes(name))
    expect([writers(reviewer), writers(parent).length]).toEqual([[], 2])
    await host.say(reviewer, writes('by-reviewer'))
    expect(host.requestsOf(reviewer).at(-1).results[0]).toContain('read-only')

    await host.setPermission(reviewer, 'workspace-write')
    await host.say(reviewer, writes('widened'))
    expect(writers(reviewer)).toHaveLength(2)
    expect(['by-reviewer', 'widened'].filter(exists)).toEqual(['widened'])
  })
})

describe('a parent in plan mode', () => {
  it('starts children that are read-only, as are theirs, until it writes to them after the plan', async () => {
    const parent = await sessionWith('workspace-write')
    await host.command(parent, '/plan')
    const task = play({ calls: [use('write', { file_path: 'child', content: 'x' }), delegate('leaf', writes('leaf'))] })
    const { results } = await host.act(parent, delegate('child', task))
    await host.settle()
    expect(results[0]).toContain('read-only because of plan mode')
    expect(['child', 'leaf'].filter(exists)).toEqual([])

    await host.command(parent, '/plan off')
    const passOn = use('message_subagent', { name: 'leaf', message: writes('leaf') })
    await followUp(parent, 'child', play({ calls: [use('write', { file_path: 'child', content: 'x' }), passOn] }))
    expect(['child', 'leaf'].filter(exists)).toEqual(['child', 'leaf'])
  })
})
