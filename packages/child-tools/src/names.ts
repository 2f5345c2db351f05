import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import { findByName } from '@dsh-subagent-suite/kit/tools'
import type { Child } from '@dsh-subagent-suite/templates-core'

export const ALL = '*'
const MAX_SHOWN = 64

export const NAMES = { type: 'array', items: { type: 'string' } } as const

export const namesOf = (children: readonly Child[]): string[] => children.map(({ name }) => name)

export function quote(names: readonly string[]): string {
  const shown = names.slice(0, MAX_SHOWN).map(name => JSON.stringify(name.slice(0, 400)))
  return [...shown, ...(names.length > MAX_SHOWN ? [`and ${names.length - MAX_SHOWN} more`] : [])].join(', ')
}

const tellExisting = (existing: readonly string[] = []): string =>
  existing.length > 0 ? `Your subagents are ${quote(existing)}.` : 'You have no subagents.'

export const tellUnknown = (unknown: readonly string[], existing?: readonly string[]): string =>
  `You have no subagent named ${quote(unknown)}. ${tellExisting(existing)}`

/** Adds the names that exist to a refusal, so that the next call can be right. */
export const refusal = (message: string, code: string, children: readonly Child[]): HarnessError =>
  new HarnessError(`${message} ${tellExisting(namesOf(children))}`, code)

export const childNamed = (children: readonly Child[], name: string): Child | undefined =>
  findByName(children, name, child => child.name)

export function select(
  children: readonly Child[],
  names: readonly string[],
  reachable: readonly Child[] = children,
): { found: Child[]; unknown: string[] } {
  if (names.length === 0) {
    throw refusal(`names is empty; nothing was done. Give at least one, or "${ALL}" for all.`, 'NO_NAMES', children)
  }
  const wanted = new Set(names)
  const everyone = wanted.delete(ALL)
  const matches = new Map([...wanted].map(name => [name, childNamed(reachable, name)]))
  const named = new Set([...matches.values(), ...(everyone ? children : [])].map(child => child?.id))
  return {
    found: reachable.filter(({ id }) => named.has(id)),
    unknown: [...wanted].filter(name => !matches.get(name)),
  }
}

/** One line for each group that has members. */
export const tellGroups = (groups: Record<string, readonly string[] | undefined>): string[] =>
  Object.entries(groups).flatMap(([label, names = []]) => (names.length > 0 ? [`${label}: ${quote(names)}.`] : []))
