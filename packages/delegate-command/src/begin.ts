import type { Context } from '@deepseek-ai/cordis'
import { openAgent } from '@dsh-subagent-suite/kit/agents'
import { beginSession } from '@dsh-subagent-suite/kit/unstable'
import type { Plan } from '@dsh-subagent-suite/templates-core'

/** Behind the listeners that may refuse, and ahead of the child, whose result must not arrive during the empty turn. */
const ORDER = 1000

/** Makes DSH's page list and keep a top session in which the user has only started a child so far. */
export function beginParents(ctx: Context): void {
  const templates = ctx.subagentTemplates
  async function begin({ request: { byUser, groupId, parentId } }: Plan): Promise<void> {
    if (byUser && !groupId && !templates.child(parentId)) await beginSession(await openAgent(ctx, parentId))
  }
  for (const hook of ['prepare', 'prepare-group'] as const) ctx.effect(() => templates.addListener(hook, ORDER, begin))
}
