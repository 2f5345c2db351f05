import type { Context } from '@deepseek-ai/cordis'
import { warn } from '@dsh-subagent-suite/kit/plugin'
import { PANEL_ID } from './protocol.ts'

const MAX_NAMED = 50

/** The parent reads this with its next request, and makes none for it. */
async function tellParent(ctx: Context, to: string, names: string[], notes: string[]): Promise<void> {
  const named = names.slice(0, MAX_NAMED)
  const more = names.length > named.length ? ` and ${names.length - named.length} more` : ''
  const text = `The user deleted these subagents of yours: ${JSON.stringify(named)}${more}. They will not report again, and no tool can reach them.`
  await ctx.subagentDelivery.send({
    to,
    from: { sessionId: PANEL_ID },
    wake: false,
    text,
    bodyStart: text.length,
    notes: [
      { key: 'deleted', data: { names: named, total: names.length }, text: '' },
      ...notes.map(text => ({ text })),
    ],
  })
}

/** Deletes children for the user, and tells each parent that remains. Gives what plugins have to say. */
export async function deleteForUser(ctx: Context, ids: readonly string[], recursive = false): Promise<string[]> {
  const templates = ctx.subagentTemplates
  const going = new Set(ids)
  const targets = ids.flatMap(id => {
    const { name, parentId } = templates.child(id) ?? {}
    const owner = templates.ownerOf(id)
    if (name === undefined || parentId === undefined || owner === undefined) return []
    const remains = templates.child(owner) !== undefined || owner === templates.topOf(id)
    return { id, name, tell: remains && !going.has(parentId) ? owner : undefined }
  })
  const ends = await Promise.allSettled(
    targets.map(async target => ({ ...target, notes: (await templates.delete(target.id, { recursive })).notes ?? [] })),
  )
  const deleted = ends.flatMap(end => (end.status === 'fulfilled' ? end.value : []))
  for (const [to, own] of Map.groupBy(deleted, ({ tell }) => tell)) {
    if (to === undefined) continue
    const [names, notes] = [own.map(({ name }) => name), own.flatMap(each => each.notes)]
    await tellParent(ctx, to, names, notes).catch(error => warn(`could not tell session ${to} of a delete`, error))
  }
  for (const end of ends) if (end.status === 'rejected') throw end.reason
  return deleted.flatMap(({ notes }) => notes)
}
