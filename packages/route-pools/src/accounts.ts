import type { Context } from '@deepseek-ai/cordis'
import { type Disposer, reportProblem } from '@dsh-subagent-suite/kit/plugin'
import type { EmptyAccount } from './api.ts'

interface Rest extends EmptyAccount {
  message: string
  end: Disposer
}

/** The providers whose quota or balance is used up. The user is told of each for as long as it rests. */
export class Accounts {
  readonly #ctx: Context
  readonly #rests = new Map<string, Rest>()

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  rest(provider: string, ms: number): void {
    if (this.#rests.has(provider)) return
    const message = `The quota or balance of provider "${provider}" is used up, so pools avoid all its models for ${Math.ceil(ms / 1000)} s. Once it is topped up, any change to the pools' settings ends that.`
    const withdraw = reportProblem(this.#ctx, { location: 'route pools', message })
    const end = (): void => {
      clearTimeout(timer)
      withdraw()
      this.#rests.delete(provider)
    }
    const timer = setTimeout(end, ms).unref()
    this.#rests.set(provider, { provider, until: Date.now() + ms, message, end })
  }

  restOf(provider: string): Omit<Rest, 'end'> | undefined {
    return this.#rests.get(provider)
  }

  reopen(provider: string): void {
    this.#rests.get(provider)?.end()
  }

  reopenAll(): void {
    for (const { end } of this.#rests.values()) end()
  }
}
