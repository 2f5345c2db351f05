// DSH 0.2's own-scope `subagent`, replayed on the real tool registry, whose tables 0.2 keeps as they are.
import { Context } from '@deepseek-ai/cordis'
import { createScope } from '@deepseek-ai/dsh-scope'
import { SystemPrompt } from '@deepseek-ai/dsh-system-prompt'
import { ToolRuntime } from '@deepseek-ai/dsh-tools'
import { lendTools } from '@dsh-subagent-suite/kit/tools'
import { describe, expect, it } from 'vitest'
import { defineTool, explainDelegation, hideNativeDelegation, setPersona } from '../src/tools/index.ts'

const tool = (name, description) =>
  defineTool({
    name,
    description,
    parameters: {},
    output: { schema: { type: 'string' }, render: () => [] },
    execute: async () => description,
  })

async function newerHost() {
  const ctx = new Context()
  await ctx.plugin(SystemPrompt)
  await ctx.plugin(ToolRuntime)
  const agent = { id: 'parent' }
  ctx.provide('subagentModelSelection', {})
  ctx.provide('agents', { list: () => [agent] })
  await ctx.inject(['tools', 'systemPrompt'], scope => void (agent.ctx = createScope(scope, agent).ctx))
  return {
    agent,
    installNative() {
      agent.ctx.tools.register(tool('subagent', 'native'))
      agent.ctx.tools.register(tool('list_subagent_models', 'native'))
      agent.ctx.systemPrompt.section({ name: 'tool:subagent', order: 2800, text: 'Native advice' })
    },
    loadOurs: () =>
      ctx.inject(['tools', 'systemPrompt'], scope => {
        const ours = [tool('subagent', 'ours')]
        lendTools(scope, () => ours)
        hideNativeDelegation(scope, () => false)
      }),
    assemble: () => agent.ctx.systemPrompt.assemble({ scope: agent }),
  }
}

const shown = ({ tools, sections }) => ({
  tools: tools.map(({ name, description }) => `${description} ${name}`),
  advice: sections.some(({ text }) => text === 'Native advice'),
})

describe("where DSH puts `subagent` in the agent's own scope", () => {
  it.each(['before', 'after'])('shows ours alone when DSH registers %s us, and gives DSH its own back', async when => {
    const host = await newerHost()
    if (when === 'before') host.installNative()
    const plugin = await host.loadOurs()
    if (when === 'after') host.installNative()

    expect(shown(await host.assemble())).toEqual({ tools: ['ours subagent'], advice: false })
    expect(host.agent.ctx.tools.get('subagent', host.agent).description).toBe('ours')

    await plugin.dispose()
    expect(shown(await host.assemble())).toEqual({
      tools: ['native list_subagent_models', 'native subagent'],
      advice: true,
    })
  })
})

it('puts persona and delegation in the places that DSH 0.2 names', async () => {
  const { agent, assemble } = await newerHost()
  const orders = { DEPLOYMENT_PERSONA_PREFIX: 0, SUBAGENT_DELEGATION: 7 }
  Object.assign(agent.ctx.systemPrompt, {
    getSectionOrder: name => orders[name],
    getContextOrder: name => orders[name],
  })
  agent.ctx.systemPrompt.context({ name: 'later', order: 8, text: 'later' })

  setPersona(agent, 'You review.')
  explainDelegation(agent, () => 'You work for another.')

  const { sections, contexts } = await assemble()
  expect(sections.find(({ text }) => text === '{{subagent_persona}}').name).toBe('deployment:persona-prefix')
  expect(contexts.map(({ name }) => name)).toEqual(['subagent-suite:delegation', 'later'])
})
