// Starts a child for the user, within the rights and limits that its parent's tool has.
import type { Context } from '@deepseek-ai/cordis'
import { directoryOf, isPlanning, openAgent } from '@dsh-subagent-suite/kit/agents'
import type { Child, OptionValues, SubagentTemplates } from '@dsh-subagent-suite/templates-core'
import type { Phrase } from './phrases.ts'
import type { Offer, Order, Reply } from './protocol.ts'
import { badOption, replyTo, unknownTemplate } from './refusals.ts'

const MAX_STEM_CHARS = 60

const codeOf = (error: unknown): string | undefined => (Object(error) as { code?: string }).code

export async function offerTo(ctx: Context, sessionId: string): Promise<Offer> {
  const { templates } = await ctx.subagentTemplates.catalogue(directoryOf(await openAgent(ctx, sessionId)))
  const options = ctx.subagentTemplates.options().filter(({ only }) => only !== 'template')
  return {
    templates: templates.filter(({ problem }) => !problem).map(({ id, description }) => ({ id, description })),
    options: options.map(({ name, schema, help, translatedHelp }) => ({ name, schema, help, translatedHelp })),
  }
}

export async function start(ctx: Context, sessionId: string, order: Order): Promise<Reply> {
  const templates = ctx.subagentTemplates
  const unknown = async (): Promise<Reply> => {
    const offered = (await offerTo(ctx, sessionId)).templates.map(({ id }) => id)
    return unknownTemplate(order.template, offered)
  }
  if (order.template === '') return unknown()
  const refusal = objectionTo(templates, sessionId, order)
  if (refusal) return refusal
  try {
    const { session } = await openAgent(ctx, sessionId)
    const child = await spawn(templates, sessionId, order)
    const phrase: Phrase = isPlanning(session) ? 'startedPlanning' : child.state === 'queued' ? 'queued' : 'started'
    return { phrase, values: { name: child.name }, childId: child.id }
  } catch (error) {
    return codeOf(error) === 'UNKNOWN_TEMPLATE' ? unknown() : replyTo(error, order)
  }
}

function objectionTo(templates: SubagentTemplates, sessionId: string, { task, options }: Order): Reply | undefined {
  // The core enforces a tool filter by withholding the tool, which a command would get around.
  if (!templates.allowsTool(sessionId, templates.toolName())) return { phrase: 'mayNotDelegate', values: {} }
  if (task.trim() === '') return { phrase: 'noTask', field: 'task', values: {} }
  for (const { name, check } of templates.options()) {
    try {
      if (options?.[name] !== undefined) check?.(options[name] as never)
    } catch (error) {
      return badOption(error, name)
    }
  }
  return undefined
}

/** A name that the user gave is used or refused. One that is made up gives way to the next. */
async function spawn(templates: SubagentTemplates, parentId: string, order: Order): Promise<Child> {
  const request = {
    parentId,
    templateId: order.template,
    prompt: order.task,
    options: order.options as OptionValues | undefined,
    queue: templates.limits().whenFull === 'queue',
    byUser: true,
  }
  for (let number = 1; ; number++) {
    try {
      const name = order.name ?? `${order.template.slice(0, MAX_STEM_CHARS).toWellFormed()}-${number}`
      return await templates.spawn({ ...request, name })
    } catch (error) {
      if (order.name !== undefined || codeOf(error) !== 'NAME_TAKEN') throw error
    }
  }
}
