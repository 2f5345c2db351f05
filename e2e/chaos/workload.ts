// A model that delegates, follows up, asks and answers at random. Every text that it passes on is a unique mark.
import { randomInt, randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ModelRequest, Reply, ToolCall } from '../rig/index.ts'

export const MORE_WORK = 'Delegate some more.'

export const marksIn = (text: string): string[] => text.match(/mark-[\da-f-]{36}/g) ?? []

const mark = (): string => `mark-${randomUUID()}`
export const oneIn = (n: number): boolean => randomInt(n) === 0

/** One in five is long enough to be stored as a file of its own. */
const body = (): string => mark() + (oneIn(5) ? ' and so on'.repeat(300) : '')

const delegation = (): ToolCall => ({
  name: 'subagent',
  args: {
    name: `worker-${randomUUID().slice(0, 8)}`,
    template: 'general',
    prompt: body(),
    run_in_background: !oneIn(4),
  },
})

function followUps({ transcript }: ModelRequest): ToolCall[] {
  const name = transcript.match(/worker-[\da-f]{8}/g)?.at(-1 - randomInt(5))
  return name ? [{ name: 'message_subagent', args: { name, message: body() } }] : []
}

export async function workload(request: ModelRequest): Promise<Reply | string> {
  await sleep(randomInt(250))
  const { inputs, says, toolNames } = request
  if (says(MORE_WORK)) return { calls: [delegation(), delegation(), ...followUps(request)] }
  if (!toolNames.includes('ask_parent')) return 'Noted.'
  const isNewTask = inputs.some(input => input.includes('gave you a task'))
  if (isNewTask && oneIn(4)) return { calls: [{ name: 'ask_parent', args: { question: body() } }] }
  if (isNewTask && oneIn(4) && toolNames.includes('subagent')) return { calls: [delegation()] }
  return body()
}
