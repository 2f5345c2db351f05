// Git projects and a host outside /tmp, which DSH's sandbox either hides or lets every session write to.
import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, vi } from 'vitest'
import { use, writeFiles } from '../rig/index.ts'
import { shareHost } from '../rig/shared.ts'

/** Holds the projects and DSH's home, from `useTop` on. */
export const top = join(realpathSync('/var/tmp'), `dsh-e2e-${randomUUID().slice(0, 8)}`)

export function useTop() {
  beforeAll(() => mkdirSync(top, { mode: 0o700 }))
  afterAll(() => rmSync(top, { recursive: true, force: true }))
}

export function shareHostInTop(env: Record<string, string> = {}) {
  useTop()
  beforeAll(() => void vi.stubEnv('TMPDIR', top))
  shareHost({ env: { ...env, TMPDIR: '/tmp' }, prepare: async () => vi.unstubAllEnvs() })
}

export const ISOLATED = { isolation: 'worktree' }

export const sh = (cwd: string, command: string) => execFileSync('sh', ['-ec', command], { cwd }).toString().trimEnd()
export const bash = (command: string, after?: string) => ({
  calls: [use('bash', { command, description: 'work' })],
  after,
})

export const newFolder = (name = 'project') => mkdtempSync(join(top, `${name}-`))

/** A repository with these files committed. */
export async function makeProject(files: Record<string, string>, root = newFolder()) {
  await writeFiles(root, files)
  sh(
    root,
    `git init -qb main; git config user.name Test; git config user.email test@example.invalid
    git add -A; git commit -qm start`,
  )
  return root
}
