// Keeps a child's rights within its template's and its parent's.
import { type Agent, eachAgent, liveAgent, lowerRights } from '@dsh-subagent-suite/host/agents'
import { flushLog, isGranted, onRightsChange, type Rights, rightsOf } from '@dsh-subagent-suite/host/log'
import { filterTools, leaveCodeMode } from '@dsh-subagent-suite/host/tools'
import { inBackground } from '@dsh-subagent-suite/kit/plugin'
import type { Profile } from '@dsh-subagent-suite/mapping-store'
import type { ChildRegistry } from '../children/registry.ts'
import type { Deps } from '../deps.ts'
import { cannotEscalate, narrowest, under } from '../templates/rights.ts'
import { allows, isAlwaysAllowed } from '../templates/tool-filter.ts'
import { guardWhileReadOnly, isReadOnly } from './read-only.ts'
import { enforceToolRules } from './tool-rules.ts'

export function restrictTools(deps: Deps, agent: Agent, profile: Partial<Profile>): void {
  const { ctx, config } = deps
  const { toolFilter, toolRules, permission, needsFullAccess } = profile
  if (toolFilter || toolRules?.length || permission || isReadOnly(agent)) leaveCodeMode(ctx, agent)
  if (toolFilter) filterTools(agent, name => allows(toolFilter, name, config().toolName))
  if (toolRules?.length) enforceToolRules(agent, profile, () => config().toolName)
  if (needsFullAccess) refuseToolsOnceConfined(agent)
  guardWhileReadOnly(deps, agent)
}

/** No sandbox can confine its preset, so the only way to tighten it is to stop its tools. */
function refuseToolsOnceConfined(agent: Agent): void {
  agent.ctx.tools.guard(({ name }) =>
    isAlwaysAllowed(name) || rightsOf(agent.ctx, agent.session).sandbox === 'danger-full-access'
      ? undefined
      : 'Your preset acts outside the sandbox, and you no longer have full access. Report what you have.',
  )
}

/** Applies the tightening that was stored for a child while it was closed. */
export function applyCeiling(deps: Deps, agent: Agent, ceiling: Rights): void {
  lowerTo(deps, agent, ceiling)
  const saved = flushLog(deps.ctx, agent.session).then(() => deps.store.update(agent.id, { ceiling: undefined }))
  inBackground(`tighten the rights of session ${agent.id}`, saved)
}

const lowerTo = ({ ctx }: Deps, agent: Agent, ceiling: Rights): void =>
  lowerRights(ctx, agent, rights => under(ceiling, rights))

/** Tightening a session tightens its descendants. A closed one finds the ceiling in its record when it opens. */
export function passTighteningDown(deps: Deps): void {
  const { ctx, store } = deps
  onRightsChange(ctx, (session, before) => {
    const ceiling = rightsOf(ctx, session)
    const narrowed = before === undefined || narrowest(before, ceiling.sandbox) !== before
    if (!narrowed && !cannotEscalate(ceiling)) return
    for (const record of store.descendantsOf(session.id)) {
      const agent = liveAgent(ctx, record.id)
      if (agent) lowerTo(deps, agent, ceiling)
      else {
        const change = { ceiling: under(ceiling, record.ceiling ?? ceiling) }
        inBackground(`tighten the rights of session ${record.id}`, store.update(record.id, change))
      }
    }
  })
}

/** Makes up for a tightening that was missed, as while the plugin was unloaded, once parent and child are both open. */
export function catchUpOnRights(deps: Deps, registry: ChildRegistry): void {
  const { ctx, store } = deps

  /** What plan mode has taken from a parent does not count: that comes back, and a tightening does not. */
  function ceilingFrom(parent: Agent): Rights {
    const rights = rightsOf(ctx, parent.session)
    const record = store.get(parent.id)
    const above = record && liveAgent(ctx, registry.ownerOf(record))
    if (!record?.beforePlan || !above || !isGranted(parent.session)) return rights
    return { ...rights, sandbox: narrowest(record.beforePlan, ceilingFrom(above).sandbox) }
  }

  eachAgent(ctx, ({ id }) => {
    for (const record of [store.get(id) ?? [], store.descendantsOf(id)].flat()) {
      const child = liveAgent(ctx, record.id)
      const parent = liveAgent(ctx, registry.ownerOf(record))
      if (child && parent && isGranted(child.session)) lowerTo(deps, child, ceilingFrom(parent))
    }
  })
}
