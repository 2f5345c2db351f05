import type { Context } from '@deepseek-ai/cordis'
import type { Disposer } from '../dsh.ts'
import { methodOf, type Reach } from './patch.ts'

export interface ChatRow {
  /** For an input, the message's id. */
  id: string
  /** Chooses the view. */
  kind: string
  /** A row at `turn` stays visible when its turn is collapsed. */
  groupTree?: string
  data: object
}

type Build = (...args: unknown[]) => ChatRow | null
type Adjust = (row: ChatRow) => ChatRow

/** Each builds one kind of row from log events. */
interface Definitions {
  entries(): readonly { kind: string }[]
  subscribe(listener: () => void): Disposer
  /** Has open chats build their rows again. */
  refresh(): void
}

/** A row of a form that we do not know stays as DSH built it. */
function adjustIfKnown(row: ChatRow, adjust: Adjust): ChatRow {
  try {
    return adjust(row)
  } catch {
    return row
  }
}

function adjustRows(definitions: Definitions, kind: string, adjust: Adjust): Disposer {
  const undos = new Map<object, Disposer | undefined>()
  function wrap(): void {
    const definition = definitions.entries().find(each => each.kind === kind)
    if (!definition || undos.has(definition)) return
    const undo = methodOf<Build>(
      definition,
      'buildViewNode',
    )?.((stock, ...args) => {
      const row = stock(...args)
      return row && adjustIfKnown(row, adjust)
    })
    undos.set(definition, undo)
    definitions.refresh()
  }
  const unsubscribe = definitions.subscribe(wrap)
  wrap()
  return () => {
    unsubscribe()
    undos.forEach(undo => undo?.())
    definitions.refresh()
  }
}

/** Passes each row of one kind through `adjust`. A definition of our own would add a second row for the same event. */
export const chatRows: Reach<Context, (kind: string, adjust: Adjust) => Disposer> = {
  // DSH 0.1 shows every row.
  isNeeded: ctx => ctx.get('uiConversation') !== undefined,
  find(ctx) {
    const { events } = ctx.get('uiConversation') as { events: Definitions }
    const isWhole = (['entries', 'subscribe', 'refresh'] as const).every(name => typeof events[name] === 'function')
    return isWhole ? (kind, adjust) => adjustRows(events, kind, adjust) : undefined
  },
}
