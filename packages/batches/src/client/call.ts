import { type Caller, callsOf } from '@dsh-subagent-suite/kit/client'
import { type Calls, ID } from '../protocol.ts'

export const call: Caller<Calls> = callsOf(ID)
