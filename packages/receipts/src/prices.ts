// What a request costs: by the user's own prices, or else by those that genai-prices ships. Nothing is fetched.
import type * as GenaiPrices from '@pydantic/genai-prices'
import type { Price, PriceBasis, Tokens } from './api.ts'
import { offPeakTimeFor } from './peak-hours.ts'

export interface Request {
  provider: string
  model: string
  tokens: Tokens
  /** Some providers charge by the time of day. */
  at: number
}

export interface Charge {
  dollars: number
  basis?: PriceBasis
}

/** Undefined if the price is unknown. */
export type Pricer = (request: Request) => Charge | undefined

/** DSH's names for DeepSeek's own API, which has no other way to pay than by the token. */
const DEEPSEEK = /^deepseek(?:-official|-account)?$/

/** Only a provider's name can tell these. An address on this machine may be a proxy to a provider that charges. */
const LOCAL = /^(?:my[-_])?(?:ollama|lm[-_]?studio|llama[-_.]?cpp|vllm|sglang|mlx|localai)(?:[-_]local)?$/i
const SUBSCRIPTION = /^(?:openai-codex|kimi-coding|opencode-go|ollama-cloud|zai-coding-cn)$|-(?:token|coding)-plan\b/i

function unbilled(provider: string): Charge | undefined {
  if (SUBSCRIPTION.test(provider)) return { dollars: 0, basis: 'subscription' }
  return LOCAL.test(provider) ? { dollars: 0, basis: 'local' } : undefined
}

export type Catalogue = Pick<typeof GenaiPrices, 'calcPrice'>

/** It takes a tenth of a second, so it is loaded only when a price is needed. */
export const loadCatalogue = (): Promise<Catalogue> => import('@pydantic/genai-prices')

function byOwnPrice({ input, output, cacheRead, cacheWrite }: Tokens, price: Price): number {
  const cached = cacheRead * (price.cacheRead ?? price.input) + cacheWrite * (price.cacheWrite ?? price.input)
  return (input * price.input + output * price.output + cached) / 1e6
}

function byCatalogue({ calcPrice }: Catalogue, { provider, model, tokens, at }: Request): Charge | undefined {
  const { input, output, cacheRead, cacheWrite } = tokens
  // Its input includes the cached tokens.
  const usage = {
    input_tokens: input + cacheRead + cacheWrite,
    output_tokens: output,
    cache_read_tokens: cacheRead,
    cache_write_tokens: cacheWrite,
  }
  // The user names their providers, so the model's maker is the fallback.
  const lookUp = (timestamp: Date): GenaiPrices.PriceCalculationResult =>
    calcPrice(usage, model, { providerId: provider, timestamp }) ?? calcPrice(usage, model, { timestamp })
  const listed = lookUp(new Date(at))
  const offPeak = listed?.provider.id === 'deepseek' && offPeakTimeFor(new Date(at))
  const found = offPeak ? lookUp(offPeak) : listed
  if (!found || Object.keys(found.model_price).length === 0) return undefined
  return { dollars: found.total_price, ...(!DEEPSEEK.test(provider) && { basis: 'list' }) }
}

export function pricerOf(prices: Readonly<Record<string, Price>>, catalogue: Catalogue | undefined): Pricer {
  const own = new Map(Object.entries(prices))
  // The catalogue is slow, and an open panel has every request of its tree added up once a second.
  const known = new WeakMap<Request, Charge | undefined>()
  return request => {
    const { provider, model, tokens } = request
    const price = own.get(`${provider}/${model}`) ?? own.get(`${provider}/*`) ?? own.get(model)
    if (price) return { dollars: byOwnPrice(tokens, price) }
    if (catalogue && !known.has(request)) known.set(request, unbilled(provider) ?? byCatalogue(catalogue, request))
    return known.get(request)
  }
}
