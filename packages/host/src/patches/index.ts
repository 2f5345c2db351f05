// Every place where the suite reads or wraps something private of DSH. The import check refuses one anywhere else.
import { definePatches, type Patches } from './patch.ts'
import * as reaches from './reaches.ts'

export const PATCHES: Patches<typeof reaches> = definePatches(reaches, {
  adapterStream: {
    target: 'llm.adapterStream',
    why: "DSH's timeout starts again at every keep-alive, and no listener can cancel a request",
    sessions: 'Children. Other requests pass through unchanged',
    without: 'firstTokenSeconds and silenceSeconds do not apply',
  },
})
