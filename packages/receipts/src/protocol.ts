// What the server and the views in the panel say to each other.
import type { Cost, MemberReceipt, Span, TreeTotal } from './api.ts'

export const ID = 'subagent-receipts'

/** What one row has spent. A group's is that of all its members and their descendants. */
export interface Share {
  tokens: number
  cost: Cost
  spans: Span[]
}

export interface TreeSpending {
  total: TreeTotal
  /** By child. */
  shares: Partial<Record<string, Share>>
}

export interface Calls {
  exportReceipts(input: { sessionId: string; format: 'csv' | 'json' }): string
  setLimit(input: { sessionId: string; dollars: number | null }): void
  members(input: { groupId: string }): MemberReceipt[]
}
