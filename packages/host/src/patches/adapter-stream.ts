import type { Context } from '@deepseek-ai/cordis'
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm'
import { methodOf, type Reach, type Wrap } from './patch.ts'

/** Sends one request to the provider's adapter. */
type AdapterStream = (options: GenerateOptions, ...rest: unknown[]) => AsyncIterable<StreamChunk>

export const adapterStream: Reach<Context, Wrap<AdapterStream>> = {
  find: ctx => methodOf(ctx.get('llm'), 'adapterStream'),
}
