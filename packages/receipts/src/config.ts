import z from '@deepseek-ai/schemastery'
import { messageOf, type Reading, readKeys, refuseUnknownKeys, tolerant } from '@dsh-subagent-suite/kit/plugin'
import type { Price } from './api.ts'

export interface Config {
  prices: Record<string, Price>
  maxTreeCost?: number
}

const dollars = (): z<number> => z.number().min(0)

const PriceSchema: z<Price> = z.object({
  input: dollars().required(),
  output: dollars().required(),
  cacheRead: dollars(),
  cacheWrite: dollars(),
})

const fieldsWith = (price: z<Price>): z<Config> =>
  z.object({
    prices: z.dict(price).description('US dollars for a million tokens, by model id, provider/id or provider/*.'),
    maxTreeCost: dollars().description('US dollars that the children of one tree may spend.'),
  })

export const Config: z<Config> = tolerant(fieldsWith(PriceSchema))

/** A wrong price costs only itself. Any other mistake may be the limit, so no child starts until it is corrected. */
export function readConfig(written: Config): Reading<Config> {
  const reading = readKeys(fieldsWith(z.any()), written)
  const mistakes = reading.mistakes.map(mistake => ({ ...mistake, blocking: mistake.key !== 'prices' }))
  const prices = Object.entries(reading.config.prices).filter(([model, price]) => {
    try {
      PriceSchema(price, { path: ['prices', model] })
      refuseUnknownKeys(PriceSchema, price, `$.prices.${model}`)
      return true
    } catch (error) {
      mistakes.push({ key: 'prices', message: messageOf(error), blocking: false })
      return false
    }
  })
  return { config: { maxTreeCost: reading.config.maxTreeCost, prices: Object.fromEntries(prices) }, mistakes }
}
