import type { Context } from '@deepseek-ai/cordis'
import { addViews } from '@dsh-subagent-suite/kit/client'
import type { Summary } from '../api.ts'
import { ID } from '../protocol.ts'
import { Changed, Done } from './cards.tsx'
import { Shelf } from './Shelf.tsx'
import styles from './worktree.css'
import { UnmergedWarning, Worktree } from './Worktree.tsx'

export function apply(ctx: Context): void {
  addViews<Summary, string>(ctx, {
    id: ID,
    styles,
    rowDetails: Worktree,
    deleteWarning: UnmergedWarning,
    banner: Shelf,
    factsAbove: { worktreeDeed: Done },
    factsBelow: { worktree: Changed },
    senders: { [ID]: { en: 'Worktrees', zh: '工作树' } },
  })
}
