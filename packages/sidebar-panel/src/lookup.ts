// Questions about children that are not in the tree on screen.
import type { Context } from '@deepseek-ai/cordis'
import { until, warn } from '@dsh-subagent-suite/kit/plugin'
import { appendLines, dshHomePath, readLines } from '@dsh-subagent-suite/kit/storage'
import { archivedIds } from '@dsh-subagent-suite/kit/unstable'
import type { Calls, ChildQuery } from './protocol.ts'

const DELETE_PATIENCE_MS = 15_000

export function locate(ctx: Context, { childId, name, from, to }: ChildQuery): ReturnType<Calls['locate']> {
  const store = ctx.subagentChildren
  const record = childId
    ? store.get(childId)
    : store.all().find(each => each.name === name && each.createdAt >= from && each.createdAt <= to)
  return record ? { id: record.id, topId: ctx.subagentTemplates.topOf(record.id), isGroup: !!record.group } : null
}

/** A delete archives first, and removes the record last. */
export async function survivorOf(ctx: Context, childId: string, above: readonly string[]): Promise<string | null> {
  const store = ctx.subagentChildren
  const isArchived = (id: string): boolean => archivedIds(ctx).includes(id)
  if (store.get(childId) && !isArchived(childId)) return null
  const isRemoved = (): true | undefined => !store.get(childId) || undefined
  await until(ctx, ['subagent-templates/change'], isRemoved, AbortSignal.timeout(DELETE_PATIENCE_MS))
  return above.find(id => !isArchived(id) && (store.get(id) || id === above.at(-1))) ?? null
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
