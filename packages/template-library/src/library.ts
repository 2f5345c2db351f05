import type { Context } from '@deepseek-ai/cordis'
import { checkRoute, listPresets, listProviders, listRoutes, type Route } from '@dsh-subagent-suite/host/agents'
import { type Disposer, problemsOf } from '@dsh-subagent-suite/kit/plugin'
import { findByName } from '@dsh-subagent-suite/kit/tools'
import type {
  Catalogue,
  ModelChoice,
  OptionValues,
  PoolProvider,
  Problem,
  SourcedTemplate,
  Template,
  TemplateSource,
  Vetted,
} from './api.ts'
import { suggest } from './listing.ts'
import { meantRules, meantTemplate } from './meant.ts'
import { type Available, merge, problemOf } from './merge.ts'
import { type KnownModels, modelNames, preferModel, resolveModel, showModels } from './models.ts'
import { unknownTemplate, unusableTemplate } from './refusals.ts'
import { readSource } from './sources.ts'

/** Each worktree is a folder, so a long session sees ever new ones. */
const MAX_CACHED_FOLDERS = 64

type Merged = Catalogue<SourcedTemplate>

interface Config {
  toolName: string
  templates: readonly Template[]
  allowedModels?: readonly string[]
  unconfinedPresets: readonly string[]
  wrongTemplates?: ReadonlyMap<string, string>
}

/** Why a source could not load this id. A built-in template does not stand in for it, since its limits may be wider. */
function failureOf(id: string, found: SourcedTemplate | undefined, problems: readonly Problem[]): string | undefined {
  if (found && found.origin !== 'built-in') return undefined
  const failure = findByName(
    problems.filter(({ templateId }) => templateId),
    id,
    ({ templateId = '' }) => templateId,
  )
  return failure && `${failure.location}: ${failure.message}`
}

/** The templates of the config and of every source, and the pools and models that they may name. */
export class Library {
  readonly #ctx: Context
  readonly #config: () => Config
  readonly #problemOfOptions: Available['problemOfOptions']
  readonly #sources = new Set<TemplateSource>()
  readonly #pools = new Set<PoolProvider>()
  readonly #aliases = new Set<() => Readonly<Record<string, ModelChoice>>>()
  readonly #merges = new Map<string | undefined, { inputs: unknown[]; merged: Merged }>()

  constructor(ctx: Context, config: () => Config, problemOfOptions: Available['problemOfOptions']) {
    this.#problemOfOptions = problemOfOptions
    this.#ctx = ctx
    this.#config = config
  }

  addSource(source: TemplateSource): Disposer {
    this.#sources.add(source)
    return () => void this.#sources.delete(source)
  }

  addPools(provider: PoolProvider): Disposer {
    this.#pools.add(provider)
    return () => void this.#pools.delete(provider)
  }

  addModelAliases(source: () => Readonly<Record<string, ModelChoice>>): Disposer {
    this.#aliases.add(source)
    return () => void this.#aliases.delete(source)
  }

  /** Listing a provider's models may cost a request, so call this only when a name is to be looked up. */
  async knownModels(preferredProvider?: string): Promise<KnownModels> {
    const aliases = Object.fromEntries([...this.#aliases].flatMap(source => Object.entries(source())))
    const pools = [...this.#pools].flatMap(provider => provider.names?.() ?? [])
    return { aliases, pools, routes: await listRoutes(this.#ctx), preferredProvider }
  }

  /** What is wrong with these names of models and these options of a template. */
  async vet(models: readonly string[], options: OptionValues): Promise<Vetted> {
    const known = await this.knownModels()
    // An id that several providers have is known, because a call settles it by its parent's provider.
    const isKnown = (name: string): boolean =>
      known.routes.some(({ model }) => model.toLowerCase() === name.toLowerCase()) || !!resolveModel(name, known)
    const problems = Object.entries(options).flatMap(([name, value]) => {
      const problem = this.#problemOfOptions({ [name]: value })
      return problem ? [[name, problem] as const] : []
    })
    return {
      unknownModels: models.filter(name => !isKnown(name)),
      knownModels: showModels(modelNames([], known)),
      wrongOptions: Object.fromEntries(problems),
    }
  }

  get allowedModels(): readonly string[] | undefined {
    return this.#config().allowedModels
  }

  /** Rejects if DSH cannot send a request on this route. */
  checkRoute(route: Route): Promise<void> {
    return checkRoute(this.#ctx, route)
  }

  providerOf(pool: string): PoolProvider | undefined {
    return [...this.#pools].find(provider => provider.has(pool))
  }

  /** Cheap enough for every request: it merges again only when an input is another object. */
  async templatesIn(directory: string | undefined): Promise<Merged> {
    const configured = this.#config().templates
    const sources = await Promise.all([...this.#sources].map(source => readSource(source, directory)))
    const inputs = [configured, ...sources]
    const last = this.#merges.get(directory)
    const isSame = last?.inputs.length === inputs.length && inputs.every((input, i) => input === last.inputs[i])
    const merged = isSame ? last.merged : merge(configured, sources)
    // A Map keeps the order of insertion, so its first key is the least recently used.
    this.#merges.delete(directory)
    this.#merges.set(directory, { inputs, merged })
    if (this.#merges.size > MAX_CACHED_FOLDERS) this.#merges.delete(this.#merges.keys().next().value)
    return merged
  }

  async catalogue(directory?: string): Promise<Catalogue> {
    const { templates, problems } = await this.templatesIn(directory)
    const available = await this.#availableTo(templates)
    const known = templates.some(({ preferredModel }) => preferredModel) ? await this.knownModels() : undefined
    const listed = templates.map(written => {
      const template = known ? this.#withModelNote(written, known) : written
      const problem = failureOf(template.id, template, problems) ?? problemOf(template, available)
      return problem ? { ...template, problem } : template
    })
    const reported = problemsOf(this.#ctx).map(({ location, message }) => ({ location, message }))
    return { templates: listed, problems: [...reported, ...problems] }
  }

  async require(named: string, directory: string): Promise<SourcedTemplate> {
    const { templates, problems } = await this.templatesIn(directory)
    const id = meantTemplate({ templates, problems }, named)
    const template = findByName(templates, id, candidate => candidate.id)
    const failure = failureOf(id, template, problems)
    if (failure) throw unusableTemplate(id, failure)
    if (!template) throw unknownTemplate(id, suggest(templates, id))
    const problem = problemOf(template, await this.#availableTo([template]))
    if (problem) throw unusableTemplate(id, problem)
    if (!template.toolRules) return template
    return { ...template, toolRules: meantRules({ templates, problems }, template.toolRules, this.#config().toolName) }
  }

  #withModelNote(template: SourcedTemplate, known: KnownModels): SourcedTemplate {
    const { preferredModel, notes = [] } = template
    const preferred = preferredModel && preferModel(preferredModel, this.#config().allowedModels, known)
    return preferred && 'note' in preferred ? { ...template, notes: [preferred.note, ...notes] } : template
  }

  async #availableTo(templates: readonly Template[]): Promise<Available> {
    return {
      providers: listProviders(this.#ctx),
      // Listing presets reads the disk.
      presets: templates.some(({ preset }) => preset) ? await listPresets(this.#ctx) : [],
      models: templates.some(({ provider, model }) => model && !provider) ? await this.knownModels() : undefined,
      unconfinedPresets: this.#config().unconfinedPresets,
      wrongTemplates: this.#config().wrongTemplates,
      hasPool: pool => this.providerOf(pool) !== undefined,
      problemOfOptions: this.#problemOfOptions,
    }
  }
}
