import type { Context } from '@deepseek-ai/cordis'
import { addViews } from '@dsh-subagent-suite/kit/client'
import type { LiveActivity } from '../api.ts'
import { ID, type TreeSpending } from '../protocol.ts'
import { Activity } from './Activity.tsx'
import { LimitLifted } from './LimitLifted.tsx'
import { Receipt } from './Receipt.tsx'
import styles from './spending.css'
import { Details, LimitWarning, OfRow, tokensIn, Total } from './Spending.tsx'
import { Timeline } from './Timeline.tsx'

export function apply(ctx: Context): void {
  addViews<LiveActivity, TreeSpending>(ctx, {
    id: ID,
    styles,
    rowProgress: Activity,
    banner: LimitWarning,
    usage: { tokensOf: tokensIn, Total, Details, OfRow },
    pages: [{ id: 'timeline', title: { en: 'Timeline', zh: '时间线' }, of: 'rows', View: Timeline }],
    factsAbove: { limitLifted: LimitLifted },
    factsBelow: { receipt: Receipt },
    senders: { [ID]: { en: 'Cost limit', zh: '费用上限' } },
    limits: { maxTreeCost: { en: "Cut off at its tree's cost limit", zh: '因整棵树的费用上限而中断' } },
  })
}
