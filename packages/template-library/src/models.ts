// What a model's name means, and which names a call may give.
import type { Route } from '@dsh-subagent-suite/mapping-store'
import type { ModelChoice } from './api.ts'

const MAX_SHOWN = 30

/** Everything that can be named. */
export interface KnownModels {
  aliases: Readonly<Record<string, ModelChoice>>
  pools: readonly string[]
  routes: readonly Route[]
  /** It wins when several providers have a model of the same id. */
  preferredProvider?: string
}

const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase()

/** An alias comes first, then a pool, then `provider/id`, then an id. Undefined if it names nothing, or several. */
export function resolveModel(name: string, known: KnownModels): ModelChoice | undefined {
  const [, alias] = Object.entries(known.aliases).find(([each]) => same(each, name)) ?? []
  if (alias) return alias
  const pool = known.pools.find(each => same(each, name))
  if (pool) return { pool }
  const full = known.routes.find(({ provider, model }) => same(`${provider}/${model}`, name))
  const byId = known.routes.filter(({ model }) => same(model, name))
  const route =
    full ?? (byId.length === 1 ? byId[0] : byId.find(({ provider }) => provider === known.preferredProvider))
  return route && { provider: route.provider, model: route.model }
}

const targetOf = (choice: ModelChoice | undefined): string | undefined =>
  choice && JSON.stringify(choice.pool ?? [choice.provider, choice.model])

/** Every list that is given must have a name for the same route or pool, however it is spelt. */
export function isAllowed(
  choice: ModelChoice,
  lists: readonly (readonly string[] | undefined)[],
  known: KnownModels,
): boolean {
  return lists.every(list => !list || list.some(name => targetOf(resolveModel(name, known)) === targetOf(choice)))
}

/** The names that would do, each in its shortest form. */
export function modelNames(lists: readonly (readonly string[] | undefined)[], known: KnownModels): string[] {
  const shortest = (route: Route): string =>
    targetOf(resolveModel(route.model, known)) === targetOf(route) ? route.model : `${route.provider}/${route.model}`
  const names = new Set([...Object.keys(known.aliases), ...known.pools, ...known.routes.map(shortest)])
  return [...names].filter(name => isAllowed(resolveModel(name, known) ?? {}, lists, known))
}

export function showModels(names: readonly string[]): string {
  const more = names.length > MAX_SHOWN ? `, and ${names.length - MAX_SHOWN} more` : ''
  return names.length > 0 ? names.slice(0, MAX_SHOWN).join(', ') + more : 'none'
}

/** What a template's `preferredModel` comes to: a choice, or else a note that says why not. */
export function preferModel(
  name: string,
  allowed: readonly string[] | undefined,
  known: KnownModels,
): { choice: ModelChoice } | { note: string } {
  const choice = resolveModel(name, known)
  if (choice && isAllowed(choice, [allowed], known)) return { choice }
  const cause = choice ? 'is not among the allowedModels' : 'is neither configured nor in modelAliases'
  return { note: `Its model ${JSON.stringify(name.slice(0, 200))} ${cause}, so it runs on its parent's.` }
}
