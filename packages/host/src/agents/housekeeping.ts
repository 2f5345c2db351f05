// DSH has one thread. This moves two of its jobs from before a turn's request or result to while the model thinks.
import { performance } from 'node:perf_hooks'
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '../dsh.ts'
import { contained } from '../plugin/warnings.ts'
import { withholdEvent } from '../plugin/withhold.ts'

/** Long enough for a request to leave, and shorter than a model takes to answer. */
const WAIT_MS = 200
/** A thread that worked for more than this share of the wait may have more requests to send. */
const BUSY = 0.5
/** The name of the plugin that caches what DSH works out from a log. */
const CACHE = 'SessionProjectionCache'

/** At most one job for each session. They run when the thread is idle, however long that takes, or at an unload. */
class IdleJobs {
  readonly #jobs = new Map<Session, () => void>()
  #timer: NodeJS.Timeout | undefined

  constructor(ctx: Context) {
    ctx.on('session/disposed', session => this.drop(session))
    ctx.effect(() => () => this.#runAll())
  }

  add(session: Session, job: () => void): void {
    this.#jobs.set(session, job)
    this.#runWhenIdle()
  }

  drop(session: Session): void {
    this.#jobs.delete(session)
  }

  runNow(session: Session): void {
    const job = this.#jobs.get(session)
    this.drop(session)
    if (job) contained(`catch up on a turn of session ${session.id}`, job)
  }

  #runAll(): void {
    clearTimeout(this.#timer)
    for (const session of this.#jobs.keys()) this.runNow(session)
  }

  #runWhenIdle(): void {
    const since = performance.eventLoopUtilization()
    const isBusy = (): boolean => this.#jobs.size > 0 && performance.eventLoopUtilization(since).utilization > BUSY
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => (isBusy() ? this.#runWhenIdle() : this.#runAll()), WAIT_MS).unref()
  }
}

type Applies = (sessionId: string) => boolean

/**
 * At a turn's start DSH 0.2 runs git, to show later which files the turn changed. Starting a process blocks the thread
 * for 10 ms or more, and nothing needs that snapshot before the first tool runs.
 */
function postponeSnapshots(ctx: Context, applies: Applies): void {
  const snapshots = new IdleJobs(ctx)
  withholdEvent(ctx, 'session/event', ['workspace-changes'], ([session, { type }], takeSnapshot) => {
    if (type === 'turn/end') snapshots.drop(session)
    if (type !== 'turn/start' || !applies(session.id)) return false
    snapshots.add(session, takeSnapshot)
    return true
  })
  // DSH's own listener then holds the tool until the snapshot is complete.
  ctx.on('tools/pre-execute', ({ agent }, next) => (agent && snapshots.runNow(agent.session), next()), {
    prepend: true,
  })
}

/**
 * At a turn's end DSH caches what it has worked out from the log, and DSH 0.1 rewrites one file for all sessions to do
 * so. It also writes the cache on a timer and at a close, and makes up for a stale one from the log.
 */
function postponeCacheWrites(ctx: Context, applies: Applies): void {
  const writes = new IdleJobs(ctx)
  withholdEvent(ctx, 'session/event', [CACHE], ([session, { type }], writeCache) => {
    if (type !== 'turn/end' || !applies(session.id)) return false
    writes.add(session, writeCache)
    return true
  })
}

/**
 * DSH 0.2 also caches a session as it opens, when a new child has no title and no turn. If DSH then ended, its list
 * would hide the child as blank. So that write waits for the first step.
 */
function postponeFirstCacheWrites(ctx: Context, applies: Applies): void {
  const writes = new WeakMap<Session, () => void>()
  withholdEvent(ctx, 'session/created', [CACHE], ([session], writeCache) => {
    if (applies(session.id)) writes.set(session, writeCache)
    return writes.has(session)
  })
  ctx.on('session/event', (session, { type }) => {
    const writeCache = type === 'step/start' && writes.get(session)
    if (!writeCache) return
    writes.delete(session)
    writeCache()
  })
}

/** Snapshots are postponed for children and their parents, and cache writes for children. */
export function postponeHousekeeping(
  ctx: Context,
  { isChild, isParent }: Record<'isChild' | 'isParent', Applies>,
): void {
  ctx.inject(['workspaceChanges'], scope => postponeSnapshots(scope, id => isChild(id) || isParent(id)))
  // A cache write also flushes the log. For a child, its spawn and the sending of its result do that too.
  ctx.inject(['sessionProjectionCache'], scope => {
    postponeFirstCacheWrites(scope, isChild)
    postponeCacheWrites(scope, isChild)
  })
}
