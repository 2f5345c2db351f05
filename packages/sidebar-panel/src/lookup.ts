// Questions about children that are not in the tree on screen.
import type { Context } from '@deepseek-ai/cordis'
import { warn } from '@dsh-subagent-suite/kit/plugin'
import { appendLines, dshHomePath, readLines } from '@dsh-subagent-suite/kit/storage'
import { archivedIds } from '@dsh-subagent-suite/kit/unstable'
import type { Calls, ChildQuery } from './protocol.ts'

export function locate(ctx: Context, { childId, name, from, to }: ChildQuery): ReturnType<Calls['locate']> {
  const store = ctx.subagentChildren
  const record = childId
    ? store.get(childId)
    : store.all().find(each => each.name === name && each.createdAt >= from && each.createdAt <= to)
  return record ? { id: record.id, topId: ctx.subagentTemplates.topOf(record.id), isGroup: !!record.group } : null
}

/** A branch is deleted from the bottom up, so an ancestor that is still there may be about to go. */
export function survivorOf(ctx: Context, childId: string, above: readonly string[]): ReturnType<Calls['survivor']> {
  const templates = ctx.subagentTemplates
  function canOpen(id: string): boolean {
    const child = templates.child(id)
    return child ? !child.deleting && !child.archived : id === above.at(-1) && !archivedIds(ctx).includes(id)
  }
  const id = canOpen(childId) ? undefined : above.find(canOpen)
  return id === undefined ? null : { id, why: templates.child(childId)?.archived ? 'archived' : 'deleted' }
}

/** Older calls keep the name that the tool had then, so each name is stored. */
export async function toolNamesOf(ctx: Context): Promise<string[]> {
  const file = dshHomePath('storages', 'subagent_tool_names.jsonl')
  const known = ['subagent', ...(await readLines<string>(file))]
  const current = ctx.subagentTemplates.toolName()
  if (known.includes(current)) return known
  appendLines(file, [current])
  return [...known, current]
}

/** Stores each name under which a child is started, since no page may be open to ask for it. */
export function keepToolNames(ctx: Context): void {
  const templates = ctx.subagentTemplates
  let kept = 'subagent'
  ctx.on('subagent-templates/change', () => {
    if (kept === templates.toolName()) return
    kept = templates.toolName()
    toolNamesOf(ctx).catch((error: unknown) => warn('the name of the tool that delegates could not be stored', error))
  })
}
