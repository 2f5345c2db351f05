import z from '@deepseek-ai/schemastery'
import { isSameModel } from '@dsh-subagent-suite/kit/models'
import { messageOf, type Reading, readKeys, refuseUnknownKeys, tolerant } from '@dsh-subagent-suite/kit/plugin'
import type { Route } from '@dsh-subagent-suite/mapping-store'

export interface Pool {
  routes: Route[]
  /** How long a failed route rests, unless its provider names a time. */
  cooldownSeconds: number
}

export interface Config {
  pools: Record<string, Pool>
  /** The cap on `Retry-After` and on backing off. A pool's own `cooldownSeconds` may be longer. */
  maxCooldownSeconds?: number
  /** How long a provider rests when its quota or balance is used up. */
  quotaCooldownSeconds?: number
  /** How long a new child may wait for a route. */
  maxWaitSeconds?: number
}

export type Settings = Required<Config>

const route = z.object({
  provider: z.string().min(1).required(),
  model: z.string().min(1).required(),
  reasoningEffort: z.string(),
})

const pool: z<Pool> = z.object({ routes: z.array(route), cooldownSeconds: z.number().min(0).default(60) })

const seconds = (byDefault: number): z<number> => z.number().min(0).max(86_400).default(byDefault)

const times = { maxCooldownSeconds: seconds(900), quotaCooldownSeconds: seconds(1800), maxWaitSeconds: seconds(120) }

export const Config: z<Config> = tolerant<Config>(z.object({ pools: z.dict(pool), ...times }))

/** The row without a look inside its pools. */
const row: z<Config> = z.object({ pools: z.dict(z.any()), ...times })

function readPool(name: string, written: Pool): Pool {
  const at = `$.pools.${name}`
  const parsed = pool(structuredClone(written), { path: ['pools', name] })
  refuseUnknownKeys(pool, parsed, at)
  const { routes } = parsed
  if (routes.length === 0) throw new Error(`${at}.routes is empty. Add a route, or remove the pool.`)
  const twice = routes.find((each, index) => routes.findIndex(other => isSameModel(each, other)) < index)
  if (twice) throw new Error(`${at}.routes lists ${twice.provider}/${twice.model} twice. Keep one.`)
  return parsed
}

/** A wrong pool is left out, and spoils no other. */
export function readConfig(written: Config): Reading<Settings> {
  const { config, mistakes } = readKeys(row, written)
  const pools = Object.entries(config.pools).flatMap(([name, each]): [string, Pool][] => {
    try {
      return [[name, readPool(name, each)]]
    } catch (error) {
      mistakes.push({ key: 'pools', message: messageOf(error) })
      return []
    }
  })
  return { config: { ...(config as Settings), pools: Object.fromEntries(pools) }, mistakes }
}
