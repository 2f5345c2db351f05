import { expect, it } from 'vitest'
import { startCore } from './core.ts'
import { isDetour, judge } from '@dsh-subagent-suite/tool-rules'

const template = (id, more = {}) => ({ id, name: id, description: id, ...more })
const toolRules = [
  { tool: 'bash', effect: 'deny' },
  { tool: 'bash', pattern: 'git *', effect: 'allow' },
  { tool: 'bash', pattern: 'git push *', effect: 'deny' },
  { tool: 'read', pattern: '*.env', effect: 'deny' },
  { tool: 'read', pattern: 'example.env', effect: 'allow' },
  { tool: 'mcp__db__drop', effect: 'allow' },
]
const templates = [
  template('lead', { toolRules }),
  template('general'),
  template('bold', { toolRules: [{ tool: '*', effect: 'allow' }] }),
  template('coder', { preset: 'ptc' }),
]

async function startLead() {
  const core = await startCore({ config: { templates } })
  core.ctx.provide('agentPresets', { list: async () => [{ id: 'ptc' }], composedPreset: () => undefined })
  const below = async (parentId, templateId) => {
    const id = await core.spawn(templateId, { parentId, templateId })
    return { id, rules: core.store.get(id).profile.toolRules ?? [] }
  }
  return { below, lead: await below('top', 'lead') }
}

it("holds a child's descendants to its bans on commands and paths, but not to its allow list or its grants", async () => {
  const { below, lead } = await startLead()
  const { rules } = await below((await below(lead.id, 'general')).id, 'bold')
  const command = text => judge(rules, 'bash', [{ kind: 'command', text, forms: [{ text }] }]).effect
  const read = text => judge(rules, 'read', [{ kind: 'path', text, absolute: `/${text}` }]).effect

  expect(['git push', 'npm test'].map(command)).toEqual(['deny', 'allow'])
  expect(['prod.env', 'example.env'].map(read)).toEqual(['deny', 'allow'])
  expect(rules.map(({ tool }) => tool)).not.toContain('mcp__db__drop')
})

it('lets a child with such bans start no agent that they would not hold', async () => {
  const { below, lead } = await startLead()
  expect(isDetour(lead.rules, 'workflow')).toBe(true)
  await expect(below(lead.id, 'coder')).rejects.toThrow('could not be held to your bans')
})
