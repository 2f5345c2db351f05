// Runs commands through DSH's shell, and so through its sandbox.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '../dsh.ts'
import type { Sandbox } from '../log/rights.ts'
import { newerService } from '../newer.ts'
import { PATCHES } from '../patches/index.ts'
import { keepInstalled } from '../patches/patch.ts'
import { isUnfinished, jobsOf } from './jobs.ts'
import { terminalsOf } from './rights.ts'

export interface Command {
  command: string
  cwd: string
  sandbox: Sandbox
  /** The folder that its sandbox lets it write to. The default is `cwd`. */
  root?: string
  /** Gives it the variables and the temporary folder of this agent's own commands. */
  agent?: Agent
  env?: Record<string, string>
  /** DSH lowers it to its own maximum. */
  timeoutMs: number
  signal?: AbortSignal
}

export interface CommandResult {
  /** Null if a signal ended it. */
  exitCode: number | null
  timedOut: boolean
  aborted: boolean
  /** DSH keeps only the end of each stream. */
  stdout: string
  stderr: string
}

type Finished = Omit<CommandResult, 'stdout' | 'stderr'> & Record<'stdout' | 'stderr', { text: string }>

interface Shell {
  /** Undefined if it confines nothing. */
  sandboxMode?: Sandbox
  resolve(request: object): object
  /** DSH 0.1. */
  run?(spec: object): Promise<Finished>
  /** DSH 0.2. */
  execute(spec: object): Promise<{ result(): Promise<Finished> }>
}

/**
 * If DSH is killed, nothing is left to enforce the time limit. So a watcher waits until the shell or its parent has
 * gone, and ends the process group if DSH has too. The first test is for a sandbox that forbids signals.
 */
const WATCHER = `while kill -0 $$ && kill -0 $PPID; do sleep 1; done; sleep 1; kill -0 ${process.pid} || kill -9 0`
/** On Windows the shell is PowerShell. */
const END_WITH_DSH = process.platform === 'win32' ? '' : `(kill -0 $PPID && { (${WATCHER}) & }) <&- &>/dev/null; `

export async function runCommand(ctx: Context, command: Command): Promise<CommandResult> {
  const { cwd, sandbox, root = cwd, agent, ...request } = command
  const shell = ctx.get('shell' as string) as Shell | undefined
  if (!shell || (!shell.sandboxMode && sandbox !== 'danger-full-access')) {
    throw new Error('This DSH has no shell that can run a command in a sandbox.')
  }
  const variables = ctx.get('shellEnv' as string) as { collect(call: { agent: Agent }): object } | undefined
  const spec = shell.resolve({
    ...request,
    command: END_WITH_DSH + request.command,
    workdir: cwd,
    sandboxPolicy: { mode: sandbox, workspaceRoot: root, ...(agent && { sessionId: agent.id }) },
    ...(agent && { dshEnv: { ...variables?.collect({ agent }), ...request.env } }),
  })
  const { exitCode, timedOut, aborted, stdout, stderr } = await (shell.run?.(spec) ??
    (await shell.execute(spec)).result())
  return { exitCode, timedOut, aborted, stdout: stdout.text, stderr: stderr.text }
}

/** Lays variables over the environment of an agent's shell commands. */
export function setCommandVariables(
  ctx: Context,
  variablesOf: (agent: Agent) => Record<string, string> | undefined,
): void {
  keepInstalled(ctx, 'shellEnv', PATCHES.shellVariables, wrap =>
    wrap((stock, call) => ({ ...(call.agent && variablesOf(call.agent)), ...stock(call) })),
  )
}

/** Whether a background command or a terminal of the agent's, or of its user's, may still be using its folder. */
export const hasOpenCommands = (ctx: Context, agent: Agent): boolean =>
  jobsOf(ctx, agent).some(isUnfinished) ||
  terminalsOf(ctx, agent)?.hasOwnerActivity(agent) === true ||
  Boolean(newerService(ctx, 'terminalController')?.list(agent.id).length)
