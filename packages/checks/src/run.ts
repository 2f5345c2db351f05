// One run of a check's command.
import { realpath } from 'node:fs/promises'
import { type Agent, directoryOf, rightsOf, runCommand, workingDirectoryOf } from '@dsh-subagent-suite/kit/agents'
import { withUserReason } from '@dsh-subagent-suite/kit/common'
import type { Checkout, FileSet } from '@dsh-subagent-suite/worktrees'
import type { Failure } from './api.ts'
import type { Streams } from './output.ts'
import { PRELUDE } from './prelude.ts'

export interface Run {
  /** The session whose sandbox and variables it gets. */
  agent: Agent
  command: string
  timeoutSeconds: number
  signal: AbortSignal
}

export interface FailedRun extends Streams {
  end: Failure['end']
}

export type Place = Pick<Checkout, 'root' | 'folder' | 'env'>

/** Undefined if it passes. Rejects if it is stopped, or cannot be run. */
export async function failureOf(run: Run, { root, folder, env }: Place): Promise<FailedRun | undefined> {
  const { agent, command, timeoutSeconds, signal } = run
  signal.throwIfAborted()
  const { exitCode, timedOut, stdout, stderr } = await runCommand(agent.ctx, {
    command: PRELUDE + command,
    cwd: folder,
    root,
    env,
    agent,
    sandbox: rightsOf(agent.ctx, agent.session).sandbox,
    timeoutMs: timeoutSeconds * 1000,
    signal,
  })
  signal.throwIfAborted()
  const end = timedOut ? 'timeout' : (exitCode ?? 'killed')
  return end === 0 ? undefined : { end, stdout, stderr }
}

export const failsOn = (run: Run, files: FileSet): Promise<boolean> =>
  files.inCheckout(async checkout => (await failureOf(run, checkout)) !== undefined)

/** Throws if the command would leave the checkout for the parent's files, and so pass or fail on those. */
export async function requireInside(checkout: Checkout, parent: Agent, command: string): Promise<void> {
  let text = command
  for (const folder of new Set([directoryOf(parent), workingDirectoryOf(parent)])) {
    const real = await realpath(folder).catch(() => folder)
    if (!text.includes(real)) text = text.replaceAll(folder, () => real)
  }
  const path = await checkout.strayPathIn(text)
  if (path === undefined) return
  const problem = `The check names ${JSON.stringify(path)}, outside the checkout that it is to test.`
  const error = new Error(`${problem} It starts in that checkout's copy of your folder, so use relative paths.`)
  throw withUserReason(error, {
    argument: 'check',
    en: `The check names ${path}, which is outside the worktree that it is to test. Use relative paths.`,
    zh: `检查命令中的 ${path} 位于待测工作树之外。请使用相对路径。`,
  })
}
