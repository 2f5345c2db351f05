// Installs packed tarballs the way a user does, with `dsh plugin add`.
import { execFile } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { cp, mkdtemp, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { installablePackages } from '../../tools/packages.ts'
import { commandOf, DSH, type DshLine } from './dsh.ts'

const DIST = fileURLToPath(new URL('../../dist', import.meta.url))

/** The tarball that `./run pack` wrote for a package folder. */
export function tarball(folder: string): string {
  const name = folder === 'suite' ? 'dsh-subagent-suite' : `dsh-subagent-suite-${folder}`
  const file = readdirSync(DIST).find(entry => new RegExp(`^${name}-\\d`).test(entry))
  if (!file) throw new Error(`dist/ has no tarball of ${folder}. Run ./run pack.`)
  return join(DIST, file)
}

/** Runs `dsh plugin` on a home, and returns what it printed. */
export const dshPlugin = (home: string, profile: string, ...args: string[]): Promise<string> =>
  dshPluginOn(DSH, home, profile, ...args)

export async function dshPluginOn(line: DshLine, home: string, profile: string, ...args: string[]): Promise<string> {
  const env = { ...process.env, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' }
  const { stdout, stderr } = await promisify(execFile)(commandOf(line), ['plugin', '--profile', profile, ...args], {
    env,
  })
  return stdout + stderr
}

/** `./run verify-dsh` may try a release past the manifests' range, which would refuse the packages. */
async function allowUntestedRelease(home: string, profile: string, folders: readonly string[]): Promise<void> {
  const release = process.env.E2E_DSH_VERSION
  if (!release || /^0\.[12]\./.test(release)) return
  for (const { name, version } of installablePackages().filter(({ folder }) => folders.includes(folder))) {
    await dshPlugin(home, profile, 'allow-version', `${name}@${version}`, '--dsh-version', release, '--accept-risk')
  }
}

/** Gives `home` a profile with these packages. A test run installs each mix once, and copies it after that. */
export async function install(
  home: string,
  profile: string,
  folders: readonly string[],
  line: DshLine = DSH,
): Promise<void> {
  if (folders.length === 0) return
  async function add(target: string): Promise<void> {
    if (line === DSH) await allowUntestedRelease(target, profile, folders)
    await dshPluginOn(line, target, profile, 'add', ...folders.map(tarball))
  }
  const cache = process.env.E2E_INSTALLS
  if (!cache) return add(home)
  const installed = join(cache, [line, profile, ...folders].join('+'))
  if (!existsSync(installed)) {
    const draft = await mkdtemp(join(cache, 'draft-'))
    await add(draft)
    // Another worker may have finished the same mix first.
    await rename(draft, installed).catch(() => rm(draft, { recursive: true }))
  }
  await cp(installed, home, { recursive: true, verbatimSymlinks: true })
}
