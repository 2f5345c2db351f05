import { type Caller, callsOf, defineWording, type UseText } from '@dsh-subagent-suite/kit/client'
import { en, type Phrase, zh } from '../phrases.ts'
import { type Calls, ID } from '../protocol.ts'

export const call: Caller<Calls> = callsOf<Calls>(ID)
export const useText: UseText<Phrase> = defineWording({ en, zh })
