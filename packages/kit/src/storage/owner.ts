// One web app keeps the suite's tables in a home. DSH rewrites a whole file at each put, so a second would erase rows.
import type { Context } from '@deepseek-ai/cordis'
import { messageOf, mountsStorage, rootOf, sharedSlot } from '@dsh-subagent-suite/host/plugin'
import { dshHomePath } from '@dsh-subagent-suite/host/storage'
import { reportProblem } from '../plugin/problems.ts'
import { takeLock } from './lock.ts'

const OWNS = sharedSlot<boolean>('owns-home')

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

export const ownsHome = (ctx: Context): boolean => OWNS.ensure(rootOf(ctx).fiber, () => tryToOwn(ctx))

/** Whether this is the one DSH that stores the home's records. Any other forgets its children when it exits. */
export const keepsRecords = (ctx: Context): boolean => mountsStorage(ctx) && ownsHome(ctx)
