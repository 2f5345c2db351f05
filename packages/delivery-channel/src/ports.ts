// All that the channel needs from outside. The plugin backs it with DSH, the simulation with a model of DSH.
import type { Message } from './api.ts'
import type { Ledger } from './ledger.ts'
import type { Letter } from './letter.ts'
import type { Activity } from './policy.ts'

/** An open session. */
export interface Recipient {
  readonly activity: Activity
  readonly ledger: Ledger
  handOver(letter: Letter, wake: boolean): void
  takeBack(id: string): void
  flush(): Promise<void>
}

export interface World {
  recipient(sessionId: string): Recipient | undefined
  /** The ledger of a closed session, or undefined if there is no such session. */
  readLedger(sessionId: string): Promise<Ledger | undefined>
  open(sessionId: string): Promise<unknown>
  later(job: () => void, ms: number): void
  announce(message: Message): void
  warn(message: string, cause: unknown): void
}
