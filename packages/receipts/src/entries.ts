// What is stored of a tree: a list of entries that only grows. Nothing here touches the host.
import type { CommandRun, Phase, Receipt, Span, Spending, Tokens } from './api.ts'
import type { Pricer } from './prices.ts'

export const ERASED = 'erased'

export type Event =
  | { kind: 'joined'; parentId: string; name: string; native?: boolean }
  | { kind: 'request'; provider: string; model: string; tokens: Tokens; isStep: boolean; native?: boolean }
  /** Without a phase, it is idle. */
  | { kind: 'phase'; phase?: Phase }
  | { kind: 'wrote'; file: string }
  | ({ kind: 'ran' } & CommandRun)
  | { kind: 'result'; turn: number }
  /** With `null`, the user has removed the tree's limit. */
  | { kind: 'limit'; dollars: number | null }

/** `id` is the session that it is about. */
export type Entry = Event & { id: string; at: number }

const KINDS = ['input', 'output', 'cacheRead', 'cacheWrite'] as const

/** A line of a damaged file can be JSON and still no entry. */
export function isEntry(entry: Entry): boolean {
  if (typeof entry.id !== 'string' || typeof entry.at !== 'number') return false
  return entry.kind !== 'request' || KINDS.every(kind => typeof entry.tokens?.[kind] === 'number')
}

export const noTokens = (): Tokens => ({ input: 0, output: 0, cacheRead: 0, cacheWrite: 0 })

export const sumOf = (tokens: Tokens): number => KINDS.reduce((sum, kind) => sum + tokens[kind], 0)

/** Adds requests up, by model. */
export class Meter {
  readonly #price: Pricer
  readonly #models = new Map<string, Spending['models'][number]>()

  constructor(price: Pricer, entries: readonly Entry[] = []) {
    this.#price = price
    for (const entry of entries) this.add(entry)
  }

  add(entry: Entry): void {
    if (entry.kind !== 'request') return
    const { provider, model, tokens } = entry
    const key = `${provider}/${model}`
    const usage = this.#models.get(key) ?? { provider, model, ...noTokens() }
    this.#models.set(key, usage)
    for (const kind of KINDS) usage[kind] += tokens[kind]
    const charge = this.#price(entry)
    if (charge) Object.assign(usage, charge, { dollars: (usage.dollars ?? 0) + charge.dollars })
  }

  get spending(): Spending {
    const models = Array.from(this.#models.values(), usage => ({ ...usage }))
    const tokens = noTokens()
    for (const usage of models) for (const kind of KINDS) tokens[kind] += usage[kind]
    const priced = models.flatMap(({ dollars }) => dollars ?? [])
    const atLeast = priced.length < models.length
    const cost = atLeast && priced.length === 0 ? { atLeast } : { dollars: priced.reduce((a, b) => a + b, 0), atLeast }
    const bases = [...new Set(models.flatMap(({ basis }) => basis ?? []))].toSorted()
    return { tokens, models, cost: { ...cost, ...(bases.length > 0 && { bases }) } }
  }
}

/** A span that a crash left open ends at the last entry in it. */
export function spansIn(entries: readonly Entry[], isBusy: boolean): Span[] {
  const spans: Span[] = []
  let open: Span | undefined
  for (const entry of entries) {
    if (open && entry.kind !== 'result') open.to = entry.at
    if (entry.kind !== 'phase') continue
    open = entry.phase && { phase: entry.phase, from: entry.at, to: entry.at }
    if (open) spans.push(open)
  }
  if (open && isBusy) delete open.to
  return spans
}

export type Work = Pick<Receipt, 'ms' | 'steps' | 'files' | 'spans'>

export function workIn(entries: readonly Entry[], isBusy: boolean, now: number): Work {
  const spans = spansIn(entries, isBusy)
  return {
    spans,
    ms: spans.reduce((sum, { phase, from, to = now }) => sum + (phase === 'queued' ? 0 : to - from), 0),
    steps: entries.filter(entry => entry.kind === 'request' && entry.isStep).length,
    files: [...new Set(entries.flatMap(entry => (entry.kind === 'wrote' ? entry.file : [])))],
  }
}

export const runsIn = (entries: readonly Entry[]): CommandRun[] =>
  entries.flatMap(entry => (entry.kind === 'ran' ? { command: entry.command, end: entry.end } : []))

/** The entries that one result accounts for: those since the result before it. */
export function entriesOfTurn(entries: readonly Entry[], turn: number): Entry[] {
  const end = entries.findIndex(entry => entry.kind === 'result' && entry.turn === turn)
  const before = entries.slice(0, end < 0 ? undefined : end)
  const start = before.findLastIndex(({ kind }) => kind === 'result') + 1
  // A turn can follow another with no pause, and then its span began earlier.
  const phase = before.slice(0, start).findLast(({ kind }) => kind === 'phase')
  return [...(phase ? [{ ...phase, at: before[start - 1]?.at ?? phase.at }] : []), ...before.slice(start)]
}

/** Keeps what the sessions spent, and nothing that tells who they were. */
export const withoutSessions = (entries: readonly Entry[], ids: ReadonlySet<string>): Entry[] =>
  entries.flatMap((entry): Entry | [] => {
    if (ids.has(entry.id)) return entry.kind === 'request' ? { ...entry, id: ERASED } : []
    return entry.kind === 'joined' && ids.has(entry.parentId) ? { ...entry, parentId: ERASED } : entry
  })
