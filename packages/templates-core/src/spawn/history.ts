import { type Agent, contextTokensOf } from '@dsh-subagent-suite/host/agents'
import { hasImages, logLengthOf, type Seed, seedOf } from '@dsh-subagent-suite/host/log'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { History } from '../api.ts'

/** Listeners get only a handle, so that they cannot put events of their own into a child's log. */
const copies = new WeakMap<History, { sessionId: string; seed: Seed }>()

type Bookmark = NonNullable<NonNullable<ChildRecord['group']>['history']>

/** Where the conversation stands now. A log only grows, so that is enough to copy it later. */
export const bookmarkOf = (agent: Agent): Bookmark => ({
  logLength: logLengthOf(agent.session),
  tokens: contextTokensOf(agent),
  hasImages: hasImages(agent.session),
})

export function historyOf(agent: Agent, { logLength, ...size }: Bookmark = bookmarkOf(agent)): History {
  const history = Object.freeze(size)
  copies.set(history, { sessionId: agent.id, seed: seedOf(agent.session, logLength) })
  return history
}

export function seedBehind(history: History, parentId: string): Seed {
  const copy = copies.get(history)
  if (copy?.sessionId !== parentId)
    throw new Error('A plugin set a history that did not come from plan.parentHistory().')
  return copy.seed
}
