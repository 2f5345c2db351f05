import type { Context } from '@deepseek-ai/cordis'
import type { ComponentType } from 'react'
import { fillSlot } from './slots.ts'
import { type Store, whenValue } from './store.ts'

export interface SectionState<T> {
  /** Undefined while no plugin serves the section, and in a browser on another machine. */
  value?: T
  /** The row's config. Settings can override its keys, but not remove them. */
  base?: Partial<T>
  revision?: number
  writable: boolean
}

type Operation = { op: 'set'; path: string[]; value: unknown } | { op: 'unset'; path: string[] }
export type WriteSettings = (ops: Operation[], expectedRevision?: number) => Promise<void>

interface Before02<T> {
  settingsScope: { bind(spec: { namespace: string }): Store<SectionState<T>> }
  connection: {
    api: {
      settings: {
        mutate(request: object): Promise<{ result: { value?: { revision: number }; error?: { message: string } } }>
      }
    }
  }
}

interface From02<T> {
  remote: {
    settings: { mutate(id: string, ops: Operation[], revision?: number): Promise<{ error?: { message: string } }> }
  }
  configForms: {
    get(id: string): Store<SectionState<T>> & { mutate(ops: Operation[], revision?: number): Promise<boolean> }
  }
}

/** DSH passes on the browser's own words for a request that got no answer, and has no code for a page that is behind. */
export function rethrowWithCode(error: Error): never {
  if (/Failed to fetch|NetworkError|Load failed/.test(error.message)) Object.assign(error, { code: 'unreachable' })
  if (error.message.includes('changed since it was read')) Object.assign(error, { code: 'behind' })
  throw error
}

const CATCH_UP_MS = 10_000

/** Offers a section of DSH's settings through whichever service DSH has. `adopt` is called each time that one starts. */
export function connectSettings<T>(
  ctx: Context,
  namespace: string,
  adopt: (scope: Context, source: Store<SectionState<T>>, write: WriteSettings) => void,
): void {
  ctx.inject(['settingsScope', 'connection'], scope => {
    const { settingsScope, connection } = scope as unknown as Before02<T>
    const section = settingsScope.bind({ namespace })
    // The scope's own `set` is not used, because it swallows errors.
    adopt(scope, section, async (ops, expectedRevision) => {
      const { result } = await connection.api.settings.mutate({ ns: namespace, ops, expectedRevision })
      if (result.error) throw new Error(result.error.message)
      // DSH 0.1 answers a save before it updates the page, which would show the old values for a moment.
      const saved = result.value?.revision ?? 0
      await whenValue(section, ({ revision = saved }) => revision >= saved, AbortSignal.timeout(CATCH_UP_MS))
    })
  })
  ctx.inject(['configForms', 'remote', 'remote.settings'], scope => {
    const { configForms, remote } = scope as unknown as From02<T>
    const form = configForms.get(namespace)
    adopt(scope, form, async (ops, revision) => {
      if (await form.mutate(ops, revision)) return
      // The form hides why DSH refused, so the same change is sent once more to hear the reason.
      const { error } = await remote.settings.mutate(namespace, ops, revision)
      if (error) throw new Error(error.message)
    })
  })
}

export interface SettingsCardOptions {
  namespace: string
  /** From 0.2 on, the packages whose pages show it. */
  packages: string[]
  /** An item in a list of cards, which draws its own frame. */
  Card: ComponentType
  /** The content alone. */
  Page: ComponentType
}

export function addSettingsCard(ctx: Context, { namespace, packages, Card, Page }: SettingsCardOptions): void {
  fillSlot(ctx, { name: 'settings.plugin.item', key: namespace }, Card)
  for (const key of packages) fillSlot(ctx, { name: 'plugins.bundle.config', key }, Page)
}
