// Converts between a pool's form and its saved settings.
import {
  blankError,
  countError,
  decodeTarget,
  encodeTarget,
  parseCount,
  type Parsed,
  type RouteDraft,
  type SharedPhrase,
} from '@dsh-subagent-suite/kit/client'
import type { Route } from '@dsh-subagent-suite/kit/common'
import type { Phrase } from './phrases.ts'

export interface Pool {
  routes: Route[]
  cooldownSeconds?: number
}

export interface PoolSettings {
  pools?: Record<string, Pool>
}

export interface PoolDraft {
  name: string
  routes: RouteDraft[]
  cooldownSeconds: string
}

export const BLANK_ROUTE: RouteDraft = { target: '', reasoningEffort: '' }

export const poolDraft = (name = '', pool?: Pool): PoolDraft => ({
  name,
  routes: pool?.routes.map(route => ({
    target: encodeTarget(route),
    reasoningEffort: route.reasoningEffort ?? '',
  })) ?? [BLANK_ROUTE],
  cooldownSeconds: String(pool?.cooldownSeconds ?? ''),
})

export function parsePool(
  draft: PoolDraft,
  takenNames: readonly string[],
): Parsed<PoolDraft, [string, Pool], Phrase | SharedPhrase> {
  const name = draft.name.trim()
  const chosen = draft.routes.filter(route => route.target !== '')
  const routes = chosen.map(({ target, reasoningEffort }) => ({
    ...(decodeTarget(target) as Route),
    reasoningEffort: reasoningEffort || undefined,
  }))
  const repeats = new Set(chosen.map(route => route.target)).size < chosen.length
  return {
    value: [name, { routes, cooldownSeconds: parseCount(draft.cooldownSeconds) }],
    errors: {
      name: takenNames.includes(name) ? 'error.taken' : blankError(name),
      routes: chosen.length === 0 ? 'error.noRoute' : repeats ? 'error.routeTwice' : undefined,
      cooldownSeconds: countError(draft.cooldownSeconds, 0),
    },
  }
}
