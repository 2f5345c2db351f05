// Keeps a child's rights within its parent's, when those are tightened after the spawn.
import { type Agent, eachAgent, liveAgent, lowerRights } from '@dsh-subagent-suite/host/agents'
import { flushLog, isGranted, onRightsChange, type Rights, rightsOf } from '@dsh-subagent-suite/host/log'
import { inBackground } from '@dsh-subagent-suite/kit/plugin'
import { cannotEscalate, narrowest, under } from '@dsh-subagent-suite/template-library'
import type { Deps } from './deps.ts'

/** Applies the tightening that was stored for a child while it was closed. */
export function applyCeiling(deps: Deps, agent: Agent, ceiling: Rights): void {
  lowerTo(deps, agent, ceiling)
  const saved = flushLog(deps.ctx, agent.session).then(() => deps.transitions.setCeiling(agent.id, undefined))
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
        const saved = deps.transitions.setCeiling(record.id, under(ceiling, record.ceiling ?? ceiling))
        inBackground(`tighten the rights of session ${record.id}`, saved)
      }
    }
  })
}

/** Makes up for a tightening that was missed, as while the plugin was unloaded, once parent and child are both open. */
export function catchUpOnRights(deps: Deps): void {
  const { ctx, store, lineage } = deps

  /** What plan mode has taken from a parent does not count: that comes back, and a tightening does not. */
  function ceilingFrom(parent: Agent): Rights {
    const rights = rightsOf(ctx, parent.session)
    const record = store.get(parent.id)
    const above = record && liveAgent(ctx, lineage.ownerOf(record))
    if (!record?.beforePlan || !above || !isGranted(parent.session)) return rights
    return { ...rights, sandbox: narrowest(record.beforePlan, ceilingFrom(above).sandbox) }
  }

  eachAgent(ctx, ({ id }) => {
    for (const record of [store.get(id) ?? [], store.descendantsOf(id)].flat()) {
      const child = liveAgent(ctx, record.id)
      const parent = liveAgent(ctx, lineage.ownerOf(record))
      if (child && parent && isGranted(child.session)) lowerTo(deps, child, ceilingFrom(parent))
    }
  })
}
