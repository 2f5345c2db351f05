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
  childWaits: {
    target: 'subagents.waitForChildren',
    why: "A goal, an editor and an SDK program wait only for DSH's own subagents, and no event extends that",
    sessions: 'Those that have a working child. Other waits end as they did',
    without: 'an editor or an SDK program does not wait for children',
  },
})
