// Best of N: ranks items that each have a worktree and a check, by the facts that those packages gave their results.
import type {} from '@dsh-subagent-suite/checks'
import type {} from '@dsh-subagent-suite/receipts'
import type { ResultFacts } from '@dsh-subagent-suite/templates-core'
import type {} from '@dsh-subagent-suite/worktrees'

interface Attempt {
  outcome: string
  facts?: Partial<ResultFacts>
  tokens?: number
}

const hasPassed = ({ outcome, facts }: Attempt): boolean => outcome === 'answered' && facts?.check?.status === 'passed'

/** Adding a test before any failure is plain good work. Any other change may be why the check passes. */
const changedTests = ({ facts }: Attempt): boolean =>
  facts?.check?.changedTests.listed.some(({ status, duringRepair }) => status !== 'added' || duringRepair) === true

/** Lower is better, and an earlier number outweighs all later ones. */
function scoresOf(attempt: Attempt): number[] {
  const { files = 0, added = 0, removed = 0 } = attempt.facts?.worktree?.totals ?? {}
  const flaws = [!hasPassed(attempt), files === 0, changedTests(attempt)]
  return [...flaws.map(Number), added + removed, attempt.facts?.receipt?.cost.dollars ?? 0, attempt.tokens ?? 0]
}

/** Best first. Empty unless there are attempts to compare. */
export function rank<T extends Attempt>(rows: readonly T[]): T[] {
  const attempts = rows
    .filter(({ facts }) => facts?.check && facts.worktree)
    .map(row => ({ row, scores: scoresOf(row) }))
  if (attempts.length < 2) return []
  return attempts
    .sort((a, b) => a.scores.map((score, at) => score - (b.scores[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ row }) => row)
}

function tellCost({ facts, tokens = 0 }: Attempt): string {
  const { dollars, atLeast } = facts?.receipt?.cost ?? {}
  if (!dollars) return `${tokens} tokens`
  const sum = dollars.toLocaleString('en', { maximumSignificantDigits: 2 })
  return `${atLeast ? 'at least' : 'about'} $${sum}`
}

/** Such as `passed, 2 files, +10 -3, about $0.02`. */
export function tellAttempt(attempt: Attempt): string {
  const { files = 0, added = 0, removed = 0 } = attempt.facts?.worktree?.totals ?? {}
  return [
    hasPassed(attempt) ? 'passed' : attempt.facts?.check?.status === 'failed' ? 'failed' : 'did not finish',
    ...(changedTests(attempt) ? ['changed tests'] : []),
    files === 0 ? 'no changes' : `${files} ${files === 1 ? 'file' : 'files'}, +${added} -${removed}`,
    tellCost(attempt),
  ].join(', ')
}
