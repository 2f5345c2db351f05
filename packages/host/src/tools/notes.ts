import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '../dsh.ts'
import { delegationOrderOf } from './sections.ts'

/** Keeps one line in each agent's runtime context. `noteFor` is asked before every request. */
export function keepNote(ctx: Context, subject: string, noteFor: (agent: Agent) => string | undefined): void {
  const name = `subagent_note_${subject}`
  // DSH leaves out a context that comes to no text.
  ctx.systemPrompt.variable(name, ({ agent }) => (agent && noteFor(agent)) ?? '')
  ctx.systemPrompt.context({ name, order: delegationOrderOf(ctx) + 1, text: `{{${name}}}` })
}

/**
 * Like `keepNote`, for a note that a compaction changes. DSH compacts after it has read the variables, and 0.2 then asks
 * for the texts again. DSH scans these for variables, so the first of two braces goes as its JSON escape.
 */
export function keepFreshNote(ctx: Context, subject: string, noteFor: (agent: Agent) => string | undefined): void {
  ctx.systemPrompt.context({
    name: `subagent_note_${subject}`,
    order: delegationOrderOf(ctx) + 1,
    text: ({ agent }) => ((agent && noteFor(agent)) ?? '').replace(/\{(?=\{)/g, '\\u007b'),
  })
}
