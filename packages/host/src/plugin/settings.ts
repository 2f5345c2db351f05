import { isDeepStrictEqual } from 'node:util'
import type { Context, Events } from '@deepseek-ai/cordis'
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import z from '@deepseek-ai/schemastery'
import { PATCHES } from '../patches/index.ts'
import { configOfStoodDownRow } from './copies.ts'
import { warn } from './warnings.ts'

/** How DSH 0.2 hands over an editable field. Config is plain data, so nothing else in it has a method. */
const isReference = (value: unknown): value is { get(): unknown } =>
  typeof (value as { get?: unknown } | undefined)?.get === 'function'

/**
 * The `Config` for a plugin to export. DSH 0.2 lets settings edit only the fields that are marked, and passes
 * those to `apply` as references: read them through `liveConfig`.
 */
export function editable<S, T>(schema: z<S, T>): z<S, T> {
  if (!('volatile' in schema)) return schema
  const fields = Object.entries((schema as z).dict ?? {}) as [string, z & { volatile(): z }][]
  return z.object(Object.fromEntries(fields.map(([key, field]) => [key, field.volatile()]))) as z<S, T>
}

/** A row's config as plain values. */
function valuesOf<T>(config: T): T {
  const fields = Object.entries(config as Record<string, unknown>)
  const values = fields.map(([key, field]) => [key, isReference(field) ? field.get() : field])
  return Object.fromEntries(values.filter(([, value]) => value !== undefined)) as T
}

export interface LiveConfigOptions<T> {
  /** The role's row id in the suite, so every copy of a plugin shares one section. */
  role: string
  schema: z<T>
  /** The row's config, which settings are laid over. */
  base: T
  /** Throws to refuse a change that is made while the plugin runs. */
  checkEdit?(this: void, config: T): void
  onChange?(this: void): void
}

/** Returns a reader for a row's config with the user's settings applied, as they stand at each call. */
export function liveConfig<T>(ctx: Context, options: LiveConfigOptions<T>): () => T {
  const { role, schema, base } = options
  const inherited = configOfStoodDownRow(ctx, role)
  const initial = valuesOf(inherited ? schema(inherited as T) : base)
  const follow = Object.values(base as object).some(isReference) ? followRow : followSection
  return follow(ctx, options, initial)
}

/** DSH 0.2 saves an edit in the row itself, and updates the references that the plugin was given. */
function followRow<T>(ctx: Context, options: LiveConfigOptions<T>, initial: T): () => T {
  const { schema, base, checkEdit, onChange } = options
  let seen = valuesOf(base)
  let config = initial
  const update = (): void => {
    const next = valuesOf(base)
    if (isDeepStrictEqual(next, seen)) return
    seen = next
    config = next
    onChange?.()
  }
  // The Loader tells only the row's own context, and this one is nested in it.
  ctx.on('loader/volatile-update' as keyof Events, update, { global: true })
  function vet(this: unknown, written: unknown, next: () => T): T {
    const edited = next()
    const { entry } = ctx.fiber
    // An edit made directly in the file is tolerated, as at a start. If it were refused, the next save would erase it.
    if (entry && this === entry.fiber && written !== entry.options.config)
      checkEdit?.(valuesOf(schema(structuredClone(edited))))
    return edited
  }
  if (checkEdit) PATCHES.rowConfig.use(ctx)?.onSet(vet)
  return () => config
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** As DSH 0.1 lays settings over a row's config. */
function laidOver(under: unknown, over: unknown): unknown {
  if (!isRecord(under) || !isRecord(over)) return over === undefined ? under : over
  const laid = Object.entries(over).map(([key, value]): [string, unknown] => [key, laidOver(under[key], value)])
  return { ...under, ...Object.fromEntries(laid) }
}

/** DSH 0.1 keeps edits in a section of `settings.yaml`. */
function followSection<T>(ctx: Context, options: LiveConfigOptions<T>, base: T): () => T {
  const { role, schema, checkEdit, onChange } = options
  let read = (): T => base
  ctx.inject(['settings'], scope => {
    if (typeof scope.settings.register !== 'function') return warn(`this DSH cannot edit "${role}" in its settings`)
    try {
      // DSH validates what is stored too, as it registers the section.
      let validate: typeof checkEdit
      const section = scope.settings.register(role as SettingsNamespace, schema, {
        base,
        validate: each => validate?.(each),
      })
      // An edit made directly in the file is tolerated, as at a start. If it were refused, the next save would erase it.
      const stored = (): unknown => scope.settings.describe().find(({ ns }) => ns === role)?.user
      const isStored = (each: T): boolean =>
        isDeepStrictEqual(each, schema(structuredClone(laidOver(base, stored())) as T))
      validate = each => (isStored(each) ? undefined : checkEdit?.(each))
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
