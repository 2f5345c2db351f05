// DSH loads one browser bundle for a package, so the suite's holds the browser half of each of its plugins.
import type { Context } from '@deepseek-ai/cordis'
import * as halves from './halves.ts'

export const inject: string[] = halves.panel.inject

export function apply(ctx: Context): void {
  for (const half of Object.values(halves)) half.apply(ctx)
}
