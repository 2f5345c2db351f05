// One web app keeps the suite's tables in a home. DSH rewrites a whole file at each put, so a second would erase rows.
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import { rootOf } from '../plugin/context.ts'
import { reportProblem } from '../plugin/problems.ts'
import { messageOf } from '../plugin/warnings.ts'
import { takeLock } from './lock.ts'

/** Each package has its own copy of this module, so they meet on the root fiber. */
const OWNS: unique symbol = Symbol.for('dsh-subagent-suite.owns-home.2')

function tryToOwn(ctx: Context): boolean {
  const path = dshHomePath('storages', 'subagent_owner')
  try {
    takeLock(path)
    return true
  } catch (error) {
    const remedy = 'Close the other DSH and restart this one, or give it a DSH_HOME of its own.'
    const message = `This DSH stores and starts no subagents: ${messageOf(error)}. ${remedy} If there is no other, delete this file.`
    reportProblem(ctx, { location: `${path}.db`, message, blocking: true })
    return false
  }
}

export function ownsHome(ctx: Context): boolean {
  const root: Fiber & { [OWNS]?: boolean } = rootOf(ctx).fiber
  return (root[OWNS] ??= tryToOwn(ctx))
}
