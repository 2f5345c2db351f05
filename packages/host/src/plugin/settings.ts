import type { Context } from '@deepseek-ai/cordis'
import { settingsNamespace } from '@deepseek-ai/dsh-settings'
import type z from '@deepseek-ai/schemastery'
import { warn } from './log.ts'

export interface LiveConfigOptions<T> {
  /** The role's row id in the suite, so every copy of a plugin shares one section. */
  role: string
  schema: z<T>
  /** The row's config, which settings are laid over. */
  base: T
  /** Throws on what the schema cannot express. */
  check?(this: void, config: T): void
  onChange?(this: void): void
}

/** Returns a reader for a row's config with the user's settings applied, as they stand at each call. */
export function liveConfig<T>(ctx: Context, options: LiveConfigOptions<T>): () => T {
  const { role, schema, base, check, onChange } = options
  let read = (): T => base
  ctx.inject(['settings'], scope => {
    try {
      const section = scope.settings.register(settingsNamespace(role), schema, { base, validate: check })
      scope.effect(() => {
        read = () => section.get()
        return () => (read = () => base)
      })
      scope.effect(() => section.watch(() => onChange?.()))
      onChange?.()
    } catch (error) {
      warn(`the "${role}" section of settings.yaml is ignored until it is corrected and DSH restarts`, error)
    }
  })
  return () => read()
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
