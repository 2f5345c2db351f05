import type { Context } from '@deepseek-ai/cordis'
import { addViews } from '@dsh-subagent-suite/kit/client'
import type { Place } from '../api.ts'
import styles from './place.css'
import { PlaceInLine, Skipped } from './PlaceInLine.tsx'

export function apply(ctx: Context): void {
  addViews<Place>(ctx, {
    id: 'subagent-pipelines',
    styles,
    rowProgress: PlaceInLine,
    callDetails: PlaceInLine,
    factsAbove: { obstacle: Skipped },
  })
}
