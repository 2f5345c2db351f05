// What the shell runs before a check's command.

/** Models like to write `npm test | tail`, which would always pass. */
const STRICT_PIPES = 'set -o pipefail'

/** Without a sandbox, a server that one run left behind would answer the next with old code. */
const END_LEFTOVERS = `trap 'trap "" TERM; kill -- -$$ 2>/dev/null' EXIT`

/**
 * A command that replaces the shell has no trap, so a watcher does the same for it. Its last second lets a sandbox in
 * the process group pass on the exit code. The first test is for a sandbox that forbids signals.
 */
const END_AFTER_EXEC = '(kill -0 $$ && { (while kill -0 $$; do sleep 1; done; sleep 1; kill 0) & }) <&- &>/dev/null'

/** On Windows the shell is PowerShell. */
export const PRELUDE: string =
  process.platform === 'win32' ? '' : `${STRICT_PIPES}; ${END_LEFTOVERS}; ${END_AFTER_EXEC}; `
