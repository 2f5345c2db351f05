// Converts between forms and saved settings. A draft holds text exactly as typed.
import {
  blankError,
  choiceError,
  countError,
  decodeTarget,
  encodeTarget,
  isSame,
  type FormMistake,
  parseCount,
  type Parsed as ParsedForm,
  parseOption,
  showValue as show,
} from '@dsh-subagent-suite/kit/client'
import type { OptionField, Template } from '../../protocol.ts'
import type { Phrase } from '../locales/index.ts'
import { parseRules, showRules } from './rules.ts'

/** Limits on a turn, which a template can set for itself. */
export const BOUNDS = ['maxSteps', 'maxMinutes', 'maxRepeats', 'commandWaitSeconds'] as const
type Bound = (typeof BOUNDS)[number]

export const COUNTS = [
  'maxDepth',
  'maxActiveSubagents',
  'maxQueued',
  'maxTreeSize',
  'maxTreeTokens',
  'maxResultChars',
  'maxExchanges',
  'maxSteps',
  'maxMinutes',
  'maxRepeats',
  'commandWaitSeconds',
  'firstTokenSeconds',
  'silenceSeconds',
] as const
export const SWITCHES = ['resumeAfterRestart', 'failOnChildError', 'autoArchive'] as const
export const LIMITS: readonly Limit[] = [...COUNTS, ...SWITCHES, 'whenFull', 'allowedModels']
export type Limit = (typeof COUNTS)[number] | (typeof SWITCHES)[number] | 'whenFull' | 'allowedModels'

const LARGEST: Partial<Record<Limit, number>> = {
  maxResultChars: 300_000,
  firstTokenSeconds: 86_400,
  silenceSeconds: 86_400,
  maxMinutes: 10_080,
  commandWaitSeconds: 86_400,
}

/** As it was written, mistakes included. */
export interface TemplateSettings extends Partial<Record<Limit, unknown>> {
  templates?: Template[]
  unconfinedPresets?: unknown
}

export type Mistake = FormMistake<Phrase>
type Parsed<D, V> = ParsedForm<D, V, Phrase>

const TEMPLATE_ID = /^[a-z0-9][a-z0-9._-]*$/

function parseNumber(limit: Limit, text: string): { value: number | undefined; error?: Mistake } {
  const isFraction = limit === 'maxMinutes' && /^\d*\.\d+$/.test(text.trim()) && Number(text) >= 0.01
  const value = isFraction ? Number(text) : parseCount(text)
  const most = LARGEST[limit] ?? Infinity
  if ((value ?? 0) > most) return { value, error: ['error.tooLarge', { most: most.toLocaleString('en') }] }
  return { value, error: isFraction ? undefined : countError(text, limit === 'maxDepth' ? 0 : 1) }
}

const byBound = <T>(valueOf: (bound: Bound) => T): Record<Bound, T> =>
  Object.fromEntries(BOUNDS.map(bound => [bound, valueOf(bound)])) as Record<Bound, T>

const parseNames = (text: string): string[] => text.split(/[\s,;，；、]+/).filter(Boolean)
/** A pool's name may have spaces in it. */
function parseModels(text: string): string[] | undefined {
  const names = text.split(/[,;，；、]/).flatMap(name => name.trim() || [])
  return names.length > 0 ? names : undefined
}

export const addedModels = (before: string, after: string): string[] =>
  parseModels(after)?.filter(name => !parseModels(before)?.includes(name)) ?? []

const parseSwitch = (text: string): boolean | undefined => (text === '' ? undefined : text === 'true')

const switchError = (text: string): Mistake | undefined => choiceError(text, ['true', 'false'])

const showList = (value: unknown): string => [value ?? []].flat().map(show).join(', ')

/** A misspelt ban would take nothing away. MCP servers come and go, and a pattern may be for tools that are not loaded. */
function toolsError(text: string, known: readonly string[] | undefined): Mistake | undefined {
  const names = parseNames(text)
  const misplaced = names.find(name => /\*./.test(name))
  if (misplaced) return ['error.star', { name: misplaced }]
  const lower = known?.map(name => name.toLowerCase())
  const unknown = names.filter(name => !/^mcp__|\*$/.test(name) && lower?.includes(name.toLowerCase()) === false)
  return unknown.length > 0 ? ['error.unknownTools', { names: unknown.join(', ') }] : undefined
}

