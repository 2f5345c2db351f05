import type { Context } from '@deepseek-ai/cordis'
import { reportProblem, startStoredFeature, warn } from '@dsh-subagent-suite/kit/plugin'
import { dshHomePath, openBlobs, openTable } from '@dsh-subagent-suite/kit/storage'
import { openRecords } from './open-records.ts'
import { rebuildRecords } from './rebuild.ts'
import { ChildStore } from './store.ts'

export type * from './api.ts'

export const name = 'subagent-store'

const IF_SPEND_LOST = 'Tokens of deleted subagents may no longer count towards maxTreeTokens.'
const IF_STOPS_LOST = 'Every session that has subagents counts as stopped until you write to it.'

export async function apply(ctx: Context): Promise<void> {
  return startStoredFeature(ctx, { name, needs: [], start })
}

async function start(ctx: Context): Promise<void> {
  const [[children, journal], spend, stops] = await Promise.all([
    openRecords(ctx),
    openTable(ctx, 'subagent_spend', 'trees', IF_SPEND_LOST),
    openTable(ctx, 'subagent_stops', 'sessions', IF_STOPS_LOST),
  ])
  const store = await ChildStore.open({
    children,
    journal,
    spend,
    stops,
    personas: openBlobs('subagent_personas', children, journal),
  })
  // The journal's file is written first, so it shows that there were records.
  const isLost = children.file === 'absent' && children.size === 0 && journal.file === 'sound'
  if (isLost || children.file === 'damaged' || journal.file === 'damaged') {
    await restoreRecords(ctx, store).catch((error: unknown) =>
      warn('could not rebuild the records of subagents', error),
    )
  }
  if (stops.file === 'damaged') await stopEveryTree(store)
  ctx.effect(function* () {
    yield () => store.close()
    yield ctx.provide('subagentChildren', store)
  })
}

async function restoreRecords(ctx: Context, store: ChildStore): Promise<void> {
  const records = await rebuildRecords(ctx, id => store.hasRow(id))
  if (records.length === 0) return
  await Promise.all(records.map(record => store.add(record)))
  reportProblem(ctx, {
    location: dshHomePath('storages', 'subagent_templates.json'),
    message: `Records rebuilt from the session logs: ${records.length}. Those subagents have lost their personas and limits, so they are read-only. Start new ones, or widen one in its own session.`,
  })
}

async function stopEveryTree(store: ChildStore): Promise<void> {
  const tops = new Set(store.all().flatMap(({ id }) => store.ancestorsOf(id).slice(-1)))
  await Promise.all(Array.from(tops, id => store.setTopStopped(id, true)))
}
