import type { Context } from '@deepseek-ai/cordis'
import { select, type Store } from './store.ts'

export type Translate<K extends string> = (key: K, values?: Record<string, string | number>) => string

export interface Wording<K extends string> {
  t: Translate<K>
  language: Store<string>
}

interface Locale extends Store<{ active: string }> {
  register(namespace: string, dictionaries: object): () => void
  bind(namespace: string): Translate<string>
}

export function addWording<K extends string>(
  ctx: Context,
  namespace: string,
  dictionaries: Record<'en' | 'zh', Record<K, string>>,
): Wording<K> {
  const locale = ctx.locale as unknown as Locale
  ctx.effect(() => locale.register(namespace, dictionaries))
  return { t: locale.bind(namespace), language: select(locale, ({ active }) => active) }
}
