import type { Context } from '@deepseek-ai/cordis'
import { addViews } from '@dsh-subagent-suite/kit/client'
import styles from './progress.css'
import { Counts, Progress } from './Progress.tsx'

export function apply(ctx: Context): void {
  addViews(ctx, {
    id: 'subagent-batches',
    styles,
    rowProgress: Progress,
    callDetails: Progress,
    factsAbove: { batch: Counts },
  })
}
