import { profileOf } from '@dsh-subagent-suite/confinement'
import { BUILT_INS } from '@dsh-subagent-suite/template-library'
import { allows } from '@dsh-subagent-suite/tool-rules'
import type { SubagentTemplates } from './api.ts'
import type { Deps } from './children/deps.ts'
import { haltAll } from './children/halt.ts'
import { recoverClosedTree } from './children/recovery.ts'
import { keepWaiting, skipWaiting, startWaiting } from './children/waiting.ts'
import { maxDepthOf } from './config.ts'
import type { Parts } from './parts.ts'
import { unknownChild } from './refusals.ts'
import { lastResultOf, turnTextsOf } from './results/compose.ts'

const API_VERSION = 4

/** The `subagentTemplates` service: what other plugins may call. */
export function serviceOf(deps: Deps, parts: Parts): SubagentTemplates {
  const { store, config, lineage, registry, transitions } = deps
  const { library, facts, admission, stops, groups, kinds, spawner, actions, deleter } = parts

  function allowsTool(id: string, toolName: string): boolean {
    return deps.replyTools.has(toolName) || allows(profileOf(deps, id)?.toolFilter, toolName, config().toolName)
  }

  return {
    apiVersion: API_VERSION,

    catalogue: directory => library.catalogue(directory),
    builtIns: () => structuredClone(BUILT_INS),
    vet: (models, options) => library.vet(models, options),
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
    child: id => registry.child(id),
    childrenOf: id => registry.childrenOf(id),
    descendantsOf: id => registry.descendantsOf(id),
    reachableBy: id =>
      store
        .childrenOf(id)
        .flatMap(each => [each, ...lineage.membersOf(each.id)])
        .map(record => registry.view(record)),
    ownerOf(id) {
      const record = store.get(id)
      return record && lineage.ownerOf(record)
    },
    async lastResult(id, { omit } = {}) {
      const record = store.get(id)
      return record && lastResultOf(deps, kinds.of(record), record, omit)
    },
    turnTextsOf: id => turnTextsOf(deps, id),
    catchUp: id => recoverClosedTree(deps, parts, id),
    topOf: id => lineage.topOf(id),
    factsOf(id) {
      const found = registry.child(id)
      return found ? facts.factsOf(found) : []
    },
    needingUser: id => registry.needingUser(id),
    treeTokens: id => registry.treeTokens(lineage.topOf(id)),
    spentBudgetOf: id => admission.spentBudgetOf(id),
    toolName: () => config().toolName,
    limits() {
      const { maxActiveSubagents, maxResultChars, whenFull, failOnChildError } = config()
      return { maxActiveSubagents, maxResultChars, whenFull, failOnChildError }
    },
    isStopped: id => registry.isStopped(id),
    mayDelegate: id => admission.depthOf(id) < maxDepthOf(config()) && allowsTool(id, config().toolName),
    allowsTool,

    keepWaiting: (id, waitsFor) => keepWaiting(deps, id, waitsFor),
    startWaiting: (id, moreTask) => startWaiting(deps, parts, id, moreTask),
    skipWaiting: (id, reason, facts) => skipWaiting(deps, id, reason, facts),

    setProgress: (id, progress) => transitions.setProgress(id, progress),
    finishGroup: (id, result) => groups.finish(id, result),
    detach: id => groups.detach(id),
    async setData(id, key, value) {
      if (!store.get(id)) throw unknownChild(id)
      await transitions.setData(id, key, value)
    },
    message: (id, text, key, options) => actions.message(id, { ...options, text, key }),
    ask: (id, text, key) => actions.ask(id, text, key),
    awaitAnswer(id) {
      const record = store.get(id)
      return record ? transitions.raise(record, 'asking') : () => {}
    },
    stop: id => actions.stop(id),
    stopAll: id => haltAll(deps, stops, id),
    delete: (id, options) => deleter.delete(id, options),
  }
}
