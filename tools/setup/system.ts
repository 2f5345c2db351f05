// The programs that the e2e tests need from outside this checkout, and where to get them.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { findChromium } from '../../packages/testing/src/chromium.ts'

const E2E = join(import.meta.dirname, '../../e2e')

interface PackageManager {
  /** Commands that end with the one that takes package names. */
  steps: string[][]
  /** With a font for the Chinese pages. */
  chromium: string[]
}

const MANAGERS: Record<string, PackageManager> = {
  'apt-get': {
    steps: [
      ['update', '-qq'],
      ['install', '-y', '-qq'],
    ],
    chromium: ['chromium-headless-shell', 'fonts-noto-cjk'],
  },
  dnf: { steps: [['install', '-y']], chromium: ['chromium', 'google-noto-sans-cjk-fonts'] },
  pacman: { steps: [['-S', '--needed', '--noconfirm']], chromium: ['chromium', 'noto-fonts-cjk'] },
}

const works = (command: string, ...args: string[]): boolean => spawnSync(command, args).status === 0

const onPath = (program: string): string[] =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map(folder => join(folder, program))
    .filter(existsSync)

/** On Linux, the wheel of DSH 0.2 confines commands only with bubblewrap. */
export const hasSandbox = (): boolean =>
  process.platform !== 'linux' || works('bwrap', '--ro-bind', '/', '/', '--unshare-pid', '--proc', '/proc', 'true')

/** The commands that install these system packages. None, with no package manager that we know. */
function commandsFor(packagesOf: (manager: PackageManager) => string[]): string[][] {
  const [program, manager] = Object.entries(MANAGERS).find(([name]) => onPath(name).length > 0) ?? []
  if (!program || !manager) return []
  return manager.steps.map(step => [program, ...step, ...(step === manager.steps.at(-1) ? packagesOf(manager) : [])])
}

/** Runs them as root, or through a `sudo` that asks for no password. */
function tryAsRoot(commands: string[][]): void {
  const sudo = process.getuid?.() === 0 ? [] : ['sudo', '-n']
  for (const [program = '', ...args] of commands.map(command => [...sudo, ...command])) {
    console.log(`Trying: ${program} ${args.join(' ')}`)
    if (!works(program, ...args)) return
  }
}

const advice = (commands: string[][], otherwise: string): string =>
  commands.map(command => `sudo ${command.join(' ')}`).join(' && ') || otherwise

function getChromium(): string | undefined {
  if (findChromium()) return undefined
  if (process.env.CHROMIUM_PATH) return `CHROMIUM_PATH names ${process.env.CHROMIUM_PATH}, which does not start.`
  const commands = commandsFor(manager => manager.chromium)
  tryAsRoot(commands)
  if (findChromium()) return undefined
  console.log("Trying Playwright's download of Chromium ...")
  works(join(E2E, 'node_modules/.bin/playwright-core'), 'install', '--no-shell', 'chromium')
  if (findChromium()) return undefined
  const command = advice(commands, './run pnpm --dir e2e exec playwright-core install --with-deps chromium')
  return `The browser tests need Chromium, and no source worked. Name one in CHROMIUM_PATH, or run:\n  ${command}`
}

function getSandbox(): string | undefined {
  const commands = commandsFor(() => ['bubblewrap'])
  if (!hasSandbox() && onPath('bwrap').length === 0) tryAsRoot(commands)
  if (hasSandbox()) return undefined
  return onPath('bwrap').length > 0
    ? 'The permission tests need bubblewrap, which may not make namespaces here. To see why, run:\n  bwrap --ro-bind / / --unshare-pid --proc /proc true'
    : `The permission tests need bubblewrap, and no source worked. Run:\n  ${advice(commands, "your system's command to install bubblewrap")}`
}

/** Debian's `python3` lacks `ensurepip`, without which `venv` installs no pip. */
const WORKTREE_NEEDS = [
  { name: 'git-lfs', isThere: (): boolean => works('git', 'lfs', 'version') },
  { name: 'python3-venv', isThere: (): boolean => works('python3', '-c', 'import ensurepip') },
]

function getWorktreeNeeds(): string | undefined {
  const missing = (): string[] => WORKTREE_NEEDS.filter(({ isThere }) => !isThere()).map(({ name }) => name)
  if (missing().length > 0) tryAsRoot(commandsFor(missing))
  if (missing().length === 0) return undefined
  const command = advice(commandsFor(missing), "your system's command to install them")
  return `The worktree tests need ${missing().join(' and ')}, and no source worked. Run:\n  ${command}`
}

/** Installs what is missing. Throws once, with the commands to run, for all that it could not get. */
export function setUpSystem(tests: 'unit' | 'all'): void {
  const getters = tests === 'unit' ? [getWorktreeNeeds] : [getChromium, getSandbox, getWorktreeNeeds]
  const problems = getters.flatMap(get => get() ?? [])
  if (problems.length > 0) throw new Error(problems.join('\n'))
}
