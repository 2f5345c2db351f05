// An agent's background commands, which DSH calls jobs.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '../dsh.ts'
import { contained } from '../plugin/warnings.ts'

export interface Job {
  id: string
  /** The command, or what else the job does. */
  label: string
  status: 'running' | 'stopping' | 'completed' | 'killed' | 'failed'
  /** DSH's words for how it ended. */
  detail?: string
}

/** DSH 0.1 names the caller by its agent, and 0.2 by its id. */
type Caller = Agent | string

interface Jobs {
  /** `owner` is `ownerSession` in DSH 0.1. */
  list(caller: Caller): (Job & { owner?: string; ownerSession?: string })[]
  kill(id: string, caller: Caller, reason: string): unknown
  wait(id: string, timeoutMs: number, caller: Caller): Promise<unknown>
  /** DSH 0.2. */
  events?: {
    subscribe(filter: { owners: 'all' }, listener: (event: { type: string; job?: { owner?: string } }) => void): unknown
  }
  /** DSH 0.1. */
  onJobsChanged?(listener: (owner: Agent | undefined) => void): unknown
}

/** How long a command may take to die. */
const KILL_PATIENCE_MS = 10_000

const jobsIn = (ctx: Context, agent?: Agent): Jobs | undefined =>
  (agent?.ctx.get('jobs') ?? ctx.get('jobs')) as Jobs | undefined
const callerOf = (jobs: Jobs, agent: Agent): Caller => (jobs.events ? agent.id : agent)

export const isUnfinished = ({ status }: Job): boolean => status === 'running' || status === 'stopping'

/** Lists ended jobs too, because their output can still be read. */
export function jobsOf(ctx: Context, agent: Agent): Job[] {
  const jobs = jobsIn(ctx, agent)
  return jobs?.list(callerOf(jobs, agent)).filter(job => (job.owner ?? job.ownerSession) === agent.id) ?? []
}

/** Kills the agent's jobs. DSH 0.2 then tells the agent of each, which wakes it unless it is held. */
export function endJobs(ctx: Context, agent: Agent, reason: string): void {
  const jobs = jobsIn(ctx, agent)
  for (const { id } of jobsOf(ctx, agent).filter(isUnfinished)) {
    contained(`end job ${id}`, () => jobs?.kill(id, callerOf(jobs, agent), reason))
  }
}

/** Like `endJobs`, and resolves once they have ended. DSH sends no notice of a job that somebody waits for. */
export async function endJobsQuietly(ctx: Context, agent: Agent, reason: string): Promise<void> {
  const jobs = jobsIn(ctx, agent)
  const ends = jobsOf(ctx, agent).map(async ({ id }) => jobs?.wait(id, KILL_PATIENCE_MS, callerOf(jobs, agent)))
  endJobs(ctx, agent, reason)
  await Promise.allSettled(ends)
}

/** Calls back with a session's id when one of its jobs has begun or ended. */
export function onJobsChanged(ctx: Context, listener: (sessionId: string) => void): void {
  ctx.inject(['jobs'], scope => {
    const jobs = jobsIn(scope)
    jobs?.events?.subscribe({ owners: 'all' }, ({ type, job }) => {
      if (job?.owner && (type === 'registered' || type === 'settled')) listener(job.owner)
    })
    jobs?.onJobsChanged?.(owner => owner && listener(owner.id))
  })
}
