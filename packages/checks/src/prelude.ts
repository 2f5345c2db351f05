// What the shell runs before a check's command.

/** Models like to write `npm test | tail`, which would always pass. */
const STRICT_PIPES = 'set -o pipefail'

/** Without a sandbox, a server that one run left behind would answer the next with old code. */
const END_LEFTOVERS = `trap 'trap "" TERM; kill -- -$$ 2>/dev/null' EXIT`

/**
 * If DSH is killed, nothing is left to enforce the time limit. So a watcher ends the command's process group once the
 * shell or its parent has gone. Its last second lets a sandbox in that group pass on the exit code. The first test is
 * for a sandbox that forbids signals, where a living parent would seem gone.
 */
const END_WITH_DSH =
  '(kill -0 $PPID && { (while kill -0 $$ && kill -0 $PPID; do sleep 1; done; sleep 1; kill 0) & }) <&- &>/dev/null'

/** On Windows the shell is PowerShell. */
export const PRELUDE: string =
  process.platform === 'win32' ? '' : `${STRICT_PIPES}; ${END_LEFTOVERS}; ${END_WITH_DSH}; `