export interface TemplateDraft extends Record<Bound, string> {
  id: string
  name: string
  description: string
  target: string
  reasoningEffort: string
  preset: string
  permission: string
  persona: string
  /** `listed` limits the child to `allow`. A blank `allow` cannot mean all tools, because it means none. */
  tools: string
  allow: string
  deny: string
  toolRules: string
  maxTokens: string
  allowedModels: string
  resumeAfterRestart: string
  [option: `option.${string}`]: string
}

/** What the form knows of this DSH. */
export interface Known {
  options: readonly OptionField[]
  /** Without it, any name passes. */
  tools?: readonly string[]
  /** Ids that pass however they are spelt, such as those of agent files. */
  ids?: readonly string[]
  unconfinedPresets?: readonly unknown[]
}

function showOption(template: Partial<Template>, { name, schema }: OptionField): string {
  const value = template.options?.[name] ?? (template as Record<string, unknown>)[name] ?? undefined
  return value === undefined || schema.type === 'string' || schema.enum ? show(value) : JSON.stringify(value, null, 2)
}

export const templateDraft = (template: Partial<Template> = {}, options: Known['options'] = []): TemplateDraft => ({
  id: show(template.id),
  name: show(template.name),
  description: show(template.description),
  target: encodeTarget(template),
  reasoningEffort: show(template.reasoningEffort),
  preset: show(template.preset),
  permission: show(template.permission),
  persona: show(template.persona),
  tools: template.toolFilter?.allow === undefined ? '' : 'listed',
  allow: showList(template.toolFilter?.allow),
  deny: showList(template.toolFilter?.deny),
  toolRules: showRules(template.toolRules),
  ...byBound(bound => show(template[bound])),
  maxTokens: show(template.maxTokens),
  allowedModels: showList(template.allowedModels),
  resumeAfterRestart: show(template.resumeAfterRestart),
  ...Object.fromEntries(options.map(option => [`option.${option.name}`, showOption(template, option)])),
})

export function parseTemplate(
  draft: TemplateDraft,
  takenIds: readonly string[],
  { options, tools, ids, unconfinedPresets }: Known = { options: [] },
): Parsed<TemplateDraft, Template> {
  const id = draft.id.trim()
  const allow = draft.tools === 'listed' ? parseNames(draft.allow) : undefined
  const deny = draft.deny.trim() === '' ? undefined : parseNames(draft.deny)
  const rules = parseRules(draft.toolRules)
  const ruledTools = new Set(rules.value?.map(rule => rule.tool))
  const parsed = options.map(option => ({
    name: option.name,
    ...parseOption(option, draft[`option.${option.name}`]),
  }))
  return {
    value: {
      id,
      name: draft.name.trim(),
      description: draft.description.trim(),
      ...decodeTarget(draft.target),
      reasoningEffort: draft.reasoningEffort || undefined,
      preset: draft.preset || undefined,
      permission: (draft.permission || undefined) as Template['permission'],
      persona: draft.persona.trim() === '' ? undefined : draft.persona,
      toolFilter: (allow ?? deny) && { allow, deny },
      toolRules: rules.value,
      ...byBound(bound => parseNumber(bound, draft[bound]).value),
      maxTokens: parseCount(draft.maxTokens),
      allowedModels: parseModels(draft.allowedModels),
      resumeAfterRestart: parseSwitch(draft.resumeAfterRestart),
      ...Object.fromEntries(parsed.map(({ name, value }) => [name, value])),
    },
    errors: {
      id: takenIds.includes(id) ? 'error.taken' : TEMPLATE_ID.test(id) || ids?.includes(id) ? undefined : 'error.id',
      name: blankError(draft.name),
      description: blankError(draft.description),
      permission:
        draft.permission && unconfinedPresets?.includes(draft.preset)
          ? ['error.unconfined', { preset: draft.preset }]
          : choiceError(draft.permission, ['read-only', 'workspace-write']),
      allow: allow && toolsError(draft.allow, tools),
      deny: toolsError(draft.deny, tools),
      toolRules: rules.error ?? toolsError([...ruledTools].join(), tools),
      ...byBound(bound => parseNumber(bound, draft[bound]).error),
      maxTokens: countError(draft.maxTokens, 1),
      resumeAfterRestart: switchError(draft.resumeAfterRestart),
      ...Object.fromEntries(parsed.map(({ name, error }) => [`option.${name}`, error])),
    },
  }
}

