// What a parent's present step is about to start. Its calls may run in any order, so a name can come before its child.
import type { Step } from '@dsh-subagent-suite/kit/log'

/** A call that starts a named child. */
export interface Start {
  name: string
  after: string[]
  template?: string
  isolated: boolean
  /** It has returned, so it has started its child or never will. */
  ended: boolean
}

export interface Starts {
  /** Epoch milliseconds. A child that is older is none of these. */
  since: number
  calls: Start[]
  /** A call of the step waits for children, and may keep the later ones from running. */
  blocks: boolean
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** The tool also takes a list as JSON text, and one name for a list. */
function namesIn(value: unknown): string[] {
  const list = typeof value === 'string' ? parse(value) : value
  return (Array.isArray(list) ? list : [value]).filter(name => typeof name === 'string')
}

export function startsIn(step: Step | undefined, toolName: string): Starts {
  const starts: Starts = { since: step?.startedAt ?? Infinity, calls: [], blocks: false }
  for (const { tool, args, ended } of step?.calls ?? []) {
    starts.blocks ||= !ended && tool === 'wait_subagents'
    if (tool !== toolName) continue
    const { name, after, template, isolation, run_in_background } = (parse(args) ?? {}) as Record<string, unknown>
    starts.blocks ||= !ended && /^false$/i.test(JSON.stringify(run_in_background)?.replaceAll('"', '') ?? '')
    if (typeof name !== 'string') continue
    const isolated = typeof isolation === 'string' && isolation.toLowerCase() === 'worktree'
    starts.calls.push({
      name,
      after: namesIn(after),
      ...(typeof template === 'string' && { template }),
      isolated,
      ended,
    })
  }
  return starts
}
