import { directoryOf, routeOf } from '@dsh-subagent-suite/host/agents'
import { asContent, callerOf, defineTool, type ToolDefinition } from '@dsh-subagent-suite/kit/tools'
import { Library, list, modelNames, showModels } from '@dsh-subagent-suite/template-library'
import { mayStart } from '@dsh-subagent-suite/tool-rules'
import type { Deps } from '../children/deps.ts'

export const listTemplatesTool = ({ config, store }: Deps, library: Library): ToolDefinition =>
  defineTool({
    name: 'list_subagent_templates',
    description: 'List or search subagent templates and models.',
    parameters: { query: { type: 'string', description: 'Keywords.' } },
    output: { schema: { type: 'string' }, render: (_, text) => asContent(text) },
    isConcurrencySafe: () => true,
    async execute({ query = '' }, call) {
      const caller = callerOf(call)
      const [catalogue, known] = await Promise.all([
        library.catalogue(directoryOf(caller)),
        library.knownModels(routeOf(caller).provider),
      ])
      const rules = store.get(caller.id)?.profile?.toolRules ?? []
      const templates = catalogue.templates.filter(({ id }) => mayStart(rules, id))
      const names = modelNames([config().allowedModels], known)
      const matching = names.filter(name => name.toLowerCase().includes(query.trim().toLowerCase()))
      return `${list({ ...catalogue, templates }, query)}\nModels: ${showModels(matching.length > 0 ? matching : names)}.`
    },
  })
