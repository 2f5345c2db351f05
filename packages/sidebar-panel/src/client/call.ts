import { callHost } from '@dsh-subagent-suite/kit/client'
import { type Calls, CALLS_PATH } from '../protocol.ts'

export const call = <K extends keyof Calls>(name: K, input: Parameters<Calls[K]>[0]): Promise<ReturnType<Calls[K]>> =>
  callHost(`${CALLS_PATH}/${name}`, input) as Promise<ReturnType<Calls[K]>>
