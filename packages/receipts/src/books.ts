import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { nativeRootOf } from '@dsh-subagent-suite/kit/unstable'
import { emitSafely, inBackground, reportProblem } from '@dsh-subagent-suite/kit/plugin'
import { dshHomePath, hasStorage } from '@dsh-subagent-suite/kit/storage'
import type { SubagentTemplates } from '@dsh-subagent-suite/templates-core'
import type { TreeTotal } from './api.ts'
import type { Config } from './config.ts'
import type { Event } from './entries.ts'
import { Ledger } from './ledger.ts'
import { type Catalogue, loadCatalogue, type Pricer, pricerOf } from './prices.ts'

const NEAR = 0.8

/** Spares loading every tree's ledger. A file that cannot be read is left to `Ledger`, which sets it aside. */
function mayName(path: string, ids: readonly string[]): boolean {
  try {
    const text = readFileSync(path, 'utf8')
    return ids.some(id => text.includes(id))
  } catch {
    return true
  }
}

/** The ledger of every tree, and the prices to read them by. */
export class Books {
  readonly #ctx: Context
  readonly #templates: SubagentTemplates
  readonly #config: () => Config
  readonly #folder: string | undefined
  readonly #ledgers = new Map<string, Ledger>()
  #catalogue: Catalogue | undefined
  #pricer: { prices: Config['prices']; catalogue: Catalogue | undefined; price: Pricer } | undefined

  constructor(ctx: Context, config: () => Config) {
    this.#ctx = ctx
    this.#templates = ctx.subagentTemplates
    this.#config = config
    this.#folder = hasStorage(ctx) ? dshHomePath('storages', 'subagent_receipts') : undefined
    ctx.effect(() => () => this.#ledgers.forEach(ledger => ledger.flush()))
  }

  /** Goes up through DSH's own subagents as well as ours. */
  topOf(id: string): string {
    const above = this.#templates.topOf(nativeRootOf(this.#ctx, id))
    return above === id ? id : this.topOf(above)
  }

  ledgerOf(top: string): Ledger {
    const loaded = this.#ledgers.get(top)
    if (loaded) return loaded
    this.#unloadClosedTrees()
    const ledger = new Ledger(this.#pathOf(top), aside => this.#reportSetAside(top, aside))
    this.#ledgers.set(top, ledger)
    return ledger
  }

  add(id: string, event: Event, at?: number): void {
    const top = this.topOf(id)
    this.ledgerOf(top).add(id, event, at)
    emitSafely(this.#ctx, 'subagent-receipts/change', top)
  }

  async loadPrices(): Promise<void> {
    this.#catalogue ??= await loadCatalogue()
  }

  /** It knows only the user's own prices until `loadPrices` has finished. */
  get price(): Pricer {
    const { prices } = this.#config()
    const catalogue = this.#catalogue
    if (!catalogue) inBackground('load the prices of models', this.loadPrices())
    if (this.#pricer?.prices !== prices || this.#pricer.catalogue !== catalogue) {
      this.#pricer = { prices, catalogue, price: pricerOf(prices, catalogue) }
    }
    return this.#pricer.price
  }

  limitOf(top: string): number | undefined {
    const { limit = this.#config().maxTreeCost } = this.ledgerOf(top)
    return limit ?? undefined
  }

  /** Undefined without a limit. */
  limitStateOf(top: string): TreeTotal['limitState'] {
    const limit = this.limitOf(top)
    if (limit === undefined) return undefined
    const { dollars = 0 } = this.ledgerOf(top).spending(this.price).cost
    if (dollars >= limit) return 'spent'
    return dollars >= NEAR * limit ? 'near' : 'below'
  }

  /** An erased session leaves no name, id or file name behind. What it spent still counts in its tree. */
  forget(ids: readonly string[]): void {
    const folder = this.#folder
    const paths = folder && existsSync(folder) ? readdirSync(folder).map(file => join(folder, file)) : []
    const stored = paths
      .filter(path => path.endsWith('.jsonl'))
      .map(path => decodeURIComponent(basename(path, '.jsonl')))
    for (const top of new Set([...stored, ...this.#ledgers.keys()])) {
      const path = this.#pathOf(top)
      if (ids.includes(top)) {
        // A write that came later would bring the file back.
        this.#ledgers.get(top)?.flush()
        this.#ledgers.delete(top)
        // Files that were set aside begin with the same path.
        for (const each of path ? [path, ...paths.filter(other => other.startsWith(path))] : [])
          rmSync(each, { force: true, recursive: true })
        continue
      }
      if (this.#ledgers.has(top) || mayName(path ?? '', ids)) this.ledgerOf(top).forget(new Set(ids))
    }
  }

  /** Keeps in memory only the trees that have an open session. The others are read from their files again. */
  #unloadClosedTrees(): void {
    if (!this.#folder) return
    const open = new Set(this.#ctx.agents.list().map(({ id }) => this.topOf(id)))
    for (const [top, ledger] of this.#ledgers) {
      if (open.has(top)) continue
      ledger.flush()
      this.#ledgers.delete(top)
    }
  }

  #reportSetAside(top: string, aside: string): void {
    const message = `Those of session ${top} could not be read, and are now ${aside}. Its costs count from zero, and a limit that was set for it alone has to be set again.`
    reportProblem(this.#ctx, { location: 'receipts', message })
  }

  #pathOf(top: string): string | undefined {
    return this.#folder && join(this.#folder, `${encodeURIComponent(top)}.jsonl`)
  }
}
