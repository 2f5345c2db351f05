// What a new child gets from its template and its parent.
import { isAbsolute, relative, sep } from 'node:path'
import { isCodePreset, type Route } from '@dsh-subagent-suite/host/agents'
import type { Rights } from '@dsh-subagent-suite/host/log'
import type { Profile } from '@dsh-subagent-suite/mapping-store'
import type { Template } from './api.ts'
import { unconfinedPreset } from './refusals.ts'
import { narrowest } from './rights.ts'

export interface Grant {
  preset: string | undefined
  rights: Rights
  /** Its preset is outside the sandbox, and only an ancestor's full access allowed that. */
  needsFullAccess?: boolean
}

export function grantFor(template: Template, parent: Grant, unconfined: readonly string[]): Grant {
  const { permission, toolFilter, toolRules } = template
  const rights = { ...parent.rights, sandbox: narrowest(parent.rights.sandbox, permission ?? parent.rights.sandbox) }
  const wanted = template.preset ?? parent.preset
  const escapes = wanted !== undefined && unconfined.includes(wanted)
  const filters = Boolean(toolFilter?.allow ?? toolFilter?.deny?.length) || Boolean(toolRules?.length)
  // In code mode a program can read files and start commands itself, so a tool filter would not hold.
  const isReadOnly = rights.sandbox === 'read-only'
  const wouldNotHold = escapes ? filters || permission !== undefined || isReadOnly : filters && isCodePreset(wanted)
  if (!template.preset && wouldNotHold) return { rights, preset: 'standard' }
  if (!escapes) return { rights, preset: wanted }
  const needsFullAccess = wanted !== parent.preset || parent.needsFullAccess
  if (isReadOnly || (needsFullAccess && parent.rights.sandbox !== 'danger-full-access')) {
    throw unconfinedPreset(template.id, wanted)
  }
  return { rights, preset: wanted, needsFullAccess }
}

/** A pool's effort beats the template's, which beats the parent's. */
export function routeFor(template: Template, parent: Route, pooled?: Route): Route {
  const { provider, model } = template
  const base: Route = pooled ?? (provider && model ? { provider, model } : parent)
  const reasoningEffort = pooled?.reasoningEffort ?? template.reasoningEffort ?? base.reasoningEffort
  return { provider: base.provider, model: base.model, ...(reasoningEffort && { reasoningEffort }) }
}

export function profileFor(template: Template, route: Route, { needsFullAccess }: Grant): Profile {
  const { pool, reasoningEffort, maxTokens, toolFilter, permission, resumeAfterRestart } = template
  const { maxSteps, maxMinutes, maxRepeats, commandWaitSeconds } = template
  const pooled = pool && { pool, reasoningEffort }
  return {
    route,
    ...pooled,
    maxTokens,
    maxSteps,
    maxMinutes,
    maxRepeats,
    commandWaitSeconds,
    toolFilter,
    ...(template.toolRules?.length && { toolRules: template.toolRules }),
    permission,
    resumeAfterRestart,
    ...(needsFullAccess && { needsFullAccess }),
  }
}

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** A child can write in its own folder, so that must not be a place that its parent is kept out of. */
export const mayWorkIn = (cwd: string, child: Rights, parent: Rights, roots: readonly string[]): boolean =>
  child.sandbox === 'read-only' || parent.sandbox === 'danger-full-access' || roots.some(root => isInside(root, cwd))
