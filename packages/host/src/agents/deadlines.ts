// Ends a model request that gives no tokens.
import type { Context } from '@deepseek-ai/cordis'
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm'
import { PATCHES } from '../patches/index.ts'
import { keepInstalled } from '../patches/patch.ts'

/** Not `TIMEOUT`, which DSH would try five more times on the same route. */
export const STALLED = 'STALLED'

export interface Deadlines {
  firstTokenSeconds: number
  silenceSeconds: number
}

type Stream = AsyncIterable<StreamChunk>

const hasTokens = (chunk: StreamChunk): boolean =>
  chunk.type === 'tool-call-delta' || ('text' in chunk && chunk.text !== '')

async function* withDeadlines(
  options: GenerateOptions,
  { firstTokenSeconds, silenceSeconds }: Deadlines,
  send: (options: GenerateOptions) => Stream,
): Stream {
  const late = new AbortController()
  const signal = options.signal ? AbortSignal.any([options.signal, late.signal]) : late.signal
  const expireIn = (seconds: number): NodeJS.Timeout => setTimeout(() => late.abort(), seconds * 1000)
  let timer = expireIn(firstTokenSeconds)
  let cause = `gave no token in ${firstTokenSeconds} s (firstTokenSeconds)`
  try {
    for await (const chunk of send(Object.freeze({ ...options, signal }))) {
      if (chunk.type === 'finish' && late.signal.aborted && !options.signal?.aborted) {
        const message = `${options.provider}/${options.model} ${cause}.`
        yield { type: 'finish', reason: { kind: 'error', failure: { code: STALLED, message } } }
        return
      }
      if (hasTokens(chunk)) {
        clearTimeout(timer)
        timer = expireIn(silenceSeconds)
        cause = `fell silent for ${silenceSeconds} s (silenceSeconds)`
      }
      yield chunk
    }
  } finally {
    clearTimeout(timer)
  }
}

/** Cancels a request that misses its session's deadlines, and fails it as `STALLED`. */
export function enforceDeadlines(ctx: Context, deadlinesOf: (sessionId: string) => Deadlines | undefined): void {
  keepInstalled(ctx, 'llm', PATCHES.adapterStream, wrap =>
    wrap((stock, options, ...rest) => {
      const send = (request: GenerateOptions): Stream => stock(request, ...rest)
      const deadlines = options.sessionId && deadlinesOf(options.sessionId)
      return deadlines ? withDeadlines(options, deadlines, send) : send(options)
    }),
  )
}
