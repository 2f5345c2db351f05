// DSH loads one browser bundle for a package, so the suite's holds the browser half of each plugin that has one.
import * as deletion from '@dsh-subagent-suite/delete-tools/client'
import type { ClientContext } from '@dsh-subagent-suite/kit/client'
import * as panel from '@dsh-subagent-suite/sidebar-panel/client'

export const inject: string[] = panel.inject

export function apply(ctx: ClientContext): void {
  deletion.apply(ctx)
  panel.apply(ctx)
}
