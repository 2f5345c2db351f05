import type { Context } from '@deepseek-ai/cordis'
import type { Disposer } from '../dsh.ts'
import { methodOf, type Reach } from './patch.ts'

interface Policy {
  mode: string
  sessionId?: string
}

type RunnerArgv = (runner: string, policy: Policy, ...rest: unknown[]) => string[]

/** How a sandbox's arguments let one more folder be written. Undefined on Windows, and for arguments of a new form. */
function openerOf(runner: string, argv: unknown): ((folder: string) => string[]) | undefined {
  if (!Array.isArray(argv) || argv.includes('--')) return undefined
  const args = argv as string[]
  if (runner === 'bwrap') return folder => [...args, '--bind', folder, folder]
  if (runner === 'landlock') return folder => [...args, '--rw', folder]
  if (runner !== 'seatbelt' || args.at(-2) !== '-p') return undefined
  return folder => args.with(-1, `${args.at(-1)} (allow file-write* (subpath ${JSON.stringify(folder)}))`)
}

/** Makes the folder that `folderOf` names for a command writable, and its `TMPDIR`. */
export const sandboxArguments: Reach<Context, (folderOf: (policy: Policy) => string | undefined) => Disposer> = {
  isNeeded: ctx => ctx.get('sandbox') !== undefined,
  find(ctx) {
    const wrap = methodOf<RunnerArgv>(ctx.get('sandbox'), 'runnerArgv')
    if (!wrap) return undefined
    return folderOf =>
      wrap((stock, runner, policy, ...rest) => {
        const argv = stock(runner, policy, ...rest)
        const open = openerOf(runner, argv)
        const folder = open && folderOf(policy)
        return folder ? ['env', `TMPDIR=${folder}`, ...open(folder)] : argv
      })
  },
}
