import type { ChildRecord } from './api.ts'

/** A record as stored. Fields that this version does not know are carried along. */
export interface Row extends Omit<ChildRecord, 'id'> {
  /** A short persona. `true` means that it is a file of its own. */
  persona?: string | true
  /** The SHA-256 of that file. */
  personaDigest?: string
  /** A removed child's row stays only to link its descendants to the tree. */
  removedAt?: number
}

// Every row is checked at each start. Schemastery takes a quarter of a second for 10,000, so these are plain functions.
type Check = (value: unknown) => boolean

const text: Check = value => typeof value === 'string'
const number: Check = value => typeof value === 'number'
const count: Check = value => Number.isInteger(value) && (value as number) >= 0

function optional(check: Check): Check {
  return value => value === undefined || value === null || check(value)
}

function listOf(check: Check): Check {
  return value => Array.isArray(value) && value.every(check)
}

function objectOf(fields: Record<string, Check>): Check {
  const checks = Object.entries(fields)
  return value =>
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    checks.every(([key, check]) => check((value as Record<string, unknown>)[key]))
}

const names = optional(listOf(optional(text)))

const toolRule = objectOf({
  tool: text,
  pattern: optional(text),
  argument: optional(text),
  folder: optional(text),
  effect: value => value === 'allow' || value === 'ask' || value === 'deny',
})

const profile = objectOf({
  route: objectOf({ provider: text, model: text }),
  toolFilter: optional(objectOf({ allow: names, deny: names })),
  toolRules: optional(listOf(toolRule)),
})

const FIELDS = Object.entries<Check>({
  parentSessionId: text,
  name: text,
  templateId: text,
  createdAt: number,
  cwd: text,
  reportedTurns: optional(count),
  tokens: optional(number),
  profile: value => value === undefined || profile(value),
})

/** Throws if the row is damaged. Old rows of `dsh-subagent-templates` call the name `label`. */
export function parseRow(id: string, stored: unknown): Row & { id: string } {
  const row = { ...(stored as Row & { label?: string }), id }
  if ('label' in row) {
    row.name ??= row.label as string
    delete row.label
  }
  const [wrong] = FIELDS.find(([key, check]) => !check(row[key as keyof Row])) ?? []
  if (wrong) throw new Error(`its ${wrong} is missing or malformed`)
  return row
}
