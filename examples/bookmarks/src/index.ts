// Lets a parent bookmark a child. The panel shows why, and "Clear finished" leaves that child alone.
import type { Context } from '@deepseek-ai/cordis'
import { HarnessError, startFeature } from '@dsh-subagent-suite/kit/plugin'
import { asContent, callerOf, defineTool, lendTools } from '@dsh-subagent-suite/kit/tools'
import { servePanel, textIn } from '@dsh-subagent-suite/kit/web'
import type {} from '@dsh-subagent-suite/templates-core'

export const name = 'bookmarks'

export async function apply(ctx: Context): Promise<void> {
  return startFeature(ctx, { name, needs: ['agents', 'tools', 'subagentTemplates'], start })
}

function start(ctx: Context): void {
  const templates = ctx.subagentTemplates
  const bookmarkOf = (childId: string) => templates.child(childId)?.data.bookmark

  const changed = servePanel(ctx, {
    id: name,
    tools: ['bookmark_subagent'],
    rowData: bookmarkOf,
    keeps: childId => bookmarkOf(childId) !== undefined,
    calls: { remove: input => setBookmark(textIn(input, 'childId'), undefined) },
  })

  async function setBookmark(childId: string, reason: string | undefined): Promise<void> {
    await templates.setData(childId, 'bookmark', reason)
    changed(childId)
  }

  const tool = defineTool({
    name: 'bookmark_subagent',
    description: 'Mark a subagent whose work the user should read.',
    parameters: { name: { type: 'string', required: true }, reason: { type: 'string', required: true } },
    output: { schema: { type: 'string' }, render: (_, text) => asContent(text) },
    async execute(args, call) {
      const children = templates.reachableBy(callerOf(call).id)
      const child = children.find(each => each.name === args.name)
      const names = JSON.stringify(children.map(each => each.name))
      if (!child) throw new HarnessError(`You have no such subagent. Use one of ${names}.`, 'UNKNOWN_CHILD')
      await setBookmark(child.id, args.reason)
      return 'Bookmarked.'
    },
  })
  lendTools(ctx, agent => (templates.mayDelegate(agent.id) && templates.allowsTool(agent.id, tool.name) ? [tool] : []))
}
