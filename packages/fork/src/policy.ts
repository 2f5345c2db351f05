// Whether a conversation can be forked, and what the child is told. Nothing here touches the host.
import type { ModelInfo } from '@dsh-subagent-suite/kit/models'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import type { History } from '@dsh-subagent-suite/templates-core'

/** The same rough rate that DSH uses for text that no model has counted yet. */
const CHARS_PER_TOKEN = 4

const OTHERWISE = 'Leave out context and put what it needs in the prompt, or choose another model'

/** Throws if the model cannot take the conversation. Returns what the parent should know otherwise. */
export function checkFit({ tokens, hasImages }: History, prompt: string, model: string, info: ModelInfo): string[] {
  const needed = tokens + Math.ceil(prompt.length / CHARS_PER_TOKEN)
  if (info.contextWindow !== undefined && needed >= info.contextWindow) {
    const problem = `This conversation has about ${needed} tokens, and ${model} takes ${info.contextWindow}`
    throw new HarnessError(`${problem}. ${OTHERWISE}`, 'HISTORY_TOO_LONG')
  }
  if (!hasImages || info.images === 'read') return []
  if (info.images === 'left-out') return [`${model} takes no images, so it does not see those in this conversation.`]
  const problem = `This conversation has images, ${model} takes none, and this DSH cannot leave them out`
  throw new HarnessError(`${problem}. ${OTHERWISE}`, 'HISTORY_HAS_IMAGES')
}

/** The history reads as the child's own, so it has to be told where that ends. */
export const briefing = (name: string): string =>
  `You are now subagent ${JSON.stringify(name)}. The conversation above is a copy of your parent's. Its tool calls and ` +
  "subagents are the parent's, and so are calls that show as interrupted: do not repeat them or carry on its work. " +
  'Do only this task, and report in your last message:\n\n'
