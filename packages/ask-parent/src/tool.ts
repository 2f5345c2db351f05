import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@dsh-subagent-suite/kit/agents'
import { inboxOf, isFromUser, senderOf } from '@dsh-subagent-suite/kit/log'
import { HarnessError, unloadSignal, until, withTimeout } from '@dsh-subagent-suite/kit/plugin'
import {
  asContent,
  callerOf,
  defineTool,
  keyOfCall,
  objectOf,
  type ToolDefinition,
} from '@dsh-subagent-suite/kit/tools'
import type {} from '@dsh-subagent-suite/templates-core'

const PATIENCE_MS = 10 * 60 * 1000

/** Who wrote while the call waited. */
type Reply = 'parent' | 'user' | 'none'

const SENT = 'Delivered. Go on with other work, or end your turn: its answer will wake you.'

const WORDING: Record<Reply, string> = {
  parent: 'Your parent wrote back; its message follows.',
  user: 'The user wrote to you. If the message is not below, end your turn to read it.',
  none: 'Delivered, but no answer came. Use your own judgement, or end your turn: an answer will wake you.',
}

export function askParentTool(ctx: Context): ToolDefinition {
  const templates = ctx.subagentTemplates
  const unloaded = unloadSignal(ctx)

  /** Call it before sending the question. Messages that are already in the inbox do not count as its answer. */
  function listenFor(child: Agent): () => Reply | undefined {
    const earlier = new Set(inboxOf(child).map(({ id }) => id))
    const parentId = templates.child(child.id)?.parentId ?? ''
    const parentIsChild = templates.child(parentId) !== undefined
    return () => {
      const fresh = inboxOf(child).filter(({ id }) => !earlier.has(id))
      if (fresh.some(message => senderOf(message) === parentId)) return 'parent'
      if (fresh.some(isFromUser)) return 'user'
      if (!parentIsChild || templates.child(parentId)) return undefined
      throw new HarnessError('Your parent was deleted before it answered. Decide for yourself.', 'PARENT_DELETED')
    }
  }

  return defineTool({
    name: 'ask_parent',
    description: 'Ask the agent that gave you your task a question. Its answer arrives as a message.',
    parameters: {
      question: { type: 'string', required: true },
      wait: { type: 'boolean', description: 'Hold until it answers, for up to 10 minutes.' },
    },
    output: {
      schema: objectOf({
        delivered: { type: 'boolean', required: true },
        reply: { type: 'string', enum: ['parent', 'user', 'none'] },
      }),
      render: (_, { reply }) => asContent(reply ? WORDING[reply] : SENT),
    },
    async execute({ question, wait }, call) {
      if (question.trim() === '') {
        throw new HarnessError('The question is blank; nothing was sent. Write it out.', 'INVALID_MESSAGE')
      }
      const child = callerOf(call)
      const replyTo = listenFor(child)
      await templates.ask(child.id, question, keyOfCall(call))
      // A batch's item ends with its turn, so a later answer would not find it.
      const isItem = templates.child(templates.child(child.id)?.parentId ?? '')?.group !== undefined
      if (!wait && !isItem) return { delivered: true }

      const stopAsking = templates.awaitAnswer(child.id)
      const changes = ['agent/inbox/inserted', 'subagent-templates/change'] as const
      const reply = await withTimeout(PATIENCE_MS, AbortSignal.any([call.signal, unloaded]), end =>
        until(ctx, changes, replyTo, end),
      ).finally(stopAsking)
      return { delivered: true, reply: reply ?? 'none' }
    },
  })
}
