// Installs packages the way a user does, with `dsh plugin add`.
import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { cp, mkdtemp, readFile, rename, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { fetchDsh, type Release } from './release.ts'

const run = promisify(execFile)

export interface Profile {
  /** The default is `fetchDsh()`. */
  release?: Release
  home: string
  /** The default is `web`. */
  profile?: string
}

/** Runs `dsh plugin` on a profile, and returns what it printed. */
export async function dshPlugin(
  { release = fetchDsh(), home, profile = 'web' }: Profile,
  ...args: string[]
): Promise<string> {
  const env = { ...process.env, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' }
  const { stdout, stderr } = await run(release.command, ['plugin', '--profile', profile, ...args], { env })
  return stdout + stderr
}

async function add(target: Required<Profile>, tarballs: string[]): Promise<void> {
  const { version } = target.release
  // A release after 0.2 would refuse the suite, whose manifests end there.
  for (const tarball of /^0\.[12]\./.test(version) ? [] : tarballs) {
    const { stdout } = await run('tar', ['-xzOf', tarball, 'package/package.json'])
    const manifest = JSON.parse(stdout) as { name: string; version: string }
    const allowed = `${manifest.name}@${manifest.version}`
    await dshPlugin(target, 'allow-version', allowed, '--dsh-version', version, '--accept-risk')
  }
  await dshPlugin(target, 'add', ...tarballs)
}

/** Installs tarballs into a profile. After `shareInstalls`, each mix is installed once, and then copied. */
export async function install(
  { release = fetchDsh(), home, profile = 'web' }: Profile,
  tarballs: readonly string[],
): Promise<void> {
  if (tarballs.length === 0) return
  const paths = tarballs.map(path => resolve(path))
  const cache = process.env.E2E_INSTALLS
  if (!cache) return add({ release, home, profile }, paths)
  const key = createHash('sha256').update(JSON.stringify([release, profile, paths]))
  for (const path of paths) key.update(await readFile(path))
  const installed = join(cache, key.digest('hex'))
  if (!existsSync(installed)) {
    const draft = await mkdtemp(join(cache, 'draft-'))
    await add({ release, home: draft, profile }, paths)
    // Another worker may have finished the same mix first.
    await rename(draft, installed).catch(() => rm(draft, { recursive: true }))
  }
  await cp(installed, home, { recursive: true, verbatimSymlinks: true })
}

/** For a test runner's global setup: this process and those that it starts share their installs. Returns the teardown. */
export function shareInstalls(): () => void {
  const cache = (process.env.E2E_INSTALLS = mkdtempSync(join(tmpdir(), 'dsh-e2e-installs-')))
  return () => rmSync(cache, { recursive: true, force: true })
}
