/** In a list of rules, the last one that names a tool decides. */
export interface Rule {
  tool: string
  effect: 'allow' | 'ask' | 'deny'
  /** It covers only the calls that match one of these. If it is empty, DSH cannot tell which those are. */
  patterns?: string[]
  /** The patterns are for the value of this argument. */
  argument?: string
  /** The child's folder, as seen from where the patterns' paths start. */
  folder?: string
  /** It is decided apart from the rest of its list, so it can undo none of that. */
  set?: string
  /** Its name is of another format and has no counterpart, though DSH may have a tool of that name. */
  isForeign?: true
}

/** A tool must get past every list. Each is named after the key or the file that it comes from. */
export type Lists = Map<string, Rule[]>
