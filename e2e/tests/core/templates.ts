import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { DEFAULT_MODEL, delegate, occurrences, play, startStage, use, writeFiles } from '../../rig/index.ts'
import { host, rememberDefaultModel, useSettings } from '../../rig/shared.ts'
import { poet, template } from '../core-support.ts'

const provider = 'deepseek-official'

useSettings({ 'subagent-templates': {} })
beforeAll(rememberDefaultModel)

const setTemplates = (...templates) => host.configure('subagent-templates', { templates })

describe("a child's template", () => {
  it("starts on the parent's present route when it names none, and passes no filter on", async () => {
    const lead = template('lead', { toolFilter: { allow: ['subagent'] } })
    await setTemplates(template('general'), lead)
    const parent = await host.createSession()
    await host.selectModel(parent, { provider, model: 'deepseek-v4-pro', reasoningEffort: 'max' })
    await host.say(parent, 'hello')
    await host.selectModel(await host.createSession(), { provider, model: DEFAULT_MODEL })
    const child = await host.spawn(parent, 'lead', play({ calls: [delegate('hand', 'work')] }), { template: 'lead' })
    await host.settle()

    const [grandchild] = host.requestsOf(await host.childId(child, 'hand'))
    expect(host.requestsOf(child).at(-1).toolNames.toSorted()).toEqual(['ask_parent', 'subagent'])
    expect(grandchild).toMatchObject({ model: 'deepseek-v4-pro', effort: 'max' })
    expect(grandchild.toolNames).toContain('write')
  })

  it('is listed with the reason when it cannot be used, and spoils no other', async () => {
    await setTemplates(
      template('general'),
      template('a', { provider: 'nowhere', model: 'm' }),
      template('b', { preset: 'nothing' }),
      template('c', { pool: 'dry' }),
      template('d', { reasoningEffort: 'heroic' }),
    )
    const parent = await host.createSession()
    const tries = ['a', 'b', 'c', 'd', 'general'].map(id => delegate(id, 'go', { template: id }))
    const [list, a, b, c, d, general] = (await host.act(parent, use('list_subagent_templates'), ...tries)).results

    for (const [refusal, reason] of [
      [a, 'There is no provider "nowhere"'],
      [b, 'There is no preset "nothing"'],
      [c, 'There is no route pool "dry"'],
    ]) {
      expect(list).toContain(reason)
      expect(refusal).toContain(reason)
    }
    expect(d).toMatch(/Template "d" cannot be used: .*heroic/)
    expect(general).toContain('Started subagent')
  })
})

describe('config', () => {
  it("follows DSH's settings without a restart", async () => {
    const parent = await host.createSession()
    await host.say(parent, 'hello')
    const patch = { templates: [poet], toolName: 'hire', nativeTools: 'keep' }
    await host.inside((ctx, patch) => ctx.settings.update('subagent-templates', patch), patch)
    const request = await host.act(parent, use('hire', { name: 'bard', template: 'poet', prompt: 'sing' }))

    expect(request.results[0]).toContain('Started subagent "bard"')
    expect(request.toolNames).toEqual(expect.arrayContaining(['hire', 'subagent_fork', 'send_message']))
    expect(request.toolNames).not.toContain('subagent')
    expect(request.transcript).toContain('- poet: ')
  })

  it('takes the config and the store file of dsh-subagent-templates as they are', async () => {
    const medium = template('medium', {
      provider,
      model: 'deepseek-v4-pro',
      preset: 'standard',
      persona: 'You are old.',
    })
    const config = { toolName: 'subagent', maxDepth: 'provider-managed', maxActiveSubagents: 4, templates: [medium] }
    await using host = await startStage({ config: { 'subagent-templates': config } })
    const [parent, uncounted, counted] = await Promise.all([1, 2, 3].map(() => host.createSession()))
    await host.say(parent, 'hello')
    await host.say(uncounted, play('long ago'))
    await host.say(counted, play('reported'))
    await host.say(counted, play('not yet reported'))
    await host.dsh.end('SIGTERM')
    const row = { parentSessionId: parent, templateId: 'medium', createdAt: 1, cwd: host.project }
    const children = {
      [uncounted]: { ...row, label: 'labelled' },
      [counted]: { ...row, name: 'named', reportedTurns: 1 },
      damaged: { name: 7 },
    }
    const file = { unit: { name: 'subagent_templates', version: 1 }, global: null, tables: { children } }
    await writeFiles(host.home, { 'storages/subagent_templates.json': JSON.stringify(file) })
    await host.restart()
    await host.say(parent, 'hello again')
    await host.act(parent, use('message_subagent', { name: 'labelled', message: play('still here') }))
    await host.settle()

    expect(host.seenBy(parent).match(/"\w+" answered:\n.*/g)).toEqual([
      '"named" answered:\nnot yet reported',
      '"labelled" answered:\nstill here',
    ])
    expect(host.requestsOf(uncounted).at(-1).system).toContain('You are old.')
    await host.dsh.end('SIGTERM')
    const stored = await readFile(join(host.home, 'storages/subagent_templates.json'), 'utf8')
    expect(JSON.parse(stored).tables.children.damaged).toEqual({ name: 7 })
    expect(occurrences(host.dsh.output, 'is damaged')).toBe(1)
  })
})
