import type {} from '@deepseek-ai/cordis'

/** A sibling that a child comes after. */
export type Predecessor = {
  name: string
  /** Absent until a child of that name exists. After that the name plays no part, since it can be used again. */
  id?: string
  /** The turn whose result the child was last given. */
  turn?: number
}

/** Why a child did not start. */
export type Obstacle =
  | {
      /** `skipped`: that one did not start either. `asked`: it ended its turn with a question. */
      kind: 'failed' | 'stopped' | 'deleted' | 'missing' | 'skipped' | 'asked' | 'unchecked' | 'items-failed'
      name: string
    }
  | { kind: 'conflict'; name: string; files: string[] }
  | { kind: 'error'; message: string }

/** Stored as `child.data.after`. Add only optional fields. */
export type After = {
  predecessors: Predecessor[]
  /** It counts only while the child is `skipped`. */
  obstacle?: Obstacle
}

/** @internal What the panel shows of a child that has `after`. */
export interface Place {
  /** Quoted, and joined. While it is `waiting`, only those that it still waits for. */
  names: string
  waiting: boolean
  obstacle?: Obstacle
}

declare module '@deepseek-ai/cordis' {
  interface ResultFacts {
    /** Only on the card of a child that did not start. */
    obstacle: Obstacle
  }
}
