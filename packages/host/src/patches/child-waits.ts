import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '../dsh.ts'
import { methodOf, type Reach, type Wrap } from './patch.ts'

/** Resolves once none of the session's subagents works, and says whether one did. */
type WaitForChildren = (parent: Agent) => Promise<boolean>

export const childWaits: Reach<Context, Wrap<WaitForChildren>> = {
  // Before `startActivation`, DSH waited for no subagent.
  isNeeded: ctx => 'startActivation' in (ctx.get('subagents') ?? {}),
  find: ctx => methodOf(ctx.get('subagents'), 'waitForChildren'),
}
