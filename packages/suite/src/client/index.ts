// DSH loads one browser bundle for a package, so the suite's holds the browser half of each of its plugins.
import type { ClientContext } from '@dsh-subagent-suite/kit/client'
import * as halves from './halves.ts'

export const inject: string[] = halves.panel.inject

export function apply(ctx: ClientContext): void {
  for (const half of Object.values(halves)) half.apply(ctx)
}
