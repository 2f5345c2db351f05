import z from '@deepseek-ai/schemastery'
import type { Bounds } from '@dsh-subagent-suite/confinement'
import { type Reading, readKeys, tolerant } from '@dsh-subagent-suite/kit/plugin'
import {
  BUILT_INS,
  count,
  minutes,
  readTemplates,
  seconds,
  TemplateSchema,
  word,
  words,
} from '@dsh-subagent-suite/template-library'
import type { Template } from './api.ts'

const DEFAULT_DEPTH = 3

export interface Config extends Bounds {
  templates: Template[]
  toolName: string
  maxDepth: number | 'provider-managed'
  maxActiveSubagents: number
  allowedModels?: string[]
  whenFull: 'queue' | 'refuse'
  maxQueued: number
  maxExchanges: number
  resumeAfterRestart: boolean
  failOnChildError: boolean
  autoArchive: boolean
  closeIdleAfterSeconds: number
  maxTreeSize: number
  maxTreeTokens?: number
  maxResultChars: number
  firstTokenSeconds: number
  silenceSeconds: number
  unconfinedPresets: string[]
  nativeTools: 'hide' | 'keep'
}

const fields: z<Config> = z.object({
  templates: z.array(TemplateSchema.required()).default(BUILT_INS).description('The catalogue.'),
  toolName: z
    .string()
    .pattern(/^[A-Za-z_][\w-]{0,63}$/)
    .default('subagent'),
  maxDepth: z
    .union([z.natural(), z.const('provider-managed')])
    .default(DEFAULT_DEPTH)
    .description('Levels of children.'),
  maxActiveSubagents: count().default(8).description("One parent's working children."),
  allowedModels: words().description('The models that a call may choose. Without it, any.'),
  whenFull: z.union(['queue', 'refuse']).default('queue').description('What a tool call does past maxActiveSubagents.'),
  maxQueued: count().default(100).description("One parent's queued children."),
  maxExchanges: count()
    .default(100)
    .description('Follow-ups or questions between a parent and a child, since you last wrote.'),
  maxTreeSize: count().default(64).description('Subagents of one tree that have worked since the user last wrote.'),
  maxTreeTokens: count().description('Tokens that the children of one tree may spend.'),
  maxSteps: count().default(200).description("Model requests in a child's turn, before it must report."),
  maxMinutes: minutes().description("Length of a child's turn, before it must report."),
  maxRepeats: count().default(10).description('Repeats of a failing call, with no progress between them.'),
  commandWaitSeconds: seconds().default(300).description("Longest wait for a child's background command."),
  // At three bytes a character, the longest result still fits the channel's 1 MB.
  maxResultChars: count().max(300_000).default(16_000).description("Longest result put into a parent's context."),
  // Both are long, because some models show nothing while they reason.
  firstTokenSeconds: seconds().default(480).description("Longest wait for the first token of a child's reply."),
  silenceSeconds: seconds().default(300).description('Longest wait for each token after that.'),
  unconfinedPresets: z
    .array(word().required())
    .default(['minimal', 'cordis', 'code'])
    .description('Presets that can act outside the sandbox.'),
  resumeAfterRestart: z
    .boolean()
    .default(false)
    .description('A child that died with DSH goes on by itself, at most twice.'),
  failOnChildError: z
    .boolean()
    .default(false)
    .description("A headless run exits with 1 if a child's last turn failed."),
  autoArchive: z.boolean().default(false).description('Delete a child once its parent has read its answer.'),
  closeIdleAfterSeconds: z
    .natural()
    .default(300)
    .description('When an idle child is unloaded from memory. 0 is never.'),
  nativeTools: z.union(['hide', 'keep']).default('hide').description("DSH's other four delegation tools."),
})

export const Config: z<Config> = tolerant(fields)

export const maxDepthOf = ({ maxDepth }: Config): number => (maxDepth === 'provider-managed' ? DEFAULT_DEPTH : maxDepth)

/** The config as the plugin uses it. */
export interface Settings extends Config {
  /** Why a configured template cannot be used, by its id. */
  wrongTemplates?: ReadonlyMap<string, string>
}

/** Keys that restrict children, and their misspellings. The default may be wider than what was meant. */
const RESTRICTS = /^(max|allow|unconfined|templ)/i

export function readConfig(written: Config): Reading<Settings> {
  const { templates: list, ...keys } = written
  const isList = Array.isArray(list)
  const row = readKeys(fields, { ...keys, templates: isList ? [] : list })
  const { templates, wrongTemplates, mistakes } = readTemplates(isList ? list : [])
  return {
    config: Object.assign(row.config, { templates, wrongTemplates }),
    mistakes: [...row.mistakes.map(mistake => ({ ...mistake, blocking: RESTRICTS.test(mistake.key) })), ...mistakes],
  }
}
