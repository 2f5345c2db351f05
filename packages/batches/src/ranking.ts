// Best of N: ranks items that each have a worktree and a check, by the facts that those packages gave their results.
import type {} from '@dsh-subagent-suite/checks'
import type {} from '@dsh-subagent-suite/receipts'
import type { ResultFacts } from '@dsh-subagent-suite/templates-core'
import type {} from '@dsh-subagent-suite/worktrees'
import type { Attempt } from './api.ts'
import { nameOfItem } from './items.ts'

interface Ended {
  number: number
  outcome: string
  facts?: Partial<ResultFacts>
  tokens?: number
}

function attemptOf(batch: string, { number, outcome, facts = {}, tokens = 0 }: Ended): Attempt | undefined {
  const { check, worktree, receipt } = facts
  if (!check || !worktree) return undefined
  const hasPassed = outcome === 'answered' && check.status === 'passed'
  const { dollars, atLeast } = receipt?.cost ?? {}
  return {
    number,
    name: nameOfItem(batch, number),
    verdict: hasPassed ? 'passed' : check.status === 'failed' ? 'failed' : 'unchecked',
    // Adding a test before any failure is plain good work. Any other change may be why the check passes.
    changedTests: check.changedTests.listed.some(({ status, duringRepair }) => status !== 'added' || duringRepair),
    ...worktree.totals,
    dollars,
    atLeast,
    tokens,
  }
}

/** Lower is better, and an earlier number outweighs all later ones. */
function scoresOf({ verdict, changedTests, files, added, removed, dollars = 0, tokens }: Attempt): number[] {
  return [...[verdict !== 'passed', files === 0, changedTests].map(Number), added + removed, dollars, tokens]
}

/** Best first. Empty unless there are attempts to compare. */
export function rank(batch: string, rows: readonly Ended[]): Attempt[] {
  const attempts = rows.flatMap(row => attemptOf(batch, row) ?? [])
  if (attempts.length < 2) return []
  return attempts
    .map(attempt => ({ attempt, scores: scoresOf(attempt) }))
    .sort((a, b) => a.scores.map((score, at) => score - (b.scores[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ attempt }) => attempt)
}

function tellCost({ dollars, atLeast, tokens }: Attempt): string {
  if (!dollars) return `${tokens} tokens`
  const sum = dollars.toLocaleString('en', { maximumSignificantDigits: 2 })
  return `${atLeast ? 'at least' : 'about'} $${sum}`
}

/** Such as `"try#2": passed, 2 files, +10 -3, about $0.02`. */
export function tellAttempt(attempt: Attempt): string {
  const { name, verdict, changedTests, files, added, removed } = attempt
  return [
    `${JSON.stringify(name)}: ${verdict === 'unchecked' ? 'did not finish' : verdict}`,
    ...(changedTests ? ['changed tests'] : []),
    files === 0 ? 'no changes' : `${files} ${files === 1 ? 'file' : 'files'}, +${added} -${removed}`,
    tellCost(attempt),
  ].join(', ')
}
