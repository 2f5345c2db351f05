// How a model learns which templates it can name: a note in its context, and a tool.
import type { Context } from '@deepseek-ai/cordis'
import { type Agent, directoryOf, routeOf } from '@dsh-subagent-suite/host/agents'
import { beforeRequest, keepNote } from '@dsh-subagent-suite/host/tools'
import { asContent, callerOf, defineTool, type ToolDefinition } from '@dsh-subagent-suite/kit/tools'
import type { ToolRule } from '@dsh-subagent-suite/mapping-store'
import { mayStart } from '@dsh-subagent-suite/tool-rules'
import type { Library } from './library.ts'
import { list, summarize } from './listing.ts'
import { modelNames, showModels } from './models.ts'

/** The rules of the agent's own template, which may keep other templates from it. */
type RulesOf = (agent: Agent) => readonly ToolRule[]

export const listTemplatesTool = (library: Library, rulesOf: RulesOf): ToolDefinition =>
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
      const templates = catalogue.templates.filter(({ id }) => mayStart(rulesOf(caller), id))
      const names = modelNames([library.allowedModels], known)
      const matching = names.filter(name => name.toLowerCase().includes(query.trim().toLowerCase()))
      return `${list({ ...catalogue, templates }, query)}\nModels: ${showModels(matching.length > 0 ? matching : names)}.`
    },
  })

/** The list goes in the runtime context. In the tool's description, a new agent file would spoil the cached prefix. */
export function noteTemplates(
  ctx: Context,
  library: Library,
  rulesOf: RulesOf,
  delegates: (agent: Agent) => boolean,
): void {
  const notes = new WeakMap<Agent, string | undefined>()
  let latest: string | undefined

  async function noteFor(agent: Agent): Promise<string> {
    const { templates } = await library.templatesIn(directoryOf(agent))
    latest = `Subagent templates:\n${summarize(templates.values().filter(({ id }) => mayStart(rulesOf(agent), id)))}`
    return latest
  }

  keepNote(ctx, 'templates', agent => {
    // A new session most likely has the last one's list. If it has not, its request is put together again.
    if (!notes.has(agent)) notes.set(agent, delegates(agent) ? latest : undefined)
    return notes.get(agent)
  })
  beforeRequest(ctx, async agent => {
    const before = notes.get(agent)
    notes.set(agent, delegates(agent) ? await noteFor(agent) : undefined)
    return notes.get(agent) !== before
  })
}
