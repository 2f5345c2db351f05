import type { SubagentTemplates } from './api.ts'
import { profileOf } from './children/outfit.ts'
import { allows } from './children/tool-filter.ts'
import { maxDepthOf } from './config.ts'
import type { Core } from './core.ts'
import type { Parts } from './parts.ts'

/** The public face, without what only this plugin may call. */
export function serviceOf(core: Core, { library, roster, spawner, control }: Parts): SubagentTemplates {
  const { store, config } = core
  function allowsTool(id: string, toolName: string): boolean {
    const record = store.get(id)
    return allows(record && profileOf(core, record).toolFilter, toolName)
  }
  return {
    catalogue: directory => library.catalogue(directory),
    addSource: source => library.addSource(source),
    addPools: provider => library.addPools(provider),

    spawn: async request => roster.view(await spawner.spawn(request)),
    child(id) {
      const record = store.get(id)
      return record && roster.view(record)
    },
    childrenOf: id => roster.childrenOf(id),
    descendantsOf: id => roster.descendantsOf(id),
    needingUser: id => roster.needingUser(id),
    treeTokens: id => roster.treeTokens(id),
    mayDelegate: id => roster.depthOf(id) < maxDepthOf(config()) && allowsTool(id, config().toolName),
    allowsTool,

    message: (id, text, key) => control.message(id, text, key),
    ask: (id, text, key) => control.ask(id, text, key),
    awaitAnswer(id) {
      const record = store.get(id)
      return record ? roster.mark(record, 'asking') : () => {}
    },
    stop: id => control.stop(id),
    delete: (id, options) => control.delete(id, options),
  }
}
