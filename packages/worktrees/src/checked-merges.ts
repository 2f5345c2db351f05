// Which children's work a merge with a `check` has turned away, and no later one has accepted.

export interface MergeAttempt {
  child: { id: string; name: string }
  isChecked: boolean
  isDryRun: boolean
  /** `refused` also stands for a conflict, and for a check that could not run. `empty` runs no check. */
  end: 'accepted' | 'empty' | 'check-failed' | 'refused'
  text: string
}

const MERGED_ANYWAY = 'merged without a check, after a merge with one was not applied.'

export class CheckedMerges {
  readonly #problems = new Map<string, { line: string; isDryRun: boolean; isInFiles: boolean }>()

  /** One line for each child. */
  get problems(): string[] {
    return [...this.#problems.values()].map(({ line }) => line)
  }

  note({ child: { id, name }, isChecked, isDryRun, end, text }: MergeAttempt): void {
    const last = this.#problems.get(id)
    const set = (problem: string, isInFiles = last?.isInFiles ?? false): void =>
      void this.#problems.set(id, { line: `subagent ${JSON.stringify(name)}: ${problem}`, isDryRun, isInFiles })
    // A dry run changes nothing about a real merge, and it is how a parent finds out which children conflict.
    if (isDryRun && (!isChecked || end === 'refused' || last?.isDryRun === false)) return
    if (!isChecked) {
      if (last && end === 'accepted') set(MERGED_ANYWAY, true)
    } else if (end === 'check-failed' || end === 'refused') set(text)
    else if (end === 'accepted' || !last?.isInFiles) this.#problems.delete(id)
  }
}
