import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-subagent-suite/delivery-channel'
import { liveAgent } from '@dsh-subagent-suite/kit/agents'
import type {} from '@dsh-subagent-suite/mapping-store'
import type { Child } from '@dsh-subagent-suite/templates-core'
import { clearableIn, type Clearing } from './clearing.ts'
import type { Plugins } from './plugins.ts'
import type { Row, RowState, Tree } from './protocol.ts'

const EXCERPT_CHARS = 240

export interface Parts {
  plugins: Plugins
  clearing: Clearing
  withdrawals(this: void): number
}

export function stateOf({ state, asking, outcome = 'answered', archived }: Child): RowState {
  if (archived) return 'archived'
  if (state === 'working' && asking) return 'asking'
  return state === 'idle' && outcome !== 'answered' ? outcome : state
}

/** The whole tree that a session belongs to, from whichever level it is asked for. */
export async function treeOf(
  ctx: Context,
  { plugins, clearing, withdrawals }: Parts,
  sessionId: string,
): Promise<Tree> {
  const templates = ctx.subagentTemplates
  const topId = templates.topOf(sessionId)
  await templates.catchUp(topId)
  const children = templates.descendantsOf(topId)
  const members = new Set([topId, ...children.map(child => child.id)])
  const clearable = clearableIn(ctx, plugins, children)
  const working = children.filter(({ busy, commands }) => busy || commands)
  const stoppable = new Set(working.flatMap(({ id }) => [id, ...ctx.subagentChildren.ancestorsOf(id)]))

  function rowOf(child: Child): Row {
    const { id, name, templateId, model, createdAt, tokens, busy, group, callId, copiedUntil } = child
    const parentId = ctx.subagentChildren.ancestorsOf(id).find(ancestor => members.has(ancestor)) ?? topId
    return {
      id,
      parentId,
      orphaned: parentId !== child.parentId,
      name,
      templateId,
      model,
      createdAt,
      tokens,
      state: stateOf(child),
      busy,
      stoppable: stoppable.has(id),
      group,
      callId,
      copiedUntil,
      facts: plugins.undrawn(id, templates.factsOf(id)),
      data: plugins.rowData(id),
      clearable: clearable.has(id),
      cleared: (clearable.has(id) && clearing.holds(topId, id)) || undefined,
    }
  }

  const deadLetters = [...members]
    .flatMap(to => ctx.subagentDelivery.inspect({ to }))
    .filter(message => message.state === 'dead')
    .map(({ id, from, to, text }) => ({
      id,
      from: from.sessionId,
      senderName: from.name,
      to,
      excerpt: text.slice(0, EXCERPT_CHARS).toWellFormed(),
    }))
  return {
    topId,
    rows: children.map(rowOf),
    tokens: templates.treeTokens(topId),
    topBusy: liveAgent(ctx, topId)?.status === 'running',
    withdrawals: withdrawals(),
    deadLetters,
    plugins: [...plugins].map(({ id }) => id),
  }
}
