import type { Context } from '@deepseek-ai/cordis'
import { addViews } from '@dsh-subagent-suite/kit/client'
import { ID } from '../protocol.ts'
import styles from './check.css'
import { RowCheck, Verdict } from './Check.tsx'

export function apply(ctx: Context): void {
  addViews(ctx, { id: ID, styles, rowProgress: RowCheck, factsAbove: { check: Verdict } })
}
