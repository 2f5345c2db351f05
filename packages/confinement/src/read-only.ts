// A read-only child changes nothing, and can still do its job: it runs tests, and is offered only tools that work.
import { type Agent, liveAgent, presetOf } from '@dsh-subagent-suite/host/agents'
import { rightsOf } from '@dsh-subagent-suite/host/log'
import { inheritedTools, isLent, keepNote, withholdTools } from '@dsh-subagent-suite/host/tools'
import { giveScratchFolders } from '@dsh-subagent-suite/kit/unstable'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import { isContained, namesTool } from '@dsh-subagent-suite/tool-rules'
import { type Deps, isReplyTool } from './deps.ts'

const ONLY_WRITE = ['write', 'edit', 'apply_patch']

/** Without this note a model tries `/tmp`, and DSH's denial then sends it to ask the user for wider rights. */
const SCRATCH_NOTE = 'Commands can write only in $TMPDIR. If a test must write in the project, run it in a copy there.'

export const isReadOnly = (agent: Agent): boolean => rightsOf(agent.ctx, agent.session).sandbox === 'read-only'

/** A template's grant does not hold in plan mode, nor below a child that lacks the tool itself. */
function isGranted({ store }: Deps, agent: Agent, name: string): boolean {
  const grants = ({ profile, beforePlan }: ChildRecord): boolean => !beforePlan && namesTool(profile ?? {}, name)
  const hasIt = (above: ChildRecord): boolean => {
    // The rights of a closed session are not at hand, so it counts as read-only.
    const open = liveAgent(agent.ctx, above.id)
    return Boolean(above.group) || grants(above) || (open !== undefined && !isReadOnly(open))
  }
  const record = store.get(agent.id)
  const ancestors = store.ancestorsOf(agent.id).flatMap(id => store.get(id) ?? [])
  return record !== undefined && grants(record) && ancestors.every(hasIt)
}

const escapesSandbox = (deps: Deps, agent: Agent, name: string): boolean =>
  !isContained(name) && !isLent(agent, name) && !isGranted(deps, agent, name)

/** Decides at each call, so it holds for a child that becomes read-only later, and for a tool that appears later. */
export function guardWhileReadOnly(deps: Deps, agent: Agent): void {
  agent.ctx.tools.guard(({ name }) => {
    if (!isReadOnly(agent) || isReplyTool(agent, name)) return undefined
    if (deps.config().unconfinedPresets.includes(presetOf(agent.ctx, agent) ?? '')) {
      return 'You are read-only, and your preset acts outside the sandbox. Report what you have.'
    }
    return escapesSandbox(deps, agent, name)
      ? `You are read-only, and ${name} could change things outside the sandbox. Do without it, or report that you need it.`
      : undefined
  })
}

export function equipReadOnlyChildren(deps: Deps): void {
  const { ctx, store } = deps
  giveScratchFolders(ctx, id => store.get(id) !== undefined)
  keepNote(ctx, 'scratch', agent =>
    store.get(agent.id) && isReadOnly(agent) && agent.ctx.tools.get('bash', agent) ? SCRATCH_NOTE : undefined,
  )
  withholdTools(ctx, agent => {
    const record = store.get(agent.id)
    if (!record || !isReadOnly(agent)) return []
    const { approval } = rightsOf(ctx, agent.session)
    // A child that is read-only only because its parent is can ask the user to let one write through, as its parent can.
    const mayAsk = approval === 'ask' && record.profile?.permission !== 'read-only' && !record.beforePlan
    return [...(mayAsk ? [] : ONLY_WRITE), ...inheritedTools(agent).filter(name => escapesSandbox(deps, agent, name))]
  })
}