/** The keys whose values differ, as `after` has them. */
function changesOf(before: object, after: object): Record<string, unknown> {
  const [old, now] = [before, after] as [Record<string, unknown>, Record<string, unknown>]
  const keys = Object.keys({ ...old, ...now }).filter(key => !isSame(old[key], now[key]))
  return Object.fromEntries(keys.map(key => [key, now[key]]))
}

/** The options that were given a value in this edit. */
export function editedOptions(
  before: TemplateDraft,
  after: TemplateDraft,
  options: Known['options'],
): Record<string, unknown> {
  const edited = options.filter(({ name }) => before[`option.${name}`] !== after[`option.${name}`])
  const values = edited.map(option => [option.name, parseOption(option, after[`option.${option.name}`]).value] as const)
  return Object.fromEntries(values.filter(([, value]) => value !== undefined))
}

/** Writes only what was edited, so nothing is lost that the form cannot show. An option goes beside the other keys. */
export function applyEdit(before: Template, draft: TemplateDraft, options: Known['options'] = []): Template {
  const shown = templateDraft(before, options)
  const valueOf = (each: TemplateDraft): Template => parseTemplate(each, [], { options }).value
  const edited = valueOf(draft)
  // A wrong value may read as none, so a field that was cleared is a change even where the two values agree.
  const cleared = Object.keys(changesOf(shown, draft))
    .map(field => field.replace(/^option\./, ''))
    .filter(key => Object.hasOwn(edited, key))
  const changes = {
    ...changesOf(valueOf(shown), edited),
    ...Object.fromEntries(cleared.map(key => [key, edited[key as keyof Template]])),
  }
  if ('toolFilter' in changes && before.toolFilter instanceof Object && !Array.isArray(before.toolFilter)) {
    const filter = { ...before.toolFilter, allow: undefined, deny: undefined, ...edited.toolFilter }
    changes.toolFilter = isSame(filter, {}) ? undefined : filter
  }
  const others = Object.entries(before.options ?? {}).filter(([name]) => !Object.hasOwn(changes, name))
  return { ...before, options: others.length > 0 ? Object.fromEntries(others) : undefined, ...changes }
}

export type LimitsDraft = Record<Limit, string>

const byLimit = <T>(valueOf: (limit: Limit) => T): Record<Limit, T> =>
  Object.fromEntries(LIMITS.map(limit => [limit, valueOf(limit)])) as Record<Limit, T>

/** `maxDepth` may hold a word that means its default. */
export const limitsDraft = (settings: TemplateSettings): LimitsDraft =>
  byLimit(limit => (settings[limit] === 'provider-managed' ? '' : showList(settings[limit])))

function parseLimit(limit: Limit, text: string): { value: unknown; error?: Mistake } {
  if (limit === 'allowedModels') return { value: parseModels(text) }
  if (limit === 'whenFull') return { value: text || undefined, error: choiceError(text, ['queue', 'refuse']) }
  if (SWITCHES.some(each => each === limit)) return { value: parseSwitch(text), error: switchError(text) }
  return parseNumber(limit, text)
}

export const parseLimits = (draft: LimitsDraft): Parsed<LimitsDraft, Record<Limit, unknown>> => ({
  value: byLimit(limit => parseLimit(limit, draft[limit]).value),
  errors: byLimit(limit => parseLimit(limit, draft[limit]).error),
})
