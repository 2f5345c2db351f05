// Decides what is news, from looks at one tree. A state counts once two looks in a row have seen it: a hook may answer
// an approval at once, and a tree is at rest for a moment while a result travels to its parent.
import type { News } from './protocol.ts'

export interface Look {
  waiting: { id: string; name: string }[]
  /** A child or the top session works, or a result is on its way. */
  isBusy: boolean
  isStopped: boolean
}

export interface Watch {
  last: Look
  /** The waiting children that were announced. */
  told: string[]
}

export const NEW_WATCH: Watch = { last: { waiting: [], isBusy: true, isStopped: false }, told: [] }

/** Without a `watch`, the tree has come to rest and needs no more looks. */
export function advance({ last, told }: Watch, look: Look): { watch?: Watch; news?: News } {
  // Whoever stopped a tree knows that it has ended.
  if (!look.isBusy && !last.isBusy) return look.isStopped ? {} : { news: { kind: 'finished' } }
  const waiting = look.waiting.filter(({ id }) => last.waiting.some(before => before.id === id))
  const watch = { last: look, told: waiting.map(({ id }) => id) }
  if (waiting.every(({ id }) => told.includes(id))) return { watch }
  return { watch, news: { kind: 'needs-user', names: waiting.map(({ name }) => name) } }
}
