import type { Context } from '@deepseek-ai/cordis'
import { type Disposer, together } from '@dsh-subagent-suite/kit/plugin'
import type { ToolDefinition } from '@dsh-subagent-suite/kit/tools'
import type { Takeover, Tools } from './api.ts'

/** Offers the tools to every session, except while another plugin has taken them over. */
export class Shelf {
  readonly #ctx: Context
  readonly #tools: Tools<ToolDefinition>
  readonly #takeovers = new Set<Takeover>()
  #isOpen = false
  #withdraw: Disposer | undefined

  constructor(ctx: Context, tools: Tools<ToolDefinition>) {
    this.#ctx = ctx
    this.#tools = tools
  }

  open(): Disposer {
    this.#isOpen = true
    this.#restock()
    return () => {
      this.#isOpen = false
      this.#restock()
    }
  }

  takeOver(): Takeover {
    const takeover: Takeover = {
      tools: this.#tools,
      giveBack: () => {
        if (this.#takeovers.delete(takeover)) this.#restock()
      },
    }
    this.#takeovers.add(takeover)
    this.#restock()
    return takeover
  }

  #restock(): void {
    this.#withdraw?.()
    const offered = this.#isOpen && this.#takeovers.size === 0 ? Object.values(this.#tools) : []
    this.#withdraw = together(...offered.map(tool => this.#ctx.tools.register(tool)))
  }
}
