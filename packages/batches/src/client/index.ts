import type { Context } from '@deepseek-ai/cordis'
import { addViews } from '@dsh-subagent-suite/kit/client'
import { ID } from '../protocol.ts'
import styles from './batch.css'
import { Progress, Rerun, ResultCard, TABLE_PAGE, TableLinks, TablePage } from './views.tsx'

export function apply(ctx: Context): void {
  addViews(ctx, {
    id: ID,
    styles,
    rowProgress: Progress,
    rowDetails: TableLinks,
    callDetails: Progress,
    pages: [{ id: TABLE_PAGE, title: { en: 'Table', zh: '表格' }, of: 'row', View: TablePage }],
    factsAbove: { batch: ResultCard, batchRerun: Rerun },
    senders: { [ID]: { en: 'Batches', zh: '批量任务' } },
  })
}
