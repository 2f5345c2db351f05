// Projects with a test script, for the tests of `check`.
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, vi } from 'vitest'
import { PATIENCE_MS } from '../../packages/testing/src/patience.ts'
import { delegate, type HostOptions, play, type Stage, startStage, use, writeFiles } from '../rig/index.ts'

export const sh = (cwd: string, command: string) => execFileSync('sh', ['-ec', command], { cwd }).toString().trimEnd()
export const bash = (command: string) => ({ calls: [use('bash', { command, description: 'work' })] })

/** It passes while `value.txt` holds 42. */
export const CHECK = 'sh tests/run.sh'
export const FILES = {
  'value.txt': '41\n',
  'tests/run.sh': 'v=$(cat value.txt); [ "$v" = 42 ] || { echo "expected 42, got $v"; exit 1; }\n',
}

export const untilFile = (path: string) => vi.waitFor(() => expect(existsSync(path)).toBe(true), PATIENCE_MS)

/** Waits until no process has this text in its command line. */
export const untilGone = (text: string) =>
  vi.waitFor(() => expect(spawnSync('pgrep', ['-f', text]).status).toBe(1), PATIENCE_MS)

export async function makeProject(root: string, files: Record<string, string> = FILES) {
  await writeFiles(root, files)
  sh(root, 'git init -qb main; git config user.name Test; git config user.email test@example.invalid')
  sh(root, 'git add -A; git commit -qm start')
}

/** One host for a file. Nothing is in /tmp, which DSH's sandbox either hides or lets every session write to. */
export function shareStage(options: HostOptions = {}) {
  const top = realpathSync(mkdtempSync('/var/tmp/dsh-e2e-'))
  const shared = { stage: undefined as Stage, openProject }
  beforeAll(async () => {
    vi.stubEnv('TMPDIR', top)
    shared.stage = await startStage({ ...options, env: { TMPDIR: '/tmp' } }).finally(vi.unstubAllEnvs)
  })
  afterAll(async () => {
    await shared.stage?.[Symbol.asyncDispose]()
    rmSync(top, { recursive: true, force: true })
  })

  async function openProject(files?: Record<string, string>, preset?: string) {
    const { stage } = shared
    const root = mkdtempSync(join(top, 'project-'))
    await makeProject(root, files)
    const parent = await stage.createSession({ cwd: root, preset })
    const tool = async (name: string, args: object = {}) => (await stage.act(parent, use(name, args))).results[0]
    /** Runs a child in the foreground, and gives its result. */
    const run = async (name: string, lines: Parameters<typeof play>, more: object = {}) =>
      (await stage.act(parent, delegate(name, play(...lines), { check: CHECK, run_in_background: false, ...more })))
        .results[0]
    return { stage, root, parent, tool, run }
  }
  return shared
}
