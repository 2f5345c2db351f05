// What the settings card lists, and what its pickers offer.
import type { Context } from '@deepseek-ai/cordis'
import { knownTools, listPresets } from '@dsh-subagent-suite/kit/unstable'
import type { Plugins } from './plugins.ts'
import type { Catalogue, Choice, Choices } from './protocol.ts'

/** Only a workspace can be asked for, so a page cannot have DSH read agent files anywhere else. */
export async function catalogueOf(ctx: Context, wanted: unknown): Promise<Catalogue> {
  const directories = (ctx.get('workspaceRegistry')?.list() ?? []).map(workspace => workspace.path)
  const directory = directories.find(path => path === wanted) ?? directories[0]
  const { templates, problems } = await ctx.subagentTemplates.catalogue(directory)
  return {
    directory,
    directories,
    problems,
    agentFiles: templates.flatMap(({ id, location, hides }) => {
      const file = location ?? hides
      return file === undefined ? [] : [{ id, location: file }]
    }),
    templates: templates.map(template => ({ ...template, persona: undefined })),
  }
}

/** These are lent to each agent, so DSH does not list them. */
const SUITE_TOOLS =
  'subagent list_subagent_templates list_subagents message_subagent interrupt_subagent wait_subagents delete_subagent'

const choice = ({ id, name }: Choice): Choice => ({ id, name })

/** A provider that cannot list its models offers none, and spoils no other. */
export async function choicesOf(ctx: Context, plugins: Plugins): Promise<Choices> {
  const templates = ctx.subagentTemplates
  const llm = ctx.get('llm')
  async function modelsOf(provider: string): Promise<Choices['providers'][number]['models']> {
    const models = (await llm?.listModels(provider)) ?? []
    const details = await Promise.all(models.map(async model => llm?.resolveModelInfo(provider, model.id)))
    return models.map((model, at) => ({ ...choice(model), efforts: details[at]?.reasoning?.efforts.map(choice) ?? [] }))
  }
  const providers = (llm?.listProviders() ?? []).map(async provider => ({
    ...choice(provider),
    models: await modelsOf(provider.id).catch(() => []),
  }))
  const lent = [...SUITE_TOOLS.split(' '), ...[...plugins].flatMap(plugin => plugin.tools ?? [])]
  return {
    providers: await Promise.all(providers),
    presets: await listPresets(ctx),
    tools: [...new Set([...knownTools(ctx), ...lent, templates.toolName()])].sort(),
    options: templates
      .options()
      .filter(({ only }) => only !== 'call')
      .map(({ name, schema, help, translatedHelp }) => ({ name, schema, help, translatedHelp })),
    builtIns: templates.builtIns(),
  }
}
