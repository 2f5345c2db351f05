// The tool registries after DSH 0.2.1, which could only be read. The fake keeps the rules that their source has.
import { Context } from '@deepseek-ai/cordis'
import { startFeature } from '@dsh-subagent-suite/kit/plugin'
import { lendTools } from '@dsh-subagent-suite/kit/tools'
import { describe, expect, it } from 'vitest'
import { handOver } from '../src/log/messages.ts'
import {
  addTextTool,
  beforeRequest,
  filterTools,
  hideNativeDelegation,
  leaveCodeMode,
  withholdAllTools,
  withholdTools,
} from '../src/tools/index.ts'

const INHERITED = ['read', 'write', 'subagent', 'wait_agent']

function laterHost(lister: string) {
  const [own, filters, guards] = [new Set(), new Set(), new Set()]
  const keep = (set, item) => (set.add(item), () => void set.delete(item))
  const admits = name =>
    [...filters].every(({ allow, deny }) => (allow?.includes(name) ?? true) && !deny?.includes(name))
  const offered = () => [...INHERITED.filter(admits), ...[...own].map(({ name }) => `our ${name}`)]
  const tools = {
    [lister]: () => offered().map(name => ({ name: name.replace('our ', '') })),
    register: tool => keep(own, tool),
    guard: guard => keep(guards, guard),
    restrict({ allow, deny }) {
      const checked = [...(allow ?? []), ...(lister === 'definitions' ? (deny ?? []) : [])]
      if (checked.some(name => !INHERITED.includes(name))) throw new Error('tools.restrict() names unknown tools')
      return keep(filters, { allow, deny })
    },
    // 0.2.2 still has this private method, which on 0.2.1 means that `subagent` is in the agent's own scope.
    ...(lister === 'definitions' && { view: () => ({ restrictableNames: new Set(INHERITED) }) }),
  }
  const ctx = new Context()
  const inbox = []
  const agent = { id: 'child', ctx, status: 'running', inject: message => inbox.push(message) }
  agent.session = agent
  // An assembly has no tools.
  const assemble = () => ctx.waterfall('system-prompt/assemble', {}, { agent }, async () => ({ sections: [] }))
  const services = { tools, subagentModelSelection: {}, agents: { list: () => [agent] }, systemPrompt: { assemble } }
  for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
  const log = type => ctx.emit('session/event', agent, { type, data: {} })

  /** The tools that the step's request offers, or undefined if the model is not asked. */
  async function step() {
    const fixed = offered()
    await assemble()
    let asked = false
    ctx.waterfall('llm/stream', { sessionId: agent.id }, () => (asked = true))
    log('step/end')
    return asked ? fixed : undefined
  }

  const refuses = name => [...guards].some(guard => guard({ name }) !== undefined)
  return { ctx, agent, inbox, log, step, refuses }
}

const TOOL = { description: '', parameters: {}, output: {} }

describe.each([
  ['0.2.2-rc.5 and 0.2.3-alpha.2', 'definitions'],
  ['what follows 0.2.3-alpha.2', 'getAll'],
])('on %s', (_, lister) => {
  it('starts a feature that needs tools', async () => {
    const { ctx } = laterHost(lister)
    delete ctx.get('tools').view
    let started = false
    await startFeature(ctx, { name: 'core', needs: ['tools'], start: () => void (started = true) })
    expect(started).toBe(true)
  })

  it("offers our `subagent` in place of DSH's delegation tools, and gives those back", async () => {
    const { ctx, step } = laterHost(lister)
    const ours = [{ ...TOOL, name: 'subagent' }]
    const plugin = await ctx.plugin(
      scope => void (lendTools(scope, () => ours), hideNativeDelegation(scope, () => false)),
    )
    expect(await step()).toEqual(['read', 'write', 'our subagent'])
    await plugin.dispose()
    expect(await step()).toEqual(INHERITED)
  })

  it("holds an allow list, and refuses the agent's own tools and later ones that it lacks", async () => {
    const { agent, step, refuses } = laterHost(lister)
    addTextTool(agent, { ...TOOL, name: 'lent' }, () => '')
    filterTools(agent, name => name === 'read')
    expect(await step()).toEqual(['read', 'our lent'])
    expect(['read', 'write', 'lent', 'later'].filter(refuses)).toEqual(['write', 'lent', 'later'])
  })

  it("withholds a read-only child's tools from the step after its rights change", async () => {
    const { ctx, log, step } = laterHost(lister)
    let unwanted = []
    withholdTools(ctx, () => unwanted)
    unwanted = ['write', 'apply_patch']
    log('turn/start')
    expect(await step()).toEqual(['read', 'subagent', 'wait_agent'])
    unwanted = []
    log('step/end')
    expect(await step()).toEqual(INHERITED)
  })

  it('withholds every tool for a last report', async () => {
    const { agent, step, refuses } = laterHost(lister)
    withholdAllTools(agent)
    expect(await step()).toEqual([])
    expect(refuses('read')).toBe(true)
  })

  it('does not ask the model until a tool that was added for its request is offered', async () => {
    const { ctx, agent, inbox, step } = laterHost(lister)
    let added
    beforeRequest(ctx, async () => !added && !!(added = addTextTool(agent, { ...TOOL, name: 'submit' }, () => '')))
    expect(await step()).toBeUndefined()
    expect(inbox).toHaveLength(1)
    expect(await step()).toContain('our submit')
  })

  it('refuses run_code, as code mode cannot be switched off', () => {
    const { ctx, agent, refuses } = laterHost(lister)
    leaveCodeMode(ctx, agent)
    expect(['read', 'run_code'].filter(refuses)).toEqual(['run_code'])
  })
})

it('takes an agent that refuses input because it is closing for a closed one, and hides no other error', () => {
  const throwing = fields => ({
    steer() {
      throw Object.assign(new Error('refused'), fields)
    },
  })
  for (const fields of [{ name: 'AgentClosedError' }, { code: 'AGENT_CLOSED' }])
    expect(() => handOver(throwing(fields), {}, true)).not.toThrow()
  expect(() => handOver(throwing({}), {}, true)).toThrow('refused')
})
