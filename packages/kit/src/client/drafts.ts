// What forms share in converting between typed text and saved values.
import type { SharedPhrase } from './wording.ts'

/** A phrase, and perhaps what fills its blanks. */
export type FormMistake<K extends string> = K | [K, Record<string, string>]

/** `value` counts only when there are no errors. */
export interface Parsed<D, V, K extends string> {
  value: V
  errors: Partial<Record<keyof D, FormMistake<K>>>
}

/** What a form's `save` throws for mistakes that only the server could find. They are shown at their fields. */
export class Refused extends Error {
  readonly errors: Partial<Record<string, FormMistake<string>>>

  constructor(errors: Refused['errors']) {
    super(`Wrong values in ${Object.keys(errors).join(', ')}.`)
    this.errors = errors
  }
}

const WHOLE_NUMBER = /^(\d{1,15}|\d{1,3}([,_ ]\d{3}){1,4})$/

/** Undefined for a blank, and NaN for anything but a whole number. Allows thousands separators and full-width digits. */
export function parseCount(text: string): number | undefined {
  const typed = text.normalize('NFKC').trim()
  if (typed === '') return undefined
  return WHOLE_NUMBER.test(typed) ? Number(typed.replace(/\D/g, '')) : NaN
}

export function countError(text: string, least: 0 | 1): SharedPhrase | undefined {
  if ((parseCount(text) ?? least) >= least) return undefined
  return least === 0 ? 'error.notCount' : 'error.notPositive'
}

export const blankError = (text: string): SharedPhrase | undefined => (text.trim() === '' ? 'error.blank' : undefined)

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

/** What a child runs on, as a template names it. */
export interface Target {
  provider?: string
  model?: string
  pool?: string
}

/** One picker chooses a model or a pool, so a template cannot hold both. Empty means the parent's model. */
export const encodeTarget = ({ provider, model, pool }: Target): string =>
  model === undefined && pool === undefined ? '' : JSON.stringify({ provider, model, pool })

export const decodeTarget = (value: string): Target => (value === '' ? {} : (JSON.parse(value) as Target))

export function nameOfTarget(value: string): string {
  const { pool, provider, model } = decodeTarget(value)
  return pool ?? [provider, model].filter(Boolean).join('/')
}

export interface RouteDraft {
  target: string
  reasoningEffort: string
}
