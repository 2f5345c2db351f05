import type { Template } from '@dsh-subagent-suite/templates-core'
import { type Grant, readAccess } from './access.ts'
import { splitModel } from './cursor.ts'
import type { Document } from './document.ts'
import { namesOf, readHooks } from './extras.ts'
import { type Field, OF_ONE_FORMAT } from './keys.ts'
import type { Lists } from './rule.ts'
import { readRules } from './rules.ts'

export interface Agent {
  kind: 'agent'
  template: Template
  /** Its id comes from its `name`, and not from its file's. */
  isNamed: boolean
  /** As written. */
  model: string | undefined
  skills: string[]
  mcpServers: string[]
  grants: Grant[]
  notes: string[]
  /** Those of `notes` that touch its tools. */
  spawnNotes: string[]
  ignored: string[]
  /** Kept so that it can be read again under its tool's configs and settings. */
  document: Document
  /** A Codex role with no file. It leaves its id to a definition that has limits. */
  onlyDescribes?: true
}

const MAX_NAME = 200

export function isDisabled({ fields }: Document): boolean {
  const value = fields.get('disable')
  return typeof value === 'string' && /^(?:true|yes|on)$/i.test(value.trim())
}

export const withSpawnNotes = (agent: Agent, notes: readonly string[]): Agent => ({
  ...agent,
  notes: [...notes, ...agent.notes],
  spawnNotes: [...notes, ...agent.spawnNotes],
})

/** Throws an error that names the cause. */
export function toAgent(fileName: string, document: Document, lists: Lists = readRules(document)): Agent {
  const { fields, body } = document
  const ignored = [...document.ignored, ...OF_ONE_FORMAT.filter(field => fields.has(field))]
  const text = (field: Field): string | undefined => {
    const value = fields.get(field) ?? ''
    if (typeof value !== 'string') throw new Error(`"${field}" must be text, not a list or a map.`)
    return value.trim() || undefined
  }
  if (text('mode') === 'primary') throw new Error('"mode: primary" rules out its use as a subagent. Use "mode: all".')

  const id = text('name') ?? fileName
  if (id.length > MAX_NAME) throw new Error(`Its name is over the limit of ${MAX_NAME} characters. Shorten it.`)
  const steps = text('maxTurns')
  if (steps && !/^[1-9]\d{0,8}$/.test(steps)) throw new Error('Its step limit must be a whole number, 1 or more.')
  const minutes = text('maxMinutes')
  if (minutes && !/^[1-9]\d{0,3}$/.test(minutes)) throw new Error('Its time limit must be whole minutes, 1 to 9999.')
  const [route = '', variant] = text('model')?.split('#') ?? []
  const { model, effort: modelEffort } = splitModel(route)
  const effort = text('effort') ?? text('variant') ?? variant ?? modelEffort
  const description = text('description')
  const mode = text('permissionMode')?.toLowerCase() ?? 'default'
  const isolation = text('isolation')?.toLowerCase() ?? 'none'
  const { guarded, otherEvents } = readHooks(fields.get('hooks'))
  const { notes: accessNotes, grants, ...access } = readAccess(document, lists, guarded)
  const lost = guarded.includes('*') ? 'every tool' : guarded.join(', ')
  const spawnNotes = [
    ...(lost ? [`DSH cannot run its hooks, so it loses what they guard: ${lost}.`] : []),
    ...accessNotes,
    ...(ignored.includes('check') ? ['The "check" in its file is not run: only one in the call is.'] : []),
  ]
  const notes = [
    ...spawnNotes,
    ...(otherEvents.length > 0 ? [`Its hooks for ${otherEvents.join(', ')} do not run.`] : []),
    ...(fields.get('memory') ? ['DSH has no "memory", so each child starts without what earlier ones learnt.'] : []),
    ...(description ? [] : ['It has no description, so a parent cannot tell when to use it.']),
  ]

  return {
    kind: 'agent',
    template: {
      id,
      name: id,
      description: description ?? id,
      ...(body && { persona: body }),
      ...(steps && { maxSteps: Number(steps) }),
      ...(minutes && { maxMinutes: Number(minutes) }),
      ...(effort && { reasoningEffort: effort }),
      ...(isolation !== 'none' && { options: { isolation } }),
      ...access,
    },
    model: /^(?:inherit)?$/i.test(model) ? undefined : model,
    isNamed: text('name') !== undefined,
    skills: namesOf(fields.get('skills')),
    mcpServers: namesOf(fields.get('mcpServers')),
    grants,
    notes,
    spawnNotes,
    ignored: mode === 'default' || mode === 'plan' ? ignored : [...ignored, 'permissionMode'],
    document,
  }
}
