// What is stored with a child that has a check. Nothing is kept only in memory, so a reload or a kill loses no verdict.
import type { Child, SubagentTemplates } from '@dsh-subagent-suite/templates-core'
import type { CheckFact, Stage } from './api.ts'
import type { MergeVerdict } from './protocol.ts'

/** The key in a child's `data`. */
export const KEY = 'check'
/** A child that has no check of its own can have this one. */
const MERGE_KEY = 'mergeCheck'

/** The latest verdict of one turn. */
export type Verdict = Omit<CheckFact, 'command' | 'changedTests'> & {
  turn: number
  /** How many tool calls the child had made in the turn. A later call outdates the verdict. */
  calls: number
}

export type CheckRecord = {
  command: string
  /** Where the child began. It may move, and the check does not. */
  folder?: string
  stage?: Stage
  /** Of its last turns, oldest first. */
  verdicts?: Verdict[]
  changedTests?: CheckFact['changedTests']
}

/** A result may still be on its way when the next turn is checked. */
const KEPT_VERDICTS = 2

export const recordOf = (child: Child | undefined): CheckRecord | undefined =>
  child?.data[KEY] as CheckRecord | undefined

export const verdictOf = ({ verdicts }: CheckRecord, turn: number): Verdict | undefined =>
  verdicts?.find(each => each.turn === turn)

export const withVerdict = ({ verdicts = [] }: CheckRecord, verdict: Verdict): Verdict[] =>
  [...verdicts.filter(({ turn }) => turn !== verdict.turn), verdict].slice(-KEPT_VERDICTS)

export async function update(templates: SubagentTemplates, id: string, change: Partial<CheckRecord>): Promise<void> {
  const record = recordOf(templates.child(id))
  if (record) await templates.setData(id, KEY, { ...record, ...change })
}

export const mergeVerdictOf = (child: Child | undefined): MergeVerdict | undefined =>
  (child?.data[MERGE_KEY] ?? undefined) as MergeVerdict | undefined

export async function setMergeVerdict(
  templates: SubagentTemplates,
  id: string,
  verdict: MergeVerdict | null,
): Promise<void> {
  if (templates.child(id)) await templates.setData(id, MERGE_KEY, verdict)
}
