// Config in which a mistake costs only the part that holds it. DSH drops a whole row whose schema refuses anything.
import type { Context } from '@deepseek-ai/cordis'
import z from '@deepseek-ai/schemastery'
import { type Disposer, editable, liveConfig, messageOf, together, warn } from '@dsh-subagent-suite/host/plugin'
import { type Problem, reportProblem } from './problems.ts'

export interface Mistake extends Omit<Problem, 'location'> {
  /** The row's key that it is under. */
  key: string
}

/** What can be used of a config, and what was wrong with the rest. */
export interface Reading<T> {
  config: T
  mistakes: Mistake[]
}

/** The `Config` for a plugin to export. It fills in defaults, and lets a wrong value through as it is. */
export function tolerant<T>(schema: z<T>): z<T> {
  const fields = Object.entries((schema as z).dict ?? {}).map(([key, field]): [string, z] => {
    const either: z = z.union([field, z.any()]).default(field.meta.default)
    return [key, either.extra('description', field.meta.description)]
  })
  return editable(z.object(Object.fromEntries(fields)) as z<T>)
}

/** Checks each key by itself. A wrong one takes its default, and an unknown one is left out. */
export function readKeys<T>(schema: z<T>, written: T): Reading<T> {
  const fields = (schema as z).dict ?? {}
  const mistakes: Mistake[] = []
  const good = Object.entries(written as object).filter(([key, value]) => {
    try {
      const field = Object.hasOwn(fields, key) && fields[key]
      if (!field) throw new Error(`$.${key} is not a known key. Use one of: ${Object.keys(fields).join(', ')}.`)
      field(structuredClone(value), { path: [key] })
      return true
    } catch (error) {
      mistakes.push({ key, message: messageOf(error) })
      return false
    }
  })
  return { config: schema(structuredClone(Object.fromEntries(good)) as T), mistakes }
}

export interface TolerantOptions<T> {
  /** The plugin's row id, which also names its section of the settings. */
  role: string
  /** Made by `tolerant`. */
  schema: z<T>
  /** The config that `apply` was given. */
  base: T
  /** Usually `readKeys` with the schema that `tolerant` was given. */
  read(this: void, written: T): Reading<T>
  onChange?(this: void): void
}

/** Mistakes are compared without list indexes, so that reordering a list does not count as adding one. */
const withoutIndexes = ({ message }: Mistake): string => message.replace(/\[\d+\]/g, '')

/**
 * Returns a reader of the config as it stands, with the user's settings applied. Mistakes that are there at start are
 * reported, and an edit that adds one is refused.
 */
export function tolerantConfig<T>(ctx: Context, { role, schema, base, read, onChange }: TolerantOptions<T>): () => T {
  let last: (Reading<T> & { written: T; withdraw: Disposer }) | undefined
  const changed = (): void => (current(), onChange?.())
  const live = liveConfig(ctx, { role, schema, base, checkEdit, onChange: changed })

  function current(): Reading<T> {
    const written = live()
    if (last && last.written === written) return last
    last?.withdraw()
    const reading = read(written)
    const location = `the settings of ${role}`
    const reports = reading.mistakes.map(({ message, blocking }) => reportProblem(ctx, { location, message, blocking }))
    last = { ...reading, written, withdraw: together(...reports) }
    return last
  }

  function checkEdit(edited: T): void {
    const known = new Set(current().mistakes.map(withoutIndexes))
    const added = read(edited).mistakes.find(mistake => !known.has(withoutIndexes(mistake)))
    if (!added) return
    warn(`a change to the settings of ${role} is refused`, added.message)
    throw new Error(added.message)
  }

  current()
  ctx.effect(() => () => last?.withdraw())
  return () => current().config
}

/** Throws for a key that the schema does not have, at any depth. Schemastery would let it pass unnoticed. */
export function refuseUnknownKeys(schema: z, value: unknown, path = '$'): void {
  if (typeof value !== 'object' || value === null) return
  for (const [key, entry] of Object.entries(value)) {
    const at = Array.isArray(value) ? `${path}[${key}]` : `${path}.${key}`
    if (schema.dict && !Object.hasOwn(schema.dict, key)) {
      throw new Error(`${at} is not a known key. Use one of: ${Object.keys(schema.dict).join(', ')}.`)
    }
    const inner = schema.dict?.[key] ?? schema.inner
    if (inner) refuseUnknownKeys(inner, entry, at)
  }
}
