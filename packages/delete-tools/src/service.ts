import type { Context } from '@deepseek-ai/cordis'
import { findSessionFolders, isOpen, keepClosed } from '@dsh-subagent-suite/host/erase'
import { KeyedQueue } from '@dsh-subagent-suite/kit/plugin'
import type { Deleted, EraseOptions, Removal, SubagentRemoval, Target } from './api.ts'
import type { Erasures } from './erasures.ts'
import { RemovalError } from './errors.ts'
import { parseSubagentId } from './ids.ts'
import { listTree, matching } from './listing.ts'
import { ownedId, planFor, type Step, type Survey } from './plan.ts'
import { type Stop, stopAll, WAS_CLOSED } from './stop.ts'
import { takeSurvey, withRecords } from './survey.ts'
import { sweep, whileLocked } from './sweep.ts'
import { dismissTeammate } from './teams.ts'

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

export function createRemoval(ctx: Context, erasures: Erasures, queue: KeyedQueue): Remover {
  /** Surveys and sweeps take turns. Stops do not, so a stubborn child holds up nobody else. */
  const inTurn = <T>(job: () => Promise<T>): Promise<T> => queue.run('store', job)
  const surveyBelow = (ids: readonly string[]): Promise<Survey> => inTurn(() => takeSurvey(ctx, erasures, ids))

  async function authorize(request: Target): Promise<Job> {
    const target = { ...request, subagentId: parseSubagentId(request.subagentId) }
    const quick = await surveyBelow([target.callerId])
    const survey = ownedId(quick, target) ? quick : await inTurn(() => withRecords(ctx, quick, target.callerId))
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
      // A release lets a message reopen what it has closed.
      const toStop = idsOf(plan).filter(id => held !== undefined || !stops.has(id))
      const round = await stopAll(ctx, toStop)
      if (round.size === 0) return [plan, stops]
      for (const [id, stop] of round) stops.set(id, stop)
      survey = { ...(await surveyBelow([])), records: survey.records }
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
      return summarize(await inTurn(() => remove(job, plan, stops)))
    } finally {
      letOpen()
    }
  }

  async function remove(job: Job, planned: readonly Step[], stops: Map<string, Stop>): Promise<Deleted[]> {
    // A delete that was ahead in the queue may have taken some of the folders.
    const left = new Set([...((await findSessionFolders(ctx))?.values() ?? [])].flat())
    const plan = planned.map(step => {
      const folders = step.folders.filter(folder => left.has(folder))
      return { ...step, folders, present: folders.length > 0 }
    })
    const dismissed = new Set<string>()
    const sweptOf = await whileLocked(ctx, plan, async () => {
      for (const { id } of plan) if (job.callerId && (await dismissTeammate(ctx, job.callerId, id))) dismissed.add(id)
      return sweep(ctx, erasures, plan, job.whenGone)
    })
    return plan.map(step => ({
      sessionId: step.id,
      deleted: step.present,
      alreadyAbsent: !step.present,
      dismissed: dismissed.has(step.id),
      ...(stops.get(step.id) ?? WAS_CLOSED),
      ...sweptOf(step),
      refreshPulse: step.present && ctx.get('webServer') !== undefined,
    }))
  }

  return {
    async list(callerId, filter = {}) {
      const survey = await inTurn(async () => withRecords(ctx, await takeSurvey(ctx, erasures, [callerId]), callerId))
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
    erase: async (ids, options) => erase({ ...options, survey: await surveyBelow(ids), ids }),
  }
}
