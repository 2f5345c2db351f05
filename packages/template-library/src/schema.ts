// What makes a template valid, wherever it is written.
import z from '@deepseek-ai/schemastery'
import { refuseUnknownKeys } from '@dsh-subagent-suite/kit/plugin'
import type { ToolFilter, ToolRule } from '@dsh-subagent-suite/mapping-store'
import { PATTERN_ARGUMENTS } from '@dsh-subagent-suite/tool-rules'
import type { OptionValues, Template } from './api.ts'

/** Schemastery would turn an absent list or object into an empty one, and an empty `allow` means no tools. */
const optional = <T>(schema: z<T>): z<T> => schema.default(undefined as T)
export const count = (): z<number> => z.natural().min(1)
export const seconds = (): z<number> => count().max(86_400)
export const minutes = (): z<number> => z.number().min(0.01).max(10_080)
export const word = (): z<string> => z.string().pattern(/\S/)
export const words = (): z<string[]> => optional(z.array(word().required()))

const FilterSchema: z<ToolFilter> = z.object({ allow: words(), deny: words() })

const RuleSchema: z<ToolRule> = z.object({
  tool: z
    .string()
    .pattern(/^(?:[\w.-]+\*?|\*)$/)
    .required(),
  argument: word(),
  folder: word(),
  pattern: word(),
  effect: z.union(['allow', 'ask', 'deny']).required(),
  set: z.string(),
})

const FIELDS = {
  // An agent file may have any name, and a template with the same id takes its place.
  id: z
    .string()
    .pattern(/^\S(?:.*\S)?$/)
    .required(),
  name: word().required(),
  description: word().required(),
  provider: word(),
  model: word(),
  allowedModels: words(),
  pool: word(),
  reasoningEffort: word(),
  maxTokens: count(),
  preset: word(),
  persona: z.string(),
  toolFilter: optional(FilterSchema),
  toolRules: optional(z.array(RuleSchema.required())),
  permission: z.union(['read-only', 'workspace-write']),
  maxSteps: count(),
  maxMinutes: minutes(),
  maxRepeats: count(),
  commandWaitSeconds: seconds(),
  resumeAfterRestart: z.boolean(),
  options: optional<OptionValues>(z.dict(z.any())),
}

export const TEMPLATE_KEYS: readonly string[] = Object.keys(FIELDS)

export const TemplateSchema: z<Template> = z.object(FIELDS)

/** Another plugin may name its templates as it likes. */
export const SourcedSchema: z = z.object({
  ...FIELDS,
  id: word().required(),
  name: z.string(),
  description: z.string().required(),
  origin: z.union(['configured', 'project', 'user', 'built-in']).required(),
  location: z.string(),
  notes: optional(z.array(z.string().required())),
  spawnNotes: optional(z.array(z.string().required())),
  preferredModel: word(),
})

/** Throws on what the schema cannot express. `at` is the template's path, for the message. */
export function checkTemplate({ provider, model, pool, toolFilter, toolRules }: Template, at: string): void {
  if (pool && (provider || model)) throw new Error(`${at}.pool excludes provider and model. Keep one or the other.`)
  if (provider && !model) throw new Error(`${at}.model is missing. Give it, or remove provider.`)
  if (toolFilter) checkFilter(toolFilter, `${at}.toolFilter`)
  toolRules?.forEach((rule, index) => checkRule(rule, `${at}.toolRules[${index}]`))
}

function checkRule(rule: ToolRule, at: string): void {
  refuseUnknownKeys(RuleSchema, rule, at)
  if (rule.pattern === null) throw new Error(`${at}.pattern has no value. Give one, or remove it for every call.`)
  if (rule.argument !== undefined) return checkArgumentRule(rule, at)
  if (rule.pattern === undefined || Object.hasOwn(PATTERN_ARGUMENTS, rule.tool.toLowerCase())) return
  throw new Error(`${at}.pattern works only for these tools: ${Object.keys(PATTERN_ARGUMENTS).join(', ')}.`)
}

function checkArgumentRule({ tool, argument, pattern, effect }: ToolRule, at: string): void {
  if (!argument || !pattern) throw new Error(`${at} needs both argument and pattern. Write '*' for any value.`)
  if (effect === 'allow') throw new Error(`${at}.effect must be deny or ask in a rule on an argument.`)
  // Matched as plain text, a command or a path could be written another way.
  if (argument === PATTERN_ARGUMENTS[tool.toLowerCase()]) {
    throw new Error(`${at}.argument is what pattern matches already. Remove it.`)
  }
}

/** A filter that matched nothing would leave the child every tool, and nobody would notice. */
function checkFilter(filter: ToolFilter, at: string): void {
  refuseUnknownKeys(FilterSchema, filter, at)
  const { allow, deny } = filter
  if (allow === null) throw new Error(`${at}.allow has no value. Write [] for no tools, or remove it for all.`)
  for (const [key, names] of Object.entries({ allow, deny })) {
    const index = names?.findIndex(name => /[\s,]|\*./.test(name)) ?? -1
    if (index >= 0)
      throw new Error(`${at}.${key}[${index}] is not a tool name. Give one in each item, with * only last.`)
  }
}
