import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '../dsh.ts'
import { methodOf, type Reach, type Wrap } from './patch.ts'

/** Gives the variables that are laid over the environment of one call of a shell tool. */
type Collect = (call: { agent?: Agent }) => Readonly<Record<string, string>>

export const shellVariables: Reach<Context, Wrap<Collect>> = {
  find: ctx => methodOf(ctx.get('shellEnv' as string), 'collect'),
}
