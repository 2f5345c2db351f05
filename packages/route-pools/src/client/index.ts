import type { Context } from '@deepseek-ai/cordis'
import { addViews, select, settingsSection } from '@dsh-subagent-suite/kit/client'
import { createElement } from 'react'
import { ID } from '../protocol.ts'
import type { PoolSettings } from './drafts.ts'
import { TITLE } from './phrases.ts'
import styles from './pools.css'
import { Pools } from './Pools.tsx'

export function apply(ctx: Context): void {
  const settings = settingsSection<PoolSettings>(ctx, ID)
  addViews(ctx, {
    id: ID,
    styles,
    settings: props => createElement(Pools, { ...props, settings }),
    targets: select(settings, ({ value }) => ({
      label: TITLE,
      targets: Object.keys(value?.pools ?? {}).map(pool => ({ pool })),
    })),
  })
}
