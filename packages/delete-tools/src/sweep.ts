// The part of a delete that cannot be undone.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-subagent-suite/delivery-channel'
import {
  findSessionFolders,
  forgetSessions,
  isOpen,
  lockForRemoval,
  removeSessionFolder,
} from '@dsh-subagent-suite/host/erase'
import { emitSafely, messageOf } from '@dsh-subagent-suite/kit/plugin'
import { removeCards } from '@dsh-subagent-suite/kit/unstable'
import type { Deleted, EraseOptions } from './api.ts'
import type { Erasure, Erasures } from './erasures.ts'
import { RemovalError } from './errors.ts'
import { spellingsOf } from './ids.ts'
import type { Step } from './plan.ts'

type Swept = Pick<Deleted, 'dirRemoved' | 'projRemoved' | 'workspaceRemoved'>

const failureAt =
  ({ id }: Step) =>
  (cause: unknown): never => {
    const problem = `${id} was kept, because its folder cannot be removed (${messageOf(cause)}).`
    throw new RemovalError('files-not-removed', `${problem} Put that right, then repeat the delete.`)
  }

/** Runs `job` with the plan's sessions locked. It does not start if any folder would resist. */
export async function whileLocked<T>(ctx: Context, plan: readonly Step[], job: () => Promise<T>): Promise<T> {
  const locks = plan.map(step => lockForRemoval(ctx, step.id, step.folders).catch(failureAt(step)))
  try {
    await Promise.all(locks)
    return await job()
  } finally {
    await Promise.allSettled(locks.map(async lock => (await lock)?.close()))
  }
}

async function withdrawMail(ctx: Context, recipients: ReadonlySet<string>): Promise<void> {
  const channel = ctx.get('subagentDelivery')
  for (const { id, to } of channel?.inspect() ?? []) if (recipients.has(to)) await channel?.withdraw(id)
}

/** Says whether a session has no folder now, and is not open. */
async function findGone(ctx: Context): Promise<(id: string) => boolean> {
  const left = await findSessionFolders(ctx)
  return id => !left?.has(id) && !isOpen(ctx, id)
}

/** Removes what is stored about these sessions outside their folders. */
async function forget(ctx: Context, ids: ReadonlySet<string>): ReturnType<typeof forgetSessions> {
  for (const id of ids) await removeCards(id)
  const forgotten = await forgetSessions(ctx, [...ids])
  await withdrawMail(ctx, ids)
  return forgotten
}

function announce(ctx: Context, erased: readonly Erasure[]): void {
  const ids = new Set(erased.map(({ id }) => id))
  const parentIds = new Set(erased.flatMap(({ parentId }) => (!parentId || ids.has(parentId) ? [] : [parentId])))
  if (ids.size > 0) emitSafely(ctx, 'subagent-removal/erased', { sessionIds: [...ids], parentIds: [...parentIds] })
}

/** Carries out a plan whose sessions are closed. It ends at the first folder that resists. One may run at a time. */
export async function sweep(
  ctx: Context,
  erasures: Erasures,
  plan: readonly Step[],
  whenGone?: EraseOptions['whenGone'],
): Promise<(step: Step) => Swept> {
  const gone: Step[] = []
  async function removeFolders(): Promise<void> {
    try {
      for (const step of plan) {
        for (const folder of step.folders) await removeSessionFolder(folder).catch(failureAt(step))
        gone.push(step)
      }
    } finally {
      await whenGone?.(gone.map(({ id }) => id))
    }
  }

  const cutShort = erasures.unfinished
  await erasures.begin(plan)
  const [folders] = await Promise.allSettled([removeFolders()])
  const isGone = await findGone(ctx)
  const ids = erasures.unfinished.flatMap(({ id }) => (isGone(id) ? spellingsOf(id).filter(isGone) : []))
  // Other plugins remove their own files at the event, so it also names what a crash kept an earlier delete from naming.
  const erased = [...cutShort.filter(({ id }) => isGone(id)), ...gone.filter(step => step.present)]
  const { cached, listed } = await forget(ctx, new Set(ids)).finally(() => announce(ctx, erased))
  await erasures.finish()
  if (folders.status === 'rejected') throw folders.reason
  return step => ({
    dirRemoved: step.present,
    projRemoved: step.spellings.some(id => cached.has(id)),
    workspaceRemoved: step.spellings.some(id => listed.has(id)),
  })
}
