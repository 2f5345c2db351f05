import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-subagent-suite/delivery-channel'
import type {} from '@dsh-subagent-suite/mapping-store'
import type { Child } from '@dsh-subagent-suite/templates-core'
import { clearableIn, type Clearing } from './clearing.ts'
import type { Plugins } from './plugins.ts'
import type { Row, RowState, Tree } from './protocol.ts'

const EXCERPT_CHARS = 240

export function stateOf({ state, asking, outcome = 'answered' }: Child): RowState {
  if (state === 'working' && asking) return 'asking'
  return state === 'idle' && outcome !== 'answered' ? outcome : state
}

/** The whole tree that a session belongs to, from whichever level it is asked for. */
export async function treeOf(ctx: Context, plugins: Plugins, clearing: Clearing, sessionId: string): Promise<Tree> {
  const templates = ctx.subagentTemplates
  const topId = templates.topOf(sessionId)
  await templates.catchUp(topId)
  const children = templates.descendantsOf(topId)
  const members = new Set([topId, ...children.map(child => child.id)])
  const clearable = clearableIn(ctx, plugins, children)

  function rowOf(child: Child): Row {
    const { id, name, templateId, model, createdAt, tokens, busy, group, callId } = child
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
      stoppable: busy || child.commands !== undefined,
      group,
      callId,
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
    deadLetters,
    plugins: [...plugins].map(({ id }) => id),
  }
}
