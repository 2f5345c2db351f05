import { formatDollars } from '@dsh-subagent-suite/kit/client'

/** `atLeast` marks a sum that leaves out tokens with no known price. */
export const formatCost = (dollars: number, atLeast?: boolean): string =>
  `${atLeast ? '≥ ' : ''}${formatDollars(dollars)}`
