// What a child took from its template is applied again each time it opens. It is set up for the agent's whole
// life, and not through the `open` hook, so that it holds while the core is unloaded.
import {
  type Agent,
  archivedIds,
  eachAgent,
  enforceDeadlines,
  liveAgent,
  presetOf,
  requireSupport,
  restoreOptions,
  setSandbox,
  startOnRoute,
} from '@dsh-subagent-suite/host/agents'
import { isChildId, isGranted, lastOfferedTools } from '@dsh-subagent-suite/host/log'
import { sharedSlot } from '@dsh-subagent-suite/host/plugin'
import { addContext, setPersona } from '@dsh-subagent-suite/host/tools'
import { type Disposer, messageOf, reportProblem, together } from '@dsh-subagent-suite/kit/plugin'
import type { Profile } from '@dsh-subagent-suite/mapping-store'
import type { Deps } from './deps.ts'
import { limitTurns, restrictTools } from './limits.ts'
import { equipReadOnlyChildren } from './read-only.ts'
import { applyCeiling, catchUpOnRights, passTighteningDown } from './tightening.ts'

type Applied = Partial<Profile> & { persona?: string }

/** Marks an agent whose profile has been applied, so that a reloaded core does not apply it again. */
const APPLIED = sharedSlot<true>('kept')

/** Undefined for a session that is no child. */
export function profileOf(deps: Deps, id: string): Applied | undefined {
  const record = deps.store.get(id)
  if (!record) return isChildId(id) ? unknownProfile(deps, id) : undefined
  if (record.rebuilt) return unknownProfile(deps, id)
  // Records of `dsh-subagent-templates` hold no profile, so they follow their template as it is now.
  return record.profile ?? deps.config().templates.find(template => template.id === record.templateId) ?? {}
}

/** For a child whose profile is lost: it is read-only, and gets only the tools that its log shows it had. */
function unknownProfile({ ctx, config }: Deps, id: string): Applied {
  const agent = liveAgent(ctx, id)
  if (!agent) return { permission: 'read-only', toolFilter: { allow: [] } }
  const needsFullAccess = config().unconfinedPresets.includes(presetOf(ctx, agent) ?? '')
  return { permission: 'read-only', toolFilter: { allow: lastOfferedTools(agent) }, needsFullAccess }
}

/** Confines each child as it opens, and keeps its rights within its parent's from then on. */
export function confineChildren(deps: Deps): void {
  eachAgent(deps.ctx, agent => applyProfile(deps, agent))
  enforceDeadlines(deps.ctx, id => deps.store.get(id) && deps.config())
  equipReadOnlyChildren(deps)
  passTighteningDown(deps)
  catchUpOnRights(deps)
}

function applyProfile(deps: Deps, agent: Agent): Disposer | undefined {
  const profile = profileOf(deps, agent.id)
  if (!profile) return undefined
  const record = deps.store.get(agent.id)
  if (record?.ceiling) applyCeiling(deps, agent, record.ceiling)
  let loss = !record || record.rebuilt ? 'it has no record of its template' : undefined
  if (!APPLIED.get(agent)) {
    applyLimits(deps, agent, profile)
    try {
      const persona = deps.store.personaOf(agent.id) ?? profile.persona
      if (persona?.trim()) setPersona(agent, persona)
    } catch (error) {
      loss = `its persona cannot be read (${messageOf(error)})`
    }
    APPLIED.set(agent, true)
  }
  return loss === undefined ? undefined : confine(deps, agent, loss)
}

/** Makes a child read-only because its limits are not all known, and tells it and the user why. */
function confine({ ctx, store }: Deps, agent: Agent, loss: string): Disposer | undefined {
  if (!isGranted(agent.session)) return undefined
  setSandbox(ctx, agent, 'read-only')
  const location = `subagent ${JSON.stringify(store.get(agent.id)?.name ?? agent.id)}`
  const message = `It was made read-only, because ${loss}. The user can widen its rights in its own session.`
  const told = addContext(agent, `About you, ${location}: ${message}`)
  // A page may still open a child that has just been deleted. Nothing of that one was lost.
  if (!store.get(agent.id) && archivedIds(ctx).includes(agent.id)) return told
  return together(told, reportProblem(ctx, { location, message }))
}

function applyLimits(deps: Deps, agent: Agent, profile: Applied): void {
  try {
    requireSupport(agent)
    restrictTools(deps, agent, profile)
    limitTurns(deps, agent, profile)
  } catch (error) {
    agent.ctx.tools.guard(
      () => `Your template's limits could not be applied (${messageOf(error)}), so you have no tools.`,
    )
    throw error
  }
  if (!profile.route) return
  restoreOptions(agent, profile.route)
  startOnRoute(agent, profile.route)
}
