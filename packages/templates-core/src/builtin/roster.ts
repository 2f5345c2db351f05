// Tells a parent again of the children whose calls a compaction has summarized, or it would start their work again.
import { lastCompactionOf } from '@dsh-subagent-suite/host/log'
import { keepFreshNote } from '@dsh-subagent-suite/host/tools'
import type { Child, ChildFact } from '../api.ts'
import { FactSources } from '../children/child-facts.ts'
import type { Deps } from '../children/deps.ts'

const MAX_ROWS = 30

/** Lower ranks come first, so a long roster is cut among those that need nothing of the parent. */
function rowOf(child: Child, factsOf: (child: Child) => ChildFact[]): { rank: number; text: string } {
  if (child.asking) return { rank: 0, text: 'waits for your answer' }
  // DSH sends the whole runtime context at each change, so a busy child's row leaves out its progress.
  if (child.busy) return { rank: 1, text: child.state === 'needs-user' ? 'waits for the user' : child.state }
  const facts = factsOf(child).map(({ label, text }) => `${label}: ${text}`)
  return { rank: facts.length > 0 ? 2 : 3, text: [child.outcome ?? child.state, ...facts].join(', ') }
}

/** `children` come oldest first. */
export function rosterOf(children: readonly Child[], factsOf: (child: Child) => ChildFact[]): string {
  const rows = children
    .map(child => ({ name: child.name, ...rowOf(child, factsOf) }))
    .toReversed()
    .toSorted((a, b) => a.rank - b.rank)
  return [
    'You started these subagents before the conversation was compacted. Do not start their work again: a busy one reports by itself.',
    ...rows.slice(0, MAX_ROWS).map(({ name, text }) => `${JSON.stringify(name)}: ${text}`),
    ...(rows.length > MAX_ROWS ? [`And ${rows.length - MAX_ROWS} more.`] : []),
  ].join('\n')
}

export function keepRoster({ ctx, store, lineage, registry }: Deps, facts: FactSources): void {
  /** A group stands for its members, except those that the parent has to deal with by name. */
  const withMembers = (child: Child): Child[] => [
    child,
    ...lineage
      .membersOf(child.id)
      .map(record => registry.view(record))
      .filter(({ id, asking }) => asking || !lineage.reportsToGroup(id)),
  ]

  keepFreshNote(ctx, 'roster', ({ id, session }) => {
    const compactedAt = store.childrenOf(id).length > 0 && lastCompactionOf(session)
    if (!compactedAt) return undefined
    const earlier = registry.childrenOf(id).filter(({ createdAt }) => createdAt <= compactedAt)
    return earlier.length > 0 ? rosterOf(earlier.flatMap(withMembers), child => facts.factsOf(child)) : undefined
  })
}
