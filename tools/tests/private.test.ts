import { expect, it } from 'vitest'
import { PATCHES } from '../../packages/host/src/patches/index.ts'
import { privateNamesIn, privateUsesIn } from '../imports/private.ts'

const declared = privateNamesIn([
  'declare class Llm {\n    private adapterStream;\n    private readonly state;\n    private listModels;\n}',
  'interface Adapter {\n    listModels(): string[];\n}',
])

it('takes from declarations the names that are private everywhere, and are more than a word', () => {
  expect([...declared]).toEqual(['adapterStream'])
})

it.each([
  ['host/src/agents/a.ts', '(llm as Inside).adapterStream(options)'],
  ['host/src/agents/a.ts', "llm['adapterStream']"],
  ['host/src/agents/a.ts', "ctx.get('tools')?.view(agent)"],
  ['host/src/agents/a.ts', "(ctx.get('shellEnv') as Inside).collect(call)"],
  ['host/src/agents/a.ts', '(agent as Inside).phase'],
  ['fork/src/a.ts', 'store?.findLog(id)'],
  ['fork/src/a.ts', 'ctx.fiber._disposables'],
  ['fork/src/a.ts', "ctx.on('internal/dispatch', listen)"],
  ['host/src/log/a.ts', 'Object.create(store, { list })'],
  ['host/src/log/a.ts', 'Object.getPrototypeOf(store)'],
  ['fork/src/a.ts', 'Object.assign(agent, { send })'],
  ['fork/src/a.ts', 'agent.cancel = ours'],
  ['host/src/log/a.ts', "methodOf(store, 'list')"],
  ['host/src/log/a.ts', "Symbol.for('dsh-subagent-suite.new')"],
])('in %s refuses %s, which a patch may do', (file, source) => {
  expect(privateUsesIn(file, source, declared)).toHaveLength(1)
  expect(privateUsesIn('host/src/patches/a.ts', source, declared)).toEqual([])
})

/** These targets are public to read or call, or are not written as code. */
const USES = {
  agentControls: 'agent.send = ours',
  agentDisposer: 'label === `agentLoop.lifecycle(${id})`',
  collapsedColumn: "page.querySelector('[data-details-collapsed]')",
  agentOptions: 'agent.options = ours',
  rowConfig: "ctx.on('internal/config', vet)",
}

it.each(Object.entries(PATCHES))('refuses the target of the patch %s anywhere else', (name, { target }) => {
  const names = new Set([...declared, 'setState'])
  for (const use of (USES[name] ?? target).split(/ and | or /))
    expect(privateUsesIn('host/src/a.ts', use, names)).not.toEqual([])
})

it.each([
  '// DSH calls store.findLog first',
  'a() /* as store.findLog does */',
  'Object.create(null)',
  'const { a, ..._rest } = b',
  'if (agent.status === "idle") wake()',
  'PATCHES.adapterStream.use(ctx)',
])('allows %s', source => {
  expect(privateUsesIn('host/src/agents/a.ts', source, declared)).toEqual([])
})
