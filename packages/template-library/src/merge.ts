import { isDeepStrictEqual } from 'node:util'
import type { Catalogue, OptionValues, Origin, SourcedTemplate, Template } from './api.ts'
import { BUILT_INS } from './built-ins.ts'
import { type KnownModels, modelNames, resolveModel } from './models.ts'
import { TEMPLATE_KEYS } from './schema.ts'

const PRECEDENCE: Origin[] = ['configured', 'project', 'user', 'built-in']
/** A listing is cut at its end, so the origins that have few templates come first. */
const DISPLAY: Origin[] = ['configured', 'built-in', 'project', 'user']

const by =
  (order: Origin[]) =>
  (a: SourcedTemplate, b: SourcedTemplate): number =>
    order.indexOf(a.origin) - order.indexOf(b.origin)

const originOf = (template: Template): Origin =>
  BUILT_INS.some(builtIn => isDeepStrictEqual(builtIn, { ...template })) ? 'built-in' : 'configured'

/** YAML reads a key with nothing after it as null, which the schema lets through. */
const withoutBlanks = (template: Template): Template =>
  Object.fromEntries(Object.entries(template).filter(([, value]) => value !== null)) as Template

/** Moves the options that were written beside the other keys into `options`. */
function withOptionsGathered(template: Template): Template {
  const { own = [], added = [] } = Object.groupBy(Object.entries(template), ([key]) =>
    TEMPLATE_KEYS.includes(key) ? 'own' : 'added',
  )
  if (added.length === 0) return template
  return { ...(Object.fromEntries(own) as Template), options: { ...Object.fromEntries(added), ...template.options } }
}

export function merge(
  configured: readonly Template[],
  sources: readonly Catalogue<SourcedTemplate>[],
): Catalogue<SourcedTemplate> {
  const all: SourcedTemplate[] = [
    ...configured
      .map(withoutBlanks)
      .map(withOptionsGathered)
      .map(template => ({ ...template, origin: originOf(template) })),
    ...sources.flatMap(source => source.templates),
  ]
  const winners = new Map<string, SourcedTemplate>()
  for (const template of all.sort(by(PRECEDENCE))) {
    const { id, location } = template
    const winner = winners.get(id)
    if (!winner) winners.set(id, template)
    else if (location && winner.origin === 'configured') winners.set(id, { hides: location, ...winner })
  }
  return { templates: [...winners.values()].sort(by(DISPLAY)), problems: sources.flatMap(source => source.problems) }
}

/** What a template can depend on. */
export interface Available {
  providers: readonly string[]
  presets: readonly string[]
  unconfinedPresets: readonly string[]
  wrongTemplates?: ReadonlyMap<string, string>
  /** Given if a template names a model without its provider. */
  models?: KnownModels
  hasPool(this: void, pool: string): boolean
  problemOfOptions(this: void, values: OptionValues | undefined): string | undefined
}

export function problemOf(template: Template, available: Available): string | undefined {
  const { provider, model, preset, pool, permission, options } = template
  const mistake = available.wrongTemplates?.get(template.id) ?? available.problemOfOptions(options)
  if (mistake) return mistake
  const missing = (kind: string, name: string, known: readonly string[]): string =>
    `There is no ${kind} ${JSON.stringify(name)} (this DSH has ${known.join(', ') || 'none'}).`
  if (provider && !available.providers.includes(provider)) return missing('provider', provider, available.providers)
  const { models } = available
  if (model && !provider && models && !resolveModel(model, models))
    return missing('model', model, modelNames([], models).slice(0, 30))
  if (pool && !available.hasPool(pool)) return `There is no route pool ${JSON.stringify(pool)}.`
  if (!preset) return undefined
  if (!available.presets.includes(preset)) return missing('preset', preset, available.presets)
  return permission && available.unconfinedPresets.includes(preset)
    ? `The ${preset} preset can act outside the sandbox, so its ${permission} permission would not hold.`
    : undefined
}
