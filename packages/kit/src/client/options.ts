// Reads what was typed for a plugin's option.
import type { OptionField } from '../common/options.ts'
import type { FormMistake } from './drafts.ts'
import type { SharedPhrase } from './wording.ts'

/** A setting may hold a value of any type. */
export function showValue(value: unknown): string {
  if (value === undefined || value === null) return ''
  return typeof value === 'string' ? value : JSON.stringify(value)
}

export const choiceError = (text: string, choices: readonly string[]): FormMistake<SharedPhrase> | undefined =>
  text === '' || choices.includes(text) ? undefined : ['error.notChoice', { value: text }]

/** The values that an option can have, if they are few. */
export const choicesOf = ({ schema }: OptionField): string[] | undefined =>
  schema.type === 'boolean' ? ['true', 'false'] : schema.enum?.map(showValue)

const TYPES: Partial<Record<string, [fits: (value: unknown) => boolean, error: SharedPhrase]>> = {
  integer: [Number.isInteger, 'error.notInteger'],
  number: [Number.isFinite, 'error.notNumber'],
  array: [Array.isArray, 'error.notList'],
  object: [value => value instanceof Object && !Array.isArray(value), 'error.notObject'],
}

/** A blank has no value. A list is JSON, or else one text on each line. */
export function parseOption(option: OptionField, text = ''): { value?: unknown; error?: FormMistake<SharedPhrase> } {
  const { type = '', enum: values } = option.schema
  if (text.trim() === '') return {}
  const error = choiceError(text, choicesOf(option) ?? [text])
  if (error || type === 'string' || values?.includes(text)) return { value: text, error }
  if (type === 'array' && !/^\s*[[{]/.test(text)) return { value: text.split('\n').flatMap(line => line.trim() || []) }
  const [fits, wrongType = 'error.notJson'] = TYPES[type] ?? []
  try {
    const value: unknown = JSON.parse(text)
    return fits?.(value) === false ? { error: wrongType } : { value }
  } catch {
    return { error: wrongType }
  }
}
