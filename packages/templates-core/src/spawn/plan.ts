// Works out everything about a new child before anything is created.
import { grantOf, PLAN_NOTE, underPlanMode, underRulesOf, vetFolder } from '@dsh-subagent-suite/confinement'
import { type Agent, directoryOf } from '@dsh-subagent-suite/host/agents'
import type { Seed } from '@dsh-subagent-suite/host/log'
import { dshHomePath } from '@dsh-subagent-suite/kit/storage'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import { chooseRoute, type Grant, Library, profileFor, showNotes } from '@dsh-subagent-suite/template-library'
import type { GroupRunner, Plan, Route, SourcedTemplate, SpawnRequest } from '../api.ts'
import type { Deps } from '../children/deps.ts'
import { attachmentFor } from '../children/images.ts'
import { badOption, refusedByPlugin, stoppedMeanwhile } from '../refusals.ts'
import { bookmarkOf, historyOf, seedBehind } from './history.ts'
import { checkPrompt } from './request.ts'

export interface Spawn {
  id: string
  parent: Agent
  request: SpawnRequest
  createdAt: number
  signal?: AbortSignal
  onFailure: Plan['onFailure']
}

/** All that `launch` needs. */
export interface FinalPlan {
  parent: Agent
  record: ChildRecord
  route: Route
  grant: Grant
  persona: string | undefined
  leadIn: string
  prompt: string
  images: object[] | undefined
  seed: Seed | undefined
  notes: string[]
}

export async function planChild(deps: Deps, library: Library, spawn: Spawn): Promise<FinalPlan> {
  const { id, parent, request } = spawn
  const problem = deps.options.problemOf(request.options, 'call')
  if (problem) throw badOption(problem)
  const written = underRulesOf(deps, parent, await library.require(request.templateId, directoryOf(parent)), request)
  const remarks = [...(written.spawnNotes ?? [])]
  const joined = deps.lineage.group(request.groupId)
  const { template: named, beforePlan } = underPlanMode(deps, parent, written, joined)
  const { route, template } = await chooseRoute(library, {
    id,
    parent,
    template: named,
    model: request.model,
    signal: spawn.signal,
    onNote: remark => void remarks.unshift(remark),
  }).catch((error: unknown) => Promise.reject(spawn.signal?.aborted ? stoppedMeanwhile() : error))
  // The rights are checked before the hook too, so that no plugin does work for a spawn that will be refused.
  grantOf(deps, template, parent)
  const groupOption = deps.options.groupOptionIn(request.options)
  const plan = await prepare(deps, template, route, spawn, groupOption?.group)
  const { images, note } = joined ? {} : await attachmentFor(deps, parent, route)
  const cwd = plan.cwd === directoryOf(parent) ? plan.cwd : await vetFolder(deps, plan, template, parent)
  const grant = grantOf(deps, template, parent)
  const record: ChildRecord = {
    id,
    parentSessionId: request.groupId ?? parent.id,
    name: request.name,
    templateId: template.id,
    createdAt: spawn.createdAt,
    cwd,
    profile: profileFor(template, route, grant),
    reportedTurns: 0,
    ...(beforePlan && { beforePlan }),
    ...(plan.waitsFor && { waiting: { for: plan.waitsFor, round: 1 } }),
    ...(groupOption && {
      group: { option: groupOption.name, run: 1, images: images?.blocks, history: bookmarkOf(parent) },
    }),
    ...(plan.seed && { copiedUntil: plan.seed.events.at(-1)?.time }),
    ...(images && { imagesOf: images.messageId }),
    ...(Object.keys(plan.data).length > 0 && { data: plan.data }),
    ...(plan.requiredFacts.length > 0 && { requiredFacts: plan.requiredFacts }),
    ...((cwd !== directoryOf(parent) || groupOption || joined || deps.store.get(parent.id)?.unlisted) && {
      unlisted: true,
    }),
  }
  const { leadIn = '', prompt, seed } = plan
  const notes = [...(remarks.length > 0 ? [showNotes(remarks)] : []), ...plan.notes, ...(beforePlan ? [PLAN_NOTE] : [])]
  const common = { parent, record, route, grant, persona: template.persona, leadIn, prompt, seed }
  // A copied history holds the images already.
  if (seed) return { ...common, images: undefined, notes }
  return { ...common, images: joined?.group.images ?? images?.blocks, notes: note ? [...notes, note] : notes }
}

/** Listeners get copies of the request and the template, so that nothing they change there reaches the child's rights. */
async function prepare(
  { hooks, lineage }: Deps,
  template: SourcedTemplate,
  route: Route,
  spawn: Spawn,
  runner: GroupRunner | undefined,
): Promise<Plan & { seed?: Seed }> {
  const { id, parent, request, signal, onFailure } = spawn
  const fixed = {
    id,
    ...structuredClone({
      template,
      route,
      request: { ...request, options: { ...template.options, ...request.options } },
    }),
    ownFolder: dshHomePath('subagent-folders', id),
    requiredFacts: [],
    signal,
    parentHistory: () => historyOf(parent, lineage.group(request.groupId)?.group.history),
  }
  const plan: Plan = { ...fixed, cwd: directoryOf(parent), prompt: request.prompt, data: {}, notes: [], onFailure }
  try {
    await hooks.run(runner ? 'prepare-group' : 'prepare', plan)
    await runner?.create(id, { ...structuredClone(request), ownFolder: fixed.ownFolder, onFailure })
    // What cannot be stored as JSON would fail every later write of the store.
    const data = JSON.parse(JSON.stringify(plan.data)) as Plan['data']
    checkPrompt(plan.prompt)
    if (plan.leadIn) checkPrompt(plan.leadIn + plan.prompt)
    return { ...plan, ...fixed, data, seed: plan.history && seedBehind(plan.history, parent.id) }
  } catch (error) {
    throw refusedByPlugin(error)
  }
}
