// The rights of a child that is being spawned, which are never wider than its parent's.
import { realpath, stat } from 'node:fs/promises'
import { dirname, isAbsolute, join } from 'node:path'
import { type Agent, directoryOf, isCodePreset, presetOf } from '@dsh-subagent-suite/host/agents'
import { rightsOf } from '@dsh-subagent-suite/host/log'
import { type Grant, grantFor, mayWorkIn, type SourcedTemplate } from '@dsh-subagent-suite/template-library'
import { banOnDelegation, mayStart, rulesPassedOn, whatIsAllowed } from '@dsh-subagent-suite/tool-rules'
import type { Deps } from './deps.ts'
import { profileOf } from './profile.ts'
import { badFolder, forbiddenArgument, forbiddenTemplate } from './refusals.ts'

interface Request {
  name: string
  prompt: string
  model?: string
  options?: object
  groupId?: string
  byUser?: boolean
}

/**
 * The template, with the bans that the parent passes on. Checked here, so that it holds for a spawn by a program too.
 * What the user starts passes no tool's gate, so its arguments are judged here. A rule that asks has their answer.
 */
export function underRulesOf(deps: Deps, parent: Agent, template: SourcedTemplate, request: Request): SourcedTemplate {
  const { config } = deps
  const { id, preset = '', toolRules = [] } = template
  const rules = profileOf(deps, parent.id)?.toolRules ?? []
  if (!mayStart(rules, id)) throw forbiddenTemplate(id, whatIsAllowed(rules, 'subagent'))
  if (request.byUser && !request.groupId) {
    const { name, prompt, model, options } = request
    const ban = banOnDelegation(rules, config().toolName, { ...options, name, prompt, model, template: id })
    if (ban) throw forbiddenArgument(ban.argument ?? 'template')
  }
  const passed = rulesPassedOn(rules)
  if (passed.length === 0) return template
  if (isCodePreset(preset) || config().unconfinedPresets.includes(preset)) {
    throw forbiddenTemplate(id, `On the ${preset} preset it could not be held to your bans. Use another template.`)
  }
  return { ...template, toolRules: [...toolRules, ...passed] }
}

export function grantOf({ ctx, store, config }: Deps, template: SourcedTemplate, parent: Agent): Grant {
  const ofParent: Grant = {
    preset: presetOf(ctx, parent),
    rights: rightsOf(ctx, parent.session),
    needsFullAccess: store.get(parent.id)?.profile?.needsFullAccess,
  }
  return grantFor(template, ofParent, config().unconfinedPresets)
}

/** Throws unless the child may work in the folder that a plugin chose. Returns its real path, since a link could lead anywhere. */
export async function vetFolder(
  deps: Deps,
  plan: { id: string; cwd: string; ownFolder: string },
  template: SourcedTemplate,
  parent: Agent,
): Promise<string> {
  const isFolder = isAbsolute(plan.cwd) && (await stat(plan.cwd).catch(() => undefined))?.isDirectory()
  if (!isFolder) throw badFolder(plan.cwd, 'which is not the absolute path of a folder')
  const real = (path: string): Promise<string> => realpath(path).catch(() => path)
  const cwd = await real(plan.cwd)
  const roots = [await real(directoryOf(parent)), join(await real(dirname(plan.ownFolder)), plan.id)]
  if (mayWorkIn(cwd, grantOf(deps, template, parent).rights, rightsOf(deps.ctx, parent.session), roots)) return cwd
  throw badFolder(plan.cwd, 'where you may not write')
}
