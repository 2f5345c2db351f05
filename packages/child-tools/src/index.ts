import type { Context } from '@deepseek-ai/cordis'
import z from '@deepseek-ai/schemastery'
import type { Agent } from '@dsh-subagent-suite/kit/agents'
import {
  readKeys,
  requireCore,
  startFeature,
  tolerant,
  tolerantConfig,
  unloadSignal,
} from '@dsh-subagent-suite/kit/plugin'
import { type Lender, lendTools } from '@dsh-subagent-suite/kit/tools'
import { lastOffered, watchFixedToolLists } from '@dsh-subagent-suite/kit/unstable'
import type { ToolDeps } from './deps.ts'
import { noteNames } from './removal/name-notes.ts'
import { removalTools } from './removal/takeover.ts'
import { deleteTool } from './tools/delete.ts'
import { interruptTool } from './tools/interrupt.ts'
import { listTool } from './tools/list.ts'
import { messageTool } from './tools/message.ts'
import { waitTool } from './tools/wait.ts'

export const name = 'subagent-child-tools'

export interface Config {
  lend: 'after-delegation' | 'always'
}

const fields: z<Config> = z.object({
  lend: z
    .union(['after-delegation', 'always'])
    .default('after-delegation')
    .description(
      'When a session gets the tools. On a route whose prompt cache a new tool would spoil, it has them from the start either way.',
    ),
})

export const Config: z<Config> = tolerant(fields)

export async function apply(ctx: Context, base: Config): Promise<void> {
  const needs = ['agents', 'tools', 'systemPrompt', 'subagentTemplates', 'subagentDelivery']
  return startFeature(ctx, { name, needs, start: scope => start(scope, base) })
}

function start(ctx: Context, base: Config): void {
  const { subagentTemplates: templates, subagentDelivery: channel } = ctx
  requireCore(templates, 2)
  const deps: ToolDeps = { ctx, templates, channel, unloaded: unloadSignal(ctx) }
  noteNames(ctx)
  const tools = [messageTool(deps), interruptTool(deps), waitTool(deps)]
  const parents = new WeakSet<Agent>()
  let lender: Lender | undefined
  const config = tolerantConfig(ctx, {
    role: name,
    schema: Config,
    base,
    read: written => readKeys(fields, written),
    onChange: () => lender?.refresh(),
  })
  const removal = removalTools(ctx, { list: listTool(deps), delete: unnamedOf => deleteTool(deps, unnamedOf) }, id =>
    lender?.refresh(id),
  )

  /** Once true it stays true, also after the last child is deleted: a changed tool list costs the prompt cache. */
  function hasDelegated(agent: Agent): boolean {
    if (parents.has(agent)) return true
    if (templates.childrenOf(agent.id).length === 0 && !lastOffered(agent, 'wait_subagents')) return false
    parents.add(agent)
    return true
  }

  const hasFixedTools = watchFixedToolLists(ctx, id => lender?.refresh(id))
  lender = lendTools(ctx, agent => {
    const isEarly = config().lend === 'always' || hasFixedTools(agent)
    const isDue = hasDelegated(agent) || (isEarly && templates.mayDelegate(agent.id))
    const removing = removal.toolsOf(agent.id)
    const due = isDue ? [...tools, ...removing] : removal.reachIdsOf(agent.id) ? removing : []
    return due.filter(tool => templates.allowsTool(agent.id, tool.name))
  })
  ctx.on('subagent-templates/change', (_, parentId) => lender?.refresh(parentId))
}
