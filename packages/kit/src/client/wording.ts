import type { Translate } from '@dsh-subagent-suite/host/client'
import { type Panel, usePanel } from './panel.ts'
import { en, zh } from './phrases.ts'

export type SharedPhrase = keyof typeof en
export type Localized<T = string> = { en: T; zh?: T }
export type UseText<K extends string> = () => Translate<K | SharedPhrase>

export const sharedPhrases: Required<Localized<typeof en>> = { en, zh }

export const localize = <T>({ language }: Panel, texts: Localized<T>): T =>
  (language.getSnapshot().startsWith('zh') ? texts.zh : undefined) ?? texts.en

/** Returns a hook that gives `t`, which words a phrase in the user's language and fills its `{blanks}`. */
export function defineWording<K extends string>(phrases: Localized<Record<K, string>>): UseText<K> {
  const all = { en: { ...en, ...phrases.en }, zh: { ...zh, ...(phrases.zh ?? phrases.en) } }
  return function useText() {
    const texts: Record<K | SharedPhrase, string> = localize(usePanel(), all)
    return (key, values) => texts[key].replace(/\{(\w+)\}/g, (blank, name: string) => String(values?.[name] ?? blank))
  }
}

export const useSharedText: UseText<never> = defineWording({ en: {} })
