// Arguments of other agents' delegation tools that are more than another spelling of ours.
import { resolve } from 'node:path'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'

/** The model is not told of these. */
export const FOREIGN = {
  description: { type: 'string' },
  provider: { type: 'string' },
  reasoning_effort: { type: 'string' },
  cwd: { type: 'string' },
} as const

const RESUMES = 'To go on with a subagent, send it a message by its name.'

const WHY_NOT = new Map([
  ['task_id', RESUMES],
  ['resume', RESUMES],
  ['max_turns', 'Its template bounds its steps.'],
  ['mode', 'Its template sets its rights.'],
  ['agent_preset', 'Its template sets its preset.'],
  ['fork_turns', 'A subagent sees all of this conversation, or none.'],
])

export const whyNotTaken = (argument: string): string | undefined => WHY_NOT.get(argument)

export const EFFORT_NOTE = "reasoning_effort was not applied: it runs with its template's effort."

export function refuseOtherFolder(own: string, cwd: string = own): void {
  if (resolve(own, cwd) === resolve(own)) return
  throw new HarnessError(
    `A subagent starts in ${JSON.stringify(own)}; none was started. Leave out cwd, and name the folder in the prompt.`,
    'INVALID_FOLDER',
  )
}
