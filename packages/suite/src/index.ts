// The suite has no logic: its rows load the other packages. Importing it brings their services to `Context`.
export type { CheckFact } from '@dsh-subagent-suite/checks'
export type { SubagentRemoval } from '@dsh-subagent-suite/delete-tools'
export type { SubagentDelivery } from '@dsh-subagent-suite/delivery-channel'
export type { SubagentChildren } from '@dsh-subagent-suite/mapping-store'
export type { SubagentReceipts } from '@dsh-subagent-suite/receipts'
export type { SubagentPools } from '@dsh-subagent-suite/route-pools'
export type { SubagentTemplates } from '@dsh-subagent-suite/templates-core'
export type { SubagentWorktrees } from '@dsh-subagent-suite/worktrees'

// DSH looks for a browser bundle only behind a row that names a package, so the panel's row names this one.
export { apply, name } from '@dsh-subagent-suite/sidebar-panel'
