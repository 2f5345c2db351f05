import { execFile } from 'node:child_process'
import { devNull } from 'node:os'
import { delimiter, isAbsolute } from 'node:path'
import { promisify } from 'node:util'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'

const execute = promisify(execFile)

/** How `execute` rejects. `code` is git's exit code, or the reason why it did not start. */
type Failure = Error & { code?: number | string | null; killed?: boolean; stdout?: Buffer; stderr?: Buffer }

/** The first git with `merge-tree --write-tree`. */
const MINIMUM = { major: 2, minor: 38 }
/** Only ends a hang, such as on a named pipe that stands in for a file. */
const TIMEOUT_MS = 10 * 60 * 1000

const SETTINGS = [
  // No config can make these calls start another program.
  `core.hooksPath=${devNull}`,
  'core.fsmonitor=false',
  'submodule.recurse=false',
  // Many children share a repository, so wait for its locks.
  'core.filesRefLockTimeout=10000',
  'core.packedRefsTimeout=10000',
  // A worktree is deleted once its work is stored, so that must have reached the disk.
  'core.fsync=committed',
  'core.fsyncMethod=batch',
].flatMap(setting => ['-c', setting])

const NAME = 'DSH subagent'
const EMAIL = 'subagent@dsh.invalid'
export const IDENTITY: Record<string, string> = { 'user.name': NAME, 'user.email': EMAIL }

/**
 * A stray `GIT_DIR` or `GIT_INDEX_FILE` would point every call at the wrong place. Config in the environment stays:
 * containers give `safe.directory` that way. `SETTINGS` outrank it.
 */
const isInherited = (name: string): boolean => !/^GIT_(?!CONFIG_|CEILING|EXEC_PATH)/.test(name)

const environment = (): NodeJS.ProcessEnv => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => isInherited(name))),
  // Git runs a filter in the working tree, where a relative entry could find a program that a child wrote.
  PATH: process.env.PATH?.split(delimiter).filter(isAbsolute).join(delimiter),
  GIT_ALLOW_PROTOCOL: 'none',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_AUTHOR_NAME: NAME,
  GIT_AUTHOR_EMAIL: EMAIL,
  GIT_COMMITTER_NAME: NAME,
  GIT_COMMITTER_EMAIL: EMAIL,
  LC_ALL: 'C',
})

export interface RunOptions {
  input?: string | Uint8Array
  /** Exit codes besides 0 that are answers, not failures. */
  allow?: readonly number[]
}

/** The git program, bound to a folder and an environment. */
export class Git {
  readonly #folder: string
  readonly #env: NodeJS.ProcessEnv

  constructor(folder: string, env: NodeJS.ProcessEnv = {}) {
    this.#folder = folder
    this.#env = env
  }

  with(env: NodeJS.ProcessEnv, folder: string = this.#folder): Git {
    return new Git(folder, { ...this.#env, ...env })
  }

  async run(args: readonly string[], options: RunOptions = {}): Promise<{ output: Buffer; exitCode: number }> {
    const { input, allow = [] } = options
    const env = { ...environment(), ...this.#env }
    try {
      // With `-C`, not `cwd`: there a relative entry of PATH could find a `git` that a child wrote.
      const running = execute('git', ['-C', this.#folder, ...SETTINGS, ...args], {
        env,
        encoding: 'buffer',
        maxBuffer: 2 ** 31,
        timeout: TIMEOUT_MS,
        windowsHide: true,
      })
      // Git may end before it has read its input. Its exit code then says why.
      running.child.stdin?.on('error', () => {}).end(input)
      return { output: (await running).stdout, exitCode: 0 }
    } catch (error) {
      const { code, killed, stdout, stderr, message } = error as Failure
      if (code === 'ENOENT') throw needsGit('git is not on the PATH')
      if (typeof code === 'number' && stdout && allow.includes(code)) return { output: stdout, exitCode: code }
      const reason = killed
        ? `it took more than ${TIMEOUT_MS / 60_000} minutes`
        : (stderr?.toString().trim() || message).slice(0, 1000)
      throw new HarnessError(`git ${args[0]} failed: ${reason}`, 'GIT_FAILED')
    }
  }

  /** The output, less its last newline. */
  async text(args: readonly string[], options?: RunOptions): Promise<string> {
    return (await this.run(args, options)).output.toString().replace(/\n$/, '')
  }

  /** The records of a command that was given `-z`. */
  async list(args: readonly string[], options?: RunOptions): Promise<string[]> {
    return (await this.run(args, options)).output.toString().split('\0').slice(0, -1)
  }
}

/** Git in a folder of the user's, under the user's own name. */
export function asUser(folder: string): Git {
  const names = ['GIT_AUTHOR_NAME', 'GIT_AUTHOR_EMAIL', 'GIT_COMMITTER_NAME', 'GIT_COMMITTER_EMAIL']
  return new Git(folder, Object.fromEntries(names.map(name => [name, process.env[name]])))
}

export const lines = (items: readonly string[]): string => items.map(item => `${item}\n`).join('')

/** The input of a command that was given `-z`. */
export const records = (items: readonly string[]): string => items.map(item => `${item}\0`).join('')

const needsGit = (problem: string): HarnessError =>
  new HarnessError(`Worktrees need git ${MINIMUM.major}.${MINIMUM.minor} or later, and ${problem}.`, 'NO_GIT')

export async function checkVersion(git: Git): Promise<void> {
  const version = await git.text(['version'])
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? []
  if (major < MINIMUM.major || (major === MINIMUM.major && minor < MINIMUM.minor)) throw needsGit(`this is ${version}`)
}
