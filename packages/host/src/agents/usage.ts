import type { Context } from '@deepseek-ai/cordis'
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm'
import type { Route } from '../dsh.ts'
import { type Usage, usageOf } from '../log/log-event.ts'
import { contained } from '../plugin/warnings.ts'

export interface Bill {
  sessionId: string
  route: Route
  usage: Usage
  /** It gave the reply of a step. A failed attempt and a compaction do not. */
  isStep: boolean
}

async function* billed(
  stream: AsyncIterable<StreamChunk>,
  done: (usage: Usage, succeeded: boolean) => void,
): AsyncIterable<StreamChunk> {
  let usage: Usage | undefined
  let succeeded = false
  try {
    for await (const chunk of stream) {
      if (chunk.type === 'usage') usage = usageOf(chunk.usage)
      if (chunk.type === 'finish') succeeded = chunk.reason.kind !== 'error' && chunk.reason.kind !== 'aborted'
      yield chunk
    }
  } finally {
    if (usage) contained('count the tokens of a request', () => usage && done(usage, succeeded))
  }
}

/** Hears what each model request of the sessions that `wants` was billed, before its reply is logged. Logs miss some. */
export function onBill(ctx: Context, wants: (sessionId: string) => boolean, listener: (bill: Bill) => void): void {
  const watch = (
    { sessionId, provider, model, purpose }: GenerateOptions,
    next: () => AsyncIterable<StreamChunk>,
  ): AsyncIterable<StreamChunk> =>
    sessionId && wants(sessionId)
      ? billed(next(), (usage, succeeded) =>
          listener({ sessionId, route: { provider, model }, usage, isStep: succeeded && !purpose }),
        )
      : next()
  ctx.on('llm/stream', watch, { global: true })
}
