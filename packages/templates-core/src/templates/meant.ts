// Which template a call means, when it names another agent's built-in.
import { findByName } from '@dsh-subagent-suite/host/tools'
import type { Catalogue, Template } from '../api.ts'

export const DEFAULT_TEMPLATE = 'general'

const BUILT_IN_ELSEWHERE = new Map([
  ...['general-purpose', 'generalist', 'default', 'worker'].map(name => [name, DEFAULT_TEMPLATE] as const),
  ...['explore', 'codebase_investigator'].map(name => [name, 'explorer'] as const),
])

/** A template that really has the name wins, also if its file is broken. */
export function meantTemplate({ templates, problems }: Catalogue<Template>, named: string): string {
  const ids = [...templates.map(({ id }) => id), ...problems.flatMap(({ templateId }) => templateId ?? [])]
  const ours = BUILT_IN_ELSEWHERE.get(named.toLowerCase())
  return findByName([...new Set(ids)], named, id => id) ?? (ours && ids.includes(ours) ? ours : named)
}
