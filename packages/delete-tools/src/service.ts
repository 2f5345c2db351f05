import type { Context } from '@deepseek-ai/cordis'
import {
  describeSubagents,
  dismissTeammate,
  findSessionFolders,
  isOpen,
  keepClosed,
  type Lanes,
  readLineage,
  reportersTo,
} from '@dsh-subagent-suite/host'
import type { Deleted, EraseOptions, Removal, SubagentRemoval, Target } from './api.ts'
import { RemovalError } from './errors.ts'
import { parseSubagentId } from './ids.ts'
import type { Journal } from './journal.ts'
import { listTree, matching } from './listing.ts'
import { ownedId, planFor, type Step, type Survey } from './plan.ts'
import { type Stop, stopAll, WAS_CLOSED } from './stop.ts'
import { checkFolders, sweep } from './sweep.ts'

export type Remover = Omit<SubagentRemoval, 'takeOverTools'>

interface Job extends EraseOptions {
  survey: Survey
  ids: readonly string[]
  callerId?: string
}

const idsOf = (plan: readonly Step[]): string[] => plan.map(({ id }) => id)

const summarize = (results: Deleted[]): Removal => ({
  deleted: results.filter(row => row.deleted).map(row => row.sessionId),
  already_absent: results.filter(row => row.alreadyAbsent).map(row => row.sessionId),
  results,
})

export function createRemoval(ctx: Context, journal: Journal, sweeps: Lanes): Remover {
  async function takeSurvey(): Promise<Survey> {
    const lineage = await readLineage(ctx)
    return { lineage, folders: await findSessionFolders(ctx), records: journal.records }
  }

  /** Adds labels, and children whose logs are gone or damaged. It costs a second pass over every header. */
  async function withRecords(survey: Survey, callerId: string): Promise<Survey> {
    const [described, reporters] = await Promise.all([describeSubagents(ctx, callerId), reportersTo(ctx, callerId)])
    return { ...survey, records: [...described, ...reporters, ...survey.records] }
  }

  async function authorize(request: Target): Promise<Job> {
    const target = { ...request, subagentId: parseSubagentId(request.subagentId) }
    const quick = await takeSurvey()
    const survey = ownedId(quick, target) ? quick : await withRecords(quick, target.callerId)
    const id = ownedId(survey, target)
    if (id) return { survey, ids: [id], recursive: target.recursive, callerId: target.callerId }
    const problem = `${target.subagentId} is not a descendant of session ${target.callerId}, so nothing was done.`
    throw new RemovalError('not-your-subagent', `${problem} Take an id from list_subagents.`)
  }

  /** Plans again after every round of stops, because a running subagent may just have started another. */
  async function bringToRest(
    { survey, ids, recursive }: Job,
    held?: Set<string>,
  ): Promise<[Step[], Map<string, Stop>]> {
    const stops = new Map<string, Stop>()
    for (;;) {
      const plan = planFor(survey, ids, recursive)
      for (const { id } of plan) held?.add(id)
      const round = await stopAll(
        ctx,
        idsOf(plan).filter(id => held !== undefined || !stops.has(id)),
      )
      if (round.size === 0) return [plan, stops]
      for (const [id, stop] of round) stops.set(id, stop)
      survey = { ...(await takeSurvey()), records: survey.records }
    }
  }

  async function erase(job: Job): Promise<Removal> {
    if (!job.survey.folders) {
      const problem = 'This DSH does not keep sessions in folders on disk, so none can be erased.'
      throw new RemovalError('unsupported-store', `${problem} Nothing was done.`)
    }
    const held = new Set<string>()
    const letOpen = keepClosed(ctx, held)
    try {
      const [plan, stops] = await bringToRest(job, held)
      return summarize(await sweeps.run('journal', () => remove(job, plan, stops)))
    } finally {
      letOpen()
    }
  }

  async function remove(job: Job, planned: readonly Step[], stops: Map<string, Stop>): Promise<Deleted[]> {
    // A delete that was ahead in the queue may have taken some of the folders.
    const left = new Set([...((await findSessionFolders(ctx))?.values() ?? [])].flat())
    const plan = planned.map(step => ({ ...step, folders: step.folders.filter(folder => left.has(folder)) }))
    await checkFolders(ctx, plan)
    const dismissed = new Set<string>()
    for (const { id } of plan) if (job.callerId && (await dismissTeammate(ctx, job.callerId, id))) dismissed.add(id)
    const sweptOf = await sweep(ctx, journal, plan, job.whenGone)
    return plan.map(step => {
      const deleted = step.folders.length > 0 || stops.has(step.id)
      return {
        sessionId: step.id,
        deleted,
        alreadyAbsent: !deleted,
        dismissed: dismissed.has(step.id),
        ...(stops.get(step.id) ?? WAS_CLOSED),
        ...sweptOf(step),
        refreshPulse: deleted && ctx.get('webServer') !== undefined,
      }
    })
  }

  return {
    async list(callerId, filter = {}) {
      const survey = await withRecords(await takeSurvey(), callerId)
      return listTree(survey, callerId, id => isOpen(ctx, id)).filter(matching(filter))
    },
    async release(target) {
      const [plan, stops] = await bringToRest(await authorize(target))
      const released = idsOf(plan.filter(step => step.present))
      const results = released.map(sessionId => {
        const { stopped, drained } = stops.get(sessionId) ?? WAS_CLOSED
        return { sessionId, released: true as const, stopped, drained }
      })
      return { released, results }
    },
    delete: async target => erase(await authorize(target)),
    erase: async (ids, options) => erase({ ...options, survey: await takeSurvey(), ids }),
  }
}
