// The `open` hook: lets plugins give a child tools and prompt text, and a say in when its turn ends.
import { type Agent, eachAgent } from '@dsh-subagent-suite/host/agents'
import { type Disposer, serialSafely, together, warn } from '@dsh-subagent-suite/host/plugin'
import { addContext, addTextTool, beforeRequest } from '@dsh-subagent-suite/host/tools'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Json } from '../api.ts'
import type { Deps } from '../deps.ts'
import type { Opening, TurnRecord } from '../hooks.ts'
import { allows } from '../templates/tool-filter.ts'
import type { ChildRegistry } from './registry.ts'

/** The hook runs before a child's first request, and not when it opens: after a reload, its listeners come later. */
export function runOpenHook(deps: Deps, registry: ChildRegistry): void {
  const { ctx, store } = deps
  /** What has been added to each child that is open. Undefined until the hook has run. */
  const added = new Map<Agent, Disposer[] | undefined>()

  eachAgent(ctx, agent => {
    if (!store.get(agent.id)) return undefined
    added.set(agent, undefined)
    return () => {
      together(...(added.get(agent) ?? []))()
      added.delete(agent)
    }
  })

  beforeRequest(ctx, async agent => {
    const record = added.has(agent) && !added.get(agent) && store.get(agent.id)
    if (!record) return false
    const disposers: Disposer[] = []
    added.set(agent, disposers)
    await serialSafely(ctx, 'subagent-templates/open', openingOf(deps, registry, { agent, record, disposers }))
    return disposers.length > 0
  })
}

interface OpenChild {
  agent: Agent
  record: ChildRecord
  disposers: Disposer[]
}

function openingOf({ channel }: Deps, registry: ChildRegistry, { agent, record, disposers }: OpenChild): Opening {
  const { id, parentSessionId, profile } = record
  const keep = (dispose: Disposer): Disposer => (disposers.push(dispose), dispose)
  const turnSoFar = (): TurnRecord => {
    const { calls = [], answers = [], earlierCalls, awaitsAnswer } = registry.summaryOf(id)?.turn ?? {}
    return { calls: [...calls], answers: [...answers], earlierCalls, awaitsAnswer }
  }

  async function remind(check: Parameters<Opening['beforeTurnEnd']>[0], signal: AbortSignal): Promise<void> {
    // With a message to read, the turn is not about to end after all.
    const isEnding = (): boolean => agent.inbox.nextStep.length === 0 && !registry.holds.isHeld(id) && !signal.aborted
    try {
      const text = isEnding() && (await check(turnSoFar()))
      if (!text || !isEnding()) return
      await channel.send({ to: id, from: registry.senderOf(parentSessionId), purpose: 'follow-up', text })
    } catch (error) {
      warn(`a plugin's check at the end of a turn of subagent ${id} failed`, error)
    }
  }

  return {
    child: registry.view(record),
    addPrompt: text => keep(addContext(agent, text)),
    addTool(tool) {
      if (!allows(profile?.toolFilter, tool.name)) return () => {}
      return keep(
        addTextTool(agent, tool, (args, call) =>
          tool.execute(args as Record<string, Json>, { ...call, turn: turnSoFar() }),
        ),
      )
    },
    beforeTurnEnd: check => keep(agent.ctx.on('agent/turn-stopping', ({ signal }) => remind(check, signal))),
  }
}
