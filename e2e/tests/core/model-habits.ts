// What a model's requests cost, and calls as models make them.
import { join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { promptOf, sharedLength } from '../../bench/cache.ts'
import { fillProject } from '../../bench/cost.ts'
import { delegate, DSH, play, use, writeFiles } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'

let cwd
beforeAll(async () => {
  cwd = join(host.project, 'habits')
  await fillProject({ project: cwd })
})
useSettings({ 'subagent-templates': {} })

const childrenOf = id =>
  host.inside((ctx, it) => ctx.subagentTemplates.childrenOf(it).map(c => `${c.name}: ${c.templateId}`), id)

async function resultsOf(parent, ...calls) {
  const { results } = await host.act(parent, ...calls)
  await host.settle()
  return results
}

describe('the prefix', () => {
  it("of a general child is its parent's, also in a worktree", async () => {
    const parent = await host.createSession({ cwd })
    const children = [
      await host.spawn(parent, 'a', 'look'),
      await host.spawn(parent, 'b', 'look', { isolation: 'worktree' }),
    ]
    await host.settle()
    const { system, tools } = host.requestsOf(parent)[0]
    // DSH 0.1 names the working directory in the system prompt.
    for (const [first] of children.slice(0, DSH === '0.1' ? 1 : 2).map(id => host.requestsOf(id))) {
      expect([first.system, first.tools]).toEqual([system, [...tools, expect.objectContaining({ name: 'ask_parent' })]])
    }
  })

  it('of an explorer and a reviewer holds only the tools that they need', async () => {
    const parent = await host.createSession({ cwd })
    const toolsOf = async template =>
      host
        .requestsOf(await host.spawn(parent, template, 'look', { template }))[0]
        .toolNames.filter(name => name !== 'read_image')
    const needed = ['bash', 'glob', 'grep', 'job_kill', 'job_output', 'read']
    expect(await toolsOf('explorer')).toEqual([...needed, 'ask_parent'])
    await host.settle()
    expect(await toolsOf('reviewer')).toEqual([...needed, 'skill', 'ask_parent'])
    await host.settle()
  })

  // DeepSeek's default model on DSH 0.2 takes new tools among the messages, and the other does not.
  it.each(DSH === '0.1' ? [undefined] : [undefined, 'deepseek-v4-pro'])(
    'of a session outlasts a new agent file, a first child and a first worktree, on the model %s',
    async model => {
      const name = `poet-${model}`
      const top = await host.createSession({ cwd })
      const parent = await host.spawn(top, 'lead', 'wait', { model })
      await host.settle()
      await writeFiles(cwd, {
        [`.claude/agents/${name}.md`]: `---\nname: ${name}\ndescription: Writes verse\n---\nRhyme.`,
      })
      await host.until(
        async (ctx, it) => (await ctx.subagentTemplates.catalogue(it.cwd)).templates.some(({ id }) => id === it.name),
        { cwd, name },
      )
      await resultsOf(parent, delegate('bard', 'sing', { template: name }))
      await resultsOf(parent, delegate('apart', 'sing', { isolation: 'worktree' }))

      const requests = host.requestsOf(parent)
      expect(requests.at(-1).transcript).toContain(`- ${name}: Writes verse`)
      expect(requests.at(-1).toolNames).toEqual(expect.arrayContaining(['wait_subagents', 'merge_subagent']))
      const first = promptOf(requests[0])
      // The last message's closing brackets may differ.
      for (const request of requests) expect(sharedLength(first, promptOf(request))).toBeGreaterThan(first.length - 50)
    },
  )
})

describe("a call in another agent's words", () => {
  it('starts a child, under a name that is made up if it has none', async () => {
    const parent = await host.createSession({ cwd })
    const results = await resultsOf(
      parent,
      use('subagent', { description: 'Find the bug', prompt: 'look' }),
      use('subagent', { description: 'Find the bug', prompt: 'look', subagent_type: 'Explore', model: 'sonnet' }),
      use('subagent', { task: 'look', name: '', model: 'default', cwd }),
      use('subagent', { message: 'look', task_name: 'codex', agent_type: 'worker', reasoning_effort: 'high' }),
      use('subagent', {
        name: 'own',
        description: 'A label',
        prompt: 'look',
        template: 'general-purpose',
        model: 'inherit',
      }),
    )
    expect((await childrenOf(parent)).toSorted((a, b) => (a < b ? -1 : 1))).toEqual([
      'Find the bug-2: explorer',
      'Find the bug: general',
      'codex: general',
      'general-1: general',
      'own: general',
    ])
    expect(results[1]).toContain('No model here is named sonnet')
    expect(results[3]).toContain('reasoning_effort was not applied')
    expect(results.join()).not.toContain('You already have a subagent named')

    expect(await resultsOf(parent, use('message_subagent', { to: 'own', message: 'more', summary: 'More' }))).toEqual([
      expect.stringContaining('Delivered to "own"'),
    ])
    expect(await resultsOf(parent, use('wait_subagents', { targets: ['own'], timeout_ms: 60_000 }))).toEqual([
      'Finished: "own".',
    ])
    expect(await resultsOf(parent, use('delete_subagent', { target: 'own' }))).toEqual(['Deleted: "own".'])
    const offered = JSON.stringify(
      host
        .requestsOf(parent)
        .at(-1)
        .tools.filter(({ name }) => name.includes('subagent')),
    )
    expect(offered).not.toMatch(/subagent_id|include_absent|release_subagent|subagent_type|reasoning_effort/)
  })

  it('is refused if it is ambiguous, or would drop a limit', async () => {
    const parent = await host.createSession({ cwd })
    const refused = more => use('subagent', { prompt: 'look', ...more })
    expect(
      await resultsOf(
        parent,
        refused({ task: 'another' }),
        refused({ max_turns: 3 }),
        refused({ mode: 'plan' }),
        refused({ task_id: 'earlier' }),
        refused({ cwd: 'src' }),
        refused({ prompt: 'Read {{item.path}}', items: [{ file: 'a' }] }),
      ),
    ).toEqual(
      [
        'no argument "task"',
        'bounds its steps',
        'sets its rights',
        'send it a message',
        'Leave out cwd',
        'matches nothing',
      ].map(part => expect.stringContaining(part)),
    )
    expect(await childrenOf(parent)).toEqual([])
  })

  /** Has a child with these rules make the calls. Says which of them its rules refused, and what the others started. */
  async function delegateUnder(toolRules, calls) {
    await host.configure('subagent-templates', {
      templates: [
        { id: 'general', name: 'General', description: 'Any task' },
        { id: 'explorer', name: 'Explorer', description: 'Looks' },
        { id: 'lead', name: 'Lead', description: 'Leads', toolRules },
      ],
    })
    const lead = await host.spawn(await host.createSession({ cwd }), 'lead', play('ready'), { template: 'lead' })
    await host.settle()
    const results = await resultsOf(lead, ...calls.map(more => use('subagent', { task: 'look', ...more })))
    const refused = results.map(result => result.includes('Your template does not allow'))
    return { refused, children: await childrenOf(lead) }
  }

  it("is held to the caller's rules, by what it means", async () => {
    const toolRules = [{ tool: 'subagent', pattern: 'general', effect: 'deny' }]
    const calls = [{}, { subagent_type: 'general-purpose' }, { subagent_type: 'Explore' }]
    const { refused, children } = await delegateUnder(toolRules, calls)
    expect(refused).toEqual([true, true, false])
    expect(children).toEqual(['Explore-1: explorer'])
  })

  async function childrenUnder(toolRules, ...calls) {
    const { refused, children } = await delegateUnder(toolRules, calls)
    expect(refused.filter(isRefused => !isRefused)).toHaveLength(1)
    return children
  }

  it("is held to rules that name another agent's built-in", async () => {
    const rule = (effect, pattern) => ({ tool: 'subagent', effect, ...(pattern && { pattern }) })
    const calls = [{ subagent_type: 'Explore' }, { subagent_type: 'worker' }]
    expect(await childrenUnder([rule('deny', 'Explore')], ...calls, { template: 'explorer' })).toEqual([
      'worker-1: general',
    ])
    expect(await childrenUnder([rule('deny'), rule('allow', 'Explore'), rule('allow', 'worker')], ...calls)).toEqual([
      'Explore-1: explorer',
    ])
  })

  it("is held to bans on an argument's value, however that is spelt", async () => {
    const ban = pattern => ({ tool: 'subagent', effect: 'deny', pattern })
    expect(
      await childrenUnder(
        [{ ...ban('pricey/*'), argument: 'model' }, ban('general')],
        { template: 'explorer', provider: 'pricey', model: 'large' },
        { template: [] },
        { template: 'explorer' },
      ),
    ).toEqual(['explorer-1: explorer'])
  })
})

it('lets no sibling that waits for the first ask after a stop, and keeps its task for a follow-up', async () => {
  const parent = await host.createSession({ cwd })
  await host.configure('subagent-templates', {
    templates: [{ id: 'waiter', name: 'Waiter', description: 'Looks', persona: 'You wait.' }],
  })
  const names = ['a', 'b', 'c']
  const task = name => `Task of ${name}.\n${play({ after: 'stopped', text: 'seen' })}`
  await host.act(parent, ...names.map(name => delegate(name, task(name), { template: 'waiter' })))
  const ids = await Promise.all(names.map(name => host.childId(parent, name)))
  await host.model.waitFor(r => ids.includes(r.sessionId))
  await host.cancel(parent)
  const asked = () => ids.map(id => host.requestsOf(id).length)
  const atStop = asked()
  host.cue('stopped')
  await host.settle()
  expect(asked()).toEqual(atStop)

  await resultsOf(parent, ...names.map(name => use('message_subagent', { name, message: 'Go on.' })))
  expect(ids.map(id => host.seenBy(id).match(/Task of \w/g))).toEqual(names.map(name => [`Task of ${name}`]))
})
