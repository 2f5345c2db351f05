// Which model a new child starts on.
import { type Agent, type Route, routeOf } from '@dsh-subagent-suite/host/agents'
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import type { ModelChoice, PickOptions, SourcedTemplate } from './api.ts'
import { routeFor } from './grant.ts'
import { Library } from './library.ts'
import { isAllowed, type KnownModels, modelNames, preferModel, resolveModel, showModels } from './models.ts'
import { unusableTemplate, wrongModel } from './refusals.ts'

export interface RouteRequest extends PickOptions {
  id: string
  parent: Agent
  template: SourcedTemplate
  /** The call's choice. */
  model: string | undefined
}

/** Gives the route, and the template as it is with the chosen model in it. */
export async function chooseRoute(
  library: Library,
  asked: RouteRequest,
): Promise<{ route: Route; template: SourcedTemplate }> {
  const request = { ...asked, model: await meantModel(library, asked) }
  const template = await withModel(library, request)
  try {
    const { pool } = template
    const { id, signal, onNote } = request
    const pooled = pool ? await library.providerOf(pool)?.pick(pool, id, { signal, onNote }) : undefined
    const accepted = async (wanted: SourcedTemplate): Promise<Route> => {
      const route = routeFor(wanted, routeOf(request.parent), pooled)
      await library.checkRoute(route)
      return route
    }
    // The template's effort may have been written for another model, and may not exist on this one.
    const effortIsOptional = pooled !== undefined || request.model !== undefined || template.origin !== 'configured'
    const route = await accepted(template).catch((error: unknown) =>
      effortIsOptional ? accepted({ ...template, reasoningEffort: undefined }) : Promise.reject(error),
    )
    const effort = template.reasoningEffort
    if (effort && !pooled && route.reasoningEffort !== effort)
      onNote?.(`Its model has no effort ${JSON.stringify(effort)}.`)
    return { route, template }
  } catch (error) {
    throw unusableTemplate(template.id, messageOf(error))
  }
}

/** What a model writes when it has to fill in every argument. */
const NO_CHOICE = /^(default|inherit|auto|none|null|same|parent|)$/i
/** The only values that Claude Code's tool takes. */
const CLAUDE_TIER = /^(haiku|sonnet|opus)$/i

/** Undefined if the call chose no model. An alias or a pool that really has such a name wins. */
async function meantModel(library: Library, { model, onNote }: RouteRequest): Promise<string | undefined> {
  const name = model?.trim()
  if (name === undefined || !(NO_CHOICE.test(name) || CLAUDE_TIER.test(name))) return model
  if (resolveModel(name, await library.knownModels())) return model
  if (CLAUDE_TIER.test(name)) onNote?.(`No model here is named ${name}, so it runs on its template's.`)
  return undefined
}

/** `allowedModels` limits the call. What the user wrote in a template is always allowed. */
async function withModel(
  library: Library,
  { parent, template, model, onNote }: RouteRequest,
): Promise<SourcedTemplate> {
  const name = model ?? (template.provider ? undefined : template.model)
  const knownModels = (): Promise<KnownModels> => library.knownModels(routeOf(parent).provider)
  if (name === undefined) {
    if (!template.preferredModel || template.provider || template.pool) return template
    const preferred = preferModel(template.preferredModel, library.allowedModels, await knownModels())
    if ('choice' in preferred) return withChoice(template, preferred.choice)
    onNote?.(preferred.note)
    return template
  }
  const known = await knownModels()
  const lists = model === undefined ? [] : [library.allowedModels, template.allowedModels]
  const choice = resolveModel(name.trim(), known)
  if (!choice || !isAllowed(choice, lists, known))
    throw wrongModel(name, choice !== undefined, showModels(modelNames(lists, known)))
  return withChoice(template, choice)
}

function withChoice(template: SourcedTemplate, choice: ModelChoice): SourcedTemplate {
  const { provider, model, pool, reasoningEffort = template.reasoningEffort } = choice
  return { ...template, provider, model, pool, reasoningEffort }
}
