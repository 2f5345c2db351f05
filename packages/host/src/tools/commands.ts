// The shell commands that agents run, and how each ends.
import type { Context } from '@deepseek-ai/cordis'
import { isUnfinished, type Job, jobsOf, onJobsChanged } from '../agents/jobs.ts'
import type { Agent } from '../dsh.ts'
import { contained } from '../plugin/warnings.ts'
import { isVetting } from './vet-command.ts'

/** An exit code, or why there is none. `error` means that the call failed, as when it was denied or stopped. */
export type CommandEnd = number | 'timeout' | 'killed' | 'error'

export interface EndedCommand {
  sessionId: string
  command: string
  end: CommandEnd
}

/** By tool, the argument that holds the command. */
const COMMAND_ARGUMENTS = new Map([
  ['bash', 'command'],
  ['pwsh', 'command'],
  ['terminal_send', 'text'],
])

/** Undefined for a call that runs no command. */
export function commandOf(tool: string, args: unknown): string | undefined {
  const argument = COMMAND_ARGUMENTS.get(tool)
  const command = argument && (Object(args) as Record<string, unknown>)[argument]
  return typeof command === 'string' && command.trim() !== '' ? command : undefined
}

/** What a shell tool returns. It has a `jobId` if the command goes on in the background. */
interface ShellValue {
  exitCode?: number | null
  timedOut?: boolean
  jobId?: string
}

function endOfCall({ exitCode, timedOut }: ShellValue): CommandEnd | undefined {
  if (timedOut) return 'timeout'
  return exitCode === null ? 'killed' : exitCode
}

/** DSH keeps a job's exit code only in its `detail`. */
function endOfJob({ status, detail = '' }: Job): CommandEnd | undefined {
  if (status !== 'completed') return status === 'killed' ? 'killed' : 'error'
  const code = /^exit code: (-?\d+)/.exec(detail)?.[1]
  return code === undefined ? undefined : Number(code)
}

/**
 * Calls back when a command of any agent ends, in the foreground or the background. A command in a persistent shell or
 * a terminal has no end that DSH reports.
 */
export function onCommandEnd(ctx: Context, listener: (ended: EndedCommand) => void): void {
  /** The commands that are in the background, by job id. */
  const running = new WeakMap<Agent, Map<string, string>>()

  function tell({ id: sessionId }: Agent, command: string, end: CommandEnd | undefined): void {
    if (end !== undefined) contained('note the end of a command', () => listener({ sessionId, command, end }))
  }

  function checkJobs(agent: Agent): void {
    const commands = running.get(agent)
    if (!commands?.size) return
    for (const job of jobsOf(ctx, agent).filter(each => !isUnfinished(each))) {
      const command = commands.get(job.id)
      commands.delete(job.id)
      if (command !== undefined) tell(agent, command, endOfJob(job))
    }
  }

  ctx.on(
    'tools/result',
    (call, result) => {
      const { agent } = call
      const command = commandOf(call.name, call.arguments)
      if (!agent || command === undefined || isVetting(call)) return
      const value = Object(result.value) as ShellValue
      if (value.jobId) {
        running.set(agent, (running.get(agent) ?? new Map<string, string>()).set(value.jobId, command))
        // A quick job has ended before its call returns.
        checkJobs(agent)
      } else tell(agent, command, result.isError ? 'error' : endOfCall(value))
    },
    { global: true },
  )
  onJobsChanged(ctx, id => {
    const agent = ctx.agents.get(id as Agent['id'])
    if (agent) checkJobs(agent)
  })
}
