import type { Context } from '@deepseek-ai/cordis'
import { mountsStorage } from '../plugin/profile.ts'
import { ownsHome } from './owner.ts'

/** Whether this is the one DSH that stores the home's records. Any other forgets its children when it exits. */
export const keepsRecords = (ctx: Context): boolean => mountsStorage(ctx) && ownsHome(ctx)
