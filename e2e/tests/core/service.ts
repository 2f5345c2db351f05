// The `subagentTemplates` service, as another plugin calls it.
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { delegate, play, writeFiles } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'

useSettings({ 'subagent-templates': { toolName: 'delegate', maxActiveSubagents: 1 } })

const spawn = (parentId, name, templateId = 'general') =>
  host.inside(async (ctx, request) => (await ctx.subagentTemplates.spawn(request)).id, {
    parentId,
    name,
    templateId,
    prompt: 'Rest.',
  })

it("keeps a child from delegating by its file's ban on Task, whatever the tool is called", async () => {
  const cwd = join(host.project, 'alone')
  await writeFiles(cwd, {
    '.claude/agents/alone.md': '---\nname: alone\ndescription: Works alone.\ndisallowedTools: Task\n---\nWork.',
  })
  const parent = await host.createSession({ cwd })
  const call = { ...delegate('alone', 'Work.', { template: 'alone' }), name: 'delegate' }
  expect((await host.act(parent, call)).results[0]).toContain('Started')
  await host.settle()

  expect(host.requestsOf(await host.childId(parent, 'alone'))[0].toolNames).not.toContain('delegate')
})

it('gives the last free place to only one of a message and a spawn that come together', async () => {
  const parentId = await host.createSession()
  const idle = await spawn(parentId, 'idle')
  await host.settle()
  const prompt = play({ after: 'raced', text: 'done' })

  const codes: string[] = await host.inside(
    async ({ subagentTemplates: templates }, it) => {
      const request = { parentId: it.parentId, name: 'new', templateId: 'general', prompt: it.prompt }
      const both = await Promise.allSettled([templates.message(it.idle, it.prompt), templates.spawn(request)])
      return both.map(({ reason }) => reason?.code ?? 'ok')
    },
    { parentId, idle, prompt },
  )
  host.cue('raced')
  await host.settle()

  expect(codes.toSorted()).toEqual(['MAX_ACTIVE', 'ok'])
})
