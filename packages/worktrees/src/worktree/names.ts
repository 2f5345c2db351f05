/** The child that a worktree is for. */
export interface Owner {
  id: string
  name: string
}

/** Unique, and safe in a ref. */
export function labelOf({ id, name }: Owner): string {
  const words = name.toLowerCase().match(/[a-z\d]+/g) ?? []
  return [words.join('-').slice(0, 40), id.replaceAll(/\W/g, '').slice(-8)].filter(Boolean).join('-')
}

/** In the child's clone. */
export const branchOf = (label: string): string => `subagent/${label}`

/** In the user's repository. */
export const refOf = (label: string, which: 'work' | 'base' | `undone-${string}`): string =>
  `refs/subagents/${label}/${which}`

/** Holds what undoes each merge. It outlives the child. */
export const MERGES = 'refs/subagent-merges'

/** Of the commits that the suite puts on the child's branch. A merge as commits leaves them out. */
export const SUBJECTS = {
  plain: "The parent's files, with submodules as plain folders",
  staged: "The parent's staged changes",
  uncommitted: "The parent's uncommitted changes",
  parent: "The parent's files",
  others: 'Work of other subagents',
  soFar: 'Work so far',
  update: "Take in the parent's files",
} as const

/** Whose merge it is: the child, the session that delegated to it, and the top session of their tree. */
export interface Signature extends Owner {
  parentId?: string
  topId?: string
}
