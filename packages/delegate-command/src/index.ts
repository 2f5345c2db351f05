import type { Context } from '@deepseek-ai/cordis'
import { requireCore, startFeature } from '@dsh-subagent-suite/kit/plugin'
import { addSlashCommand } from '@dsh-subagent-suite/kit/unstable'
import { servePanel, textIn } from '@dsh-subagent-suite/kit/web'
import { beginParents } from './begin.ts'
import { briefParents } from './briefing.ts'
import { parseLine } from './line.ts'
import { en, inEnglish } from './phrases.ts'
import { COMMAND, ID, type Order } from './protocol.ts'
import { offerTo, start } from './start.ts'

export type * from './api.ts'

export const name: string = ID

export async function apply(ctx: Context): Promise<void> {
  return startFeature(ctx, { name, needs: ['agents', 'systemPrompt', 'subagentTemplates'], start: serve })
}

function serve(ctx: Context): void {
  requireCore(ctx.subagentTemplates, 4)
  briefParents(ctx)
  beginParents(ctx)
  // For clients other than the page, which uses the calls below.
  addSlashCommand(ctx, {
    name: COMMAND,
    description: en.description,
    async handler({ agent, rawInput }) {
      const reply = await start(ctx, agent.id, parseLine(rawInput))
      return { kind: reply.childId ? 'success' : 'error', text: inEnglish(reply) }
    },
  })
  servePanel(ctx, {
    id: ID,
    calls: {
      offer: input => offerTo(ctx, textIn(input, 'sessionId')),
      start: input => start(ctx, textIn(input, 'sessionId'), orderIn(input)),
    },
  })
}

const orderIn = (input: Record<string, unknown>): Order => ({
  template: textIn(input, 'template'),
  task: textIn(input, 'task'),
  name: input.name === undefined ? undefined : textIn(input, 'name'),
  options: Object(input.options) as Order['options'],
})
