// The exit code of a headless run. DSH gives 0 whenever its own session's turn completed, and also after SIGTERM.
import type { Context } from '@deepseek-ai/cordis'

const AFTER_SIGTERM = 143

/** Gives the process `codeOf()` where DSH and other callers give it 0. A run that SIGTERM cut short gets 143. */
export function correctExitCode(ctx: Context, codeOf: () => number): void {
  let terminated = false
  const onTerminate = (): void => void (terminated = true)
  const onExit = (code: number): void => {
    if (code === 0) process.exitCode ||= terminated ? AFTER_SIGTERM : codeOf()
  }
  ctx.effect(() => {
    process.on('SIGTERM', onTerminate)
    return () => void process.off('SIGTERM', onTerminate)
  })
  // It has no disposer, because DSH unloads every plugin before it exits.
  process.once('exit', onExit)
}
