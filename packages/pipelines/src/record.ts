import type { Child } from '@dsh-subagent-suite/templates-core'
import type { After } from './api.ts'

/** The key in a child's `data`. */
export const KEY = 'after'

export const afterOf = (child: Pick<Child, 'data'> | undefined): After | undefined =>
  child?.data[KEY] as After | undefined
