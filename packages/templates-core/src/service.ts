import { profileOf } from '@dsh-subagent-suite/confinement'
import { BUILT_INS } from '@dsh-subagent-suite/template-library'
import { allows } from '@dsh-subagent-suite/tool-rules'
import type { Child, SubagentTemplates, TurnResult } from './api.ts'
import { recoverClosedTree } from './children/recovery.ts'
import { outcomeOf } from './children/state.ts'
import { skippedText } from './children/waiting.ts'
import { maxDepthOf } from './config.ts'
import type { Deps } from './deps.ts'
import { wholeResult } from './results/compose.ts'
import { reportOf } from './results/report.ts'
import type { Services } from './services.ts'

const API_VERSION = 4

/** The `subagentTemplates` service: what other plugins may call. */
export function serviceOf(deps: Deps, services: Services): SubagentTemplates {
  const { store, config } = deps
  const { library, registry, facts, admission, follower, groups, spawner, actions, waiting } = services

  function child(id: string): Child | undefined {
    const record = store.get(id)
    return record && registry.view(record)
  }

  async function lastResult(id: string, { omit }: { omit?: readonly string[] } = {}): Promise<TurnResult | undefined> {
    const record = store.get(id)
    const skipped = record?.waiting?.skipped
    if (skipped !== undefined) return { outcome: 'failed', text: skippedText(skipped), notes: [], facts: {} }
    const turn = record && (await follower.lastTurnOf(record))
    if (!record || !turn) return undefined
    const report = reportOf(turn)
    if (report) return wholeResult(deps, registry, { record, turn, report }, omit)
    return outcomeOf(turn) && { turn: turn.number, outcome: 'stopped', text: '', facts: {}, notes: [] }
  }

  function allowsTool(id: string, toolName: string): boolean {
    return deps.replyTools.has(toolName) || allows(profileOf(deps, id)?.toolFilter, toolName, config().toolName)
  }

  return {
    apiVersion: API_VERSION,

    catalogue: directory => library.catalogue(directory),
    builtIns: () => structuredClone(BUILT_INS),
    addSource: source => library.addSource(source),
    addPools: provider => library.addPools(provider),
    addModelAliases: source => library.addModelAliases(source),
    addOption: option => deps.options.add(option),
    options: () => deps.options.list(),
    addBudget: budget => admission.addBudget(budget),
    addListener: (hook, order, listener) => deps.hooks.add(hook, order, listener),
    addReplyTool(tool) {
      deps.replyTools.set(tool.name, tool)
      return () => void (deps.replyTools.get(tool.name) === tool && deps.replyTools.delete(tool.name))
    },
    isReplyTool: name => deps.replyTools.has(name),
    addFacts: source => facts.add(source),

    spawn: async request => registry.view((await spawner.spawn(request)).record),
    child,
    childrenOf: id => registry.childrenOf(id),
    descendantsOf: id => registry.descendantsOf(id),
    reachableBy: id =>
      registry.childrenOf(id).flatMap(each => [each, ...(each.group ? registry.childrenOf(each.id) : [])]),
    ownerOf(id) {
      const record = store.get(id)
      return record && registry.ownerOf(record)
    },
    lastResult,
    catchUp: id => recoverClosedTree(deps, services, id),
    topOf: id => registry.topOf(id),
    factsOf(id) {
      const found = child(id)
      return found ? facts.factsOf(found) : []
    },
    needingUser: id => registry.needingUser(id),
    treeTokens: id => registry.treeTokens(id),
    spentBudgetOf: id => admission.spentBudgetOf(id),
    toolName: () => config().toolName,
    limits() {
      const { maxActiveSubagents, maxResultChars, whenFull } = config()
      return { maxActiveSubagents, maxResultChars, whenFull }
    },
    isStopped: id => registry.holds.isHeld(id),
    mayDelegate: id => admission.depthOf(id) < maxDepthOf(config()) && allowsTool(id, config().toolName),
    allowsTool,

    keepWaiting: (id, waitsFor) => waiting.keep(id, waitsFor),
    startWaiting: (id, moreTask) => waiting.start(id, moreTask),
    skipWaiting: (id, reason) => waiting.skip(id, reason),

    setProgress: (id, progress) => groups.setProgress(id, progress),
    finishGroup: (id, result) => groups.finish(id, result),
    detach: id => groups.detach(id),
    setData: (id, key, value) => actions.setData(id, key, value),
    message: (id, text, key, options) => actions.message(id, text, key, options),
    ask: (id, text, key) => actions.ask(id, text, key),
    awaitAnswer(id) {
      const record = store.get(id)
      return record ? registry.mark(record, 'asking') : () => {}
    },
    stop: id => actions.stop(id),
    stopAll: id => actions.stopAll(id),
    delete: (id, options) => actions.delete(id, options),
  }
}
