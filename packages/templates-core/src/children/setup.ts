// The `open` hook: lets plugins give a child tools and prompt text, and a say in when its turn ends.
import { type Agent, eachAgent } from '@dsh-subagent-suite/host/agents'
import { addContext, addTextTool, beforeRequest } from '@dsh-subagent-suite/host/tools'
import { type Disposer, together } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import { allows } from '@dsh-subagent-suite/tool-rules'
import type { Json, Opening } from '../api.ts'
import type { Deps } from './deps.ts'
import { TurnEnd } from './turn-end.ts'

/** Runs the hook at a child's first request, not as it opens: after a reload, it is open before the listeners exist. */
export function runOpenHook(deps: Deps): void {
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
    await deps.hooks.run('open', openingOf(deps, { agent, record, disposers }))
    return disposers.length > 0
  })
}

interface OpenChild {
  agent: Agent
  record: ChildRecord
  disposers: Disposer[]
}

function openingOf(deps: Deps, { agent, record, disposers }: OpenChild): Opening {
  const keep = (dispose: Disposer): Disposer => (disposers.push(dispose), dispose)
  const turnEnd = new TurnEnd(deps, agent, record)
  let listening: Disposer | undefined

  function atTurnEnd<T>(listeners: Set<T>, listener: T): Disposer {
    listening ??= keep(agent.ctx.on('agent/turn-stopping', ({ signal }) => turnEnd.run(signal)))
    listeners.add(listener)
    return () => void listeners.delete(listener)
  }

  return {
    child: deps.registry.view(record),
    addPrompt: text => keep(addContext(agent, text)),
    addTool(tool) {
      if (!deps.replyTools.has(tool.name) && !allows(record.profile?.toolFilter, tool.name)) return () => {}
      return keep(
        addTextTool(agent, tool, (args, call) =>
          tool.execute(args as Record<string, Json>, { ...call, turn: turnEnd.turnSoFar() }),
        ),
      )
    },
    beforeTurnEnd: reminder => atTurnEnd(turnEnd.reminders, reminder),
    addCheck: check => atTurnEnd(turnEnd.checks, check),
  }
}
