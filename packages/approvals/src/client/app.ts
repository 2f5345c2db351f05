import type { Store, Wording } from '@dsh-subagent-suite/kit/client'
import type { Origin } from '../protocol.ts'
import type { Entry } from './entries.ts'
import type { Phrase } from './phrases.ts'

export interface App extends Wording<Phrase> {
  /** What every subagent asks, in whichever tree. */
  entries: Store<readonly Entry[]>
  originOf(this: void, sessionId: string, callId?: string): Promise<Origin>
  showSession(this: void, id: string): void
}

/** Sends an answer, unless one is on its way or the list has just moved. */
export type Send = (answer: () => Promise<void>) => void
