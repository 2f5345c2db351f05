// In plan mode the user expects no file to change. DSH only tells the model so, and a child would not hear it.
import { type Agent, liveAgent, openAgent, presetOf, setSandbox } from '@dsh-subagent-suite/host/agents'
import { flushLog, inheritReview, isGranted, isPlanning, rightsOf, type Sandbox } from '@dsh-subagent-suite/host/log'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import { narrowest, type Template } from '@dsh-subagent-suite/template-library'
import type { Deps } from './deps.ts'
import { unconfinedWhilePlanning } from './refusals.ts'

export const PLAN_NOTE = 'It is read-only because of plan mode. A message after that gives its rights back.'

/** What a child gets back after the plan. Undefined unless it works for a session that plans. */
function sandboxTakenFrom({ store }: Deps, { id, session }: Agent): Sandbox | undefined {
  const beforePlan = store.get(id)?.beforePlan
  return beforePlan && isGranted(session) ? beforePlan : undefined
}

/** The sandbox that a session has apart from plan mode. Undefined unless it plans, or works for one that does. */
export function sandboxBehindPlan(deps: Deps, agent: Agent): Sandbox | undefined {
  const { session } = agent
  return sandboxTakenFrom(deps, agent) ?? (isPlanning(session) ? rightsOf(deps.ctx, session).sandbox : undefined)
}

/**
 * The template as a parent may use it now, and what the new child gets back later. A member's work was handed out with
 * its group's, so for a member it counts whether the parent planned then.
 */
export function underPlanMode<T extends Template>(
  deps: Deps,
  parent: Agent,
  template: T,
  group?: ChildRecord,
): { template: T; beforePlan?: Sandbox } {
  if (template.permission === 'read-only') return { template }
  const sandbox = group ? (group.beforePlan ?? sandboxTakenFrom(deps, parent)) : sandboxBehindPlan(deps, parent)
  if (!sandbox) return { template }
  const { preset, permission = sandbox } = template
  if (preset && deps.config().unconfinedPresets.includes(preset)) throw unconfinedWhilePlanning(preset)
  return { template: { ...template, permission: 'read-only' }, beforePlan: narrowest(sandbox, permission) }
}

/** Before a follow-up, makes the child read-only or gives its sandbox back. Says whether plan mode now confines it. */
export async function followPlanMode(deps: Deps, record: ChildRecord, parentId: string): Promise<boolean> {
  const { ctx, config, transitions } = deps
  const { id, beforePlan, profile } = record
  const parent = liveAgent(ctx, parentId)
  const plans = parent && sandboxBehindPlan(deps, parent) !== undefined
  if (!parent || (!plans && !beforePlan)) return false
  const child = await openAgent(ctx, id)
  const { sandbox } = rightsOf(ctx, child.session)
  if (plans) {
    const preset = presetOf(ctx, child) ?? ''
    if (config().unconfinedPresets.includes(preset) && !profile?.needsFullAccess) throw unconfinedWhilePlanning(preset)
    if (sandbox === 'read-only') return beforePlan !== undefined
    await transitions.setBeforePlan(id, sandbox)
    setSandbox(ctx, child, 'read-only')
  } else {
    // What the user has chosen for it meanwhile stands.
    if (beforePlan && isGranted(child.session)) {
      const rights = rightsOf(ctx, parent.session)
      const restored = narrowest(beforePlan, rights.sandbox)
      setSandbox(ctx, child, restored)
      inheritReview(parent.session, child.session, { ...rights, sandbox: restored })
    }
    await transitions.setBeforePlan(id, undefined)
  }
  await flushLog(ctx, child.session)
  return Boolean(plans)
}
