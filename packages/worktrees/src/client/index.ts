import type { Context } from '@deepseek-ai/cordis'
import { addViews } from '@dsh-subagent-suite/kit/client'
import { ID } from '../protocol.ts'
import styles from './worktree.css'
import { Worktree } from './Worktree.tsx'

export function apply(ctx: Context): void {
  addViews(ctx, { id: ID, styles, rowDetails: Worktree })
}
