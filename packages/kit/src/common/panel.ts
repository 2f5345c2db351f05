// The tree as the panel shows it.

/** An idle child that gave no answer is shown by its outcome. */
export type RowState =
  | 'queued'
  | 'working'
  | 'asking'
  | 'needs-user'
  | 'idle'
  | 'ended'
  | 'no-text'
  | 'cut-off'
  | 'failed'
  | 'refused'
  | 'died'
  | 'stopped'
  | 'archived'

export interface Row {
  id: string
  /** Its nearest ancestor that still exists. */
  parentId: string
  name: string
  templateId: string
  model?: string
  createdAt: number
  tokens: number
  state: RowState
  /** It is queued, working or waiting for the user. */
  busy: boolean
  /** Makes it a group, which has members and no session. `option` is the argument that started it. */
  group?: { option: string; total: number; done: number; failed: number }
}

export interface Tree {
  topId: string
  /** Parents before their children. */
  rows: Row[]
}

/** Where the panel serves a plugin's calls. */
export const callsPathOf = (pluginId: string): string => `/subagent-panel/plugins/${pluginId}`

export interface Choice {
  id: string
  name: string
}

export interface Provider extends Choice {
  models: (Choice & { efforts: Choice[] })[]
}
