// The `setup` command of the config.
import type { Context } from '@deepseek-ai/cordis'
import { runCommand, type Sandbox } from '@dsh-subagent-suite/kit/agents'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import { environmentOf, outerRootsOf } from './environment.ts'
import type { Setup } from './worktree/equip.ts'

const TIMEOUT_MS = 10 * 60 * 1000
const MAX_OUTPUT_CHARS = 4000

/**
 * A read-only child could install nothing, so its setup may write in the checkout, as long as its parent may write.
 * Undefined if setup must not run.
 */
export function sandboxForSetup(child: Sandbox, parent: Sandbox): Sandbox | undefined {
  if (parent === 'read-only') return undefined
  return child === 'danger-full-access' ? parent : 'workspace-write'
}

interface Request {
  command: string
  sandbox: Sandbox
  /** The command is killed when this session or group is stopped or deleted. */
  ownerId?: string
  signal?: AbortSignal
}

export function setupOf(ctx: Context, { command, sandbox, ownerId, signal }: Request): Setup {
  const templates = ctx.subagentTemplates
  return async worktree => {
    const stop = new AbortController()
    const unwatch = ctx.on('subagent-templates/change', () => {
      if (ownerId !== undefined && (templates.isStopped(ownerId) || !templates.child(ownerId))) stop.abort()
    })
    const { exitCode, stdout, stderr, timedOut, aborted } = await runCommand(ctx, {
      command,
      sandbox,
      cwd: worktree.cwd,
      env: await environmentOf(worktree, await outerRootsOf(worktree)),
      timeoutMs: TIMEOUT_MS,
      signal: AbortSignal.any([stop.signal, ...(signal ? [signal] : [])]),
    }).finally(unwatch)
    if (aborted) throw new HarnessError('It was stopped during its setup command.', 'STOPPED')
    if (exitCode === 0) return
    const ending = timedOut ? 'timed out' : `failed with exit code ${exitCode}`
    const problem = `The setup command ${JSON.stringify(command)} ${ending}. Its output ends:`
    throw new HarnessError(`${problem}\n${(stdout + stderr).slice(-MAX_OUTPUT_CHARS).trim()}\n`, 'SETUP_FAILED')
  }
}
