import { type SharedPhrase, sharedPhrases } from '@dsh-subagent-suite/kit/client'
import * as chat from './chat.ts'
import * as common from './common.ts'
import * as settings from './settings.ts'
import * as tree from './tree.ts'

export type Phrase = SharedPhrase | keyof (typeof common.en & typeof tree.en & typeof chat.en & typeof settings.en)

export const en: Record<Phrase, string> = { ...sharedPhrases.en, ...common.en, ...tree.en, ...chat.en, ...settings.en }
export const zh: Record<Phrase, string> = { ...sharedPhrases.zh, ...common.zh, ...tree.zh, ...chat.zh, ...settings.zh }
