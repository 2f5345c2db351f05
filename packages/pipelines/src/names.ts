// Which children the names of `after` mean. Nothing here touches the host.
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import { findByName } from '@dsh-subagent-suite/kit/tools'
import type { Child } from '@dsh-subagent-suite/templates-core'
import type { Predecessor } from './api.ts'
import { afterOf } from './record.ts'
import type { Starts } from './step.ts'
import { quoted } from './wording.ts'

export type Sibling = Pick<Child, 'id' | 'name' | 'createdAt' | 'data' | 'waitsFor'>

export interface Family {
  siblings: readonly Sibling[]
  starts: Starts
}

export const meantBy = (written: string, { siblings, starts }: Family): string | undefined =>
  findByName([...new Set([...siblings, ...starts.calls].map(({ name }) => name))], written, name => name)

/** The names that this one has yet to wait for. */
function awaitedBy(name: string, family: Family): string[] {
  const sibling = family.siblings.find(each => each.name === name)
  if (!sibling) {
    const after = family.starts.calls.find(call => call.name === name)?.after ?? []
    return after.map(each => meantBy(each, family) ?? each)
  }
  const predecessors = sibling.waitsFor === undefined ? [] : (afterOf(sibling)?.predecessors ?? [])
  return predecessors.flatMap(each => (!each.id || family.siblings.some(({ id }) => id === each.id) ? each.name : []))
}

/** A way from `own` back to itself. */
function circleThrough(own: string, names: readonly string[], family: Family): string[] | undefined {
  const seen = new Set<string>()
  const ways = names.map(name => [own, name])
  for (const way of ways) {
    const last = way.at(-1) ?? own
    if (last === own) return way
    if (!seen.has(last)) ways.push(...awaitedBy(last, family).map(next => [...way, next]))
    seen.add(last)
  }
  return undefined
}

function predecessorNamed(name: string, own: string, { siblings, starts }: Family): Predecessor {
  const sibling = siblings.find(each => each.name === name)
  const calls = starts.calls.filter(call => call.name === name)
  const refuse = (problem: string): never => {
    throw new HarnessError(`"after" names ${quoted([name])}, ${problem}`, 'UNKNOWN_CHILD')
  }
  if (sibling && calls.length > 0 && sibling.createdAt < starts.since) {
    return refuse(
      'which is an earlier subagent, so this step cannot start another of that name. Use a new name in both calls',
    )
  }
  if (sibling) return { name, id: sibling.id }
  if (calls.some(({ ended }) => !ended)) return { name }
  if (calls.length > 0) return refuse('whose own start was refused. Correct that call, and make both again')
  const known = [...new Set([...siblings, ...starts.calls].map(each => each.name))].filter(each => each !== own)
  const choices = known.length > 0 ? `Use one of ${quoted(known.slice(-30))}, or start` : 'Start'
  return refuse(`and you have no such subagent. ${choices} it under that name in the same step`)
}

/** Throws for a name that is unknown, and for a circle. */
export function predecessorsOf(own: string, written: readonly string[], family: Family): Predecessor[] {
  const names = [...new Set(written.map(each => meantBy(each, family) ?? each))]
  const circle = circleThrough(own, names, family)
  if (circle) {
    const way = circle.map(name => quoted([name])).join(' after ')
    throw new HarnessError(`"after" makes a circle, in which none could start: ${way}. Take one of those out`, 'CIRCLE')
  }
  return names.map(name => predecessorNamed(name, own, family))
}
