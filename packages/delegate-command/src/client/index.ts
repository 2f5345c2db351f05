import type { Context } from '@deepseek-ai/cordis'
import { addViews } from '@dsh-subagent-suite/kit/client'
import { en, zh } from '../phrases.ts'
import { ID } from '../protocol.ts'
import { takeCommand } from './command.ts'
import styles from './delegate.css'
import { DelegatePage } from './Form.tsx'
import { YourTask } from './YourTask.tsx'

export function apply(ctx: Context): void {
  ctx.inject(['locale', 'sessions'], takeCommand)
  addViews(ctx, {
    id: ID,
    styles,
    pages: [{ id: 'form', title: { en: en.title, zh: zh.title }, of: 'tree', View: DelegatePage }],
    factsAbove: { userTask: YourTask },
  })
}
