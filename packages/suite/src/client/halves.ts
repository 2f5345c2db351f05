// The browser half of each plugin that has one.
export * as batches from '@dsh-subagent-suite/batches/client'
export * as checks from '@dsh-subagent-suite/checks/client'
export * as deletion from '@dsh-subagent-suite/delete-tools/client'
export * as pipelines from '@dsh-subagent-suite/pipelines/client'
export * as receipts from '@dsh-subagent-suite/receipts/client'
export * as pools from '@dsh-subagent-suite/route-pools/client'
export * as panel from '@dsh-subagent-suite/sidebar-panel/client'
export * as worktrees from '@dsh-subagent-suite/worktrees/client'
