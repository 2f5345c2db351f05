// Builds an example as its author would: outside this workspace, against the packed tarballs.
import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { cp, mkdir, mkdtemp, realpath, rm, symlink } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { tarball } from '../rig/install.ts'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

const OWNERS = ['packages/host', 'packages/testing'].map(folder => join(ROOT, folder))

/** `libraries` are linked from this workspace, and `packages` are unpacked from dist/. */
export async function copyExample(name: string, libraries: string[], packages: string[]) {
  const folder = await mkdtemp(join(tmpdir(), 'dsh-e2e-example-'))
  const run = (program: string, ...args: string[]) => promisify(execFile)(program, args, { cwd: folder })
  await cp(join(ROOT, 'examples', name), folder, { recursive: true })
  for (const library of [...libraries, '@types/node']) {
    const link = join(folder, 'node_modules', library)
    const owner = OWNERS.find(each => existsSync(join(each, 'node_modules', library))) ?? ROOT
    await mkdir(dirname(link), { recursive: true })
    await symlink(await realpath(join(owner, 'node_modules', library)), link)
  }
  for (const each of packages) {
    const target = join(folder, 'node_modules', each === 'suite' ? 'dsh-subagent-suite' : `@dsh-subagent-suite/${each}`)
    await mkdir(target, { recursive: true })
    await run('tar', '-xzf', tarball(each), '-C', target, '--strip-components=1')
  }
  /** Runs one of this workspace's tools in the example's folder. */
  const runTool = (tool: string, args: string[] = [], env: NodeJS.ProcessEnv = {}) =>
    promisify(execFile)(join(ROOT, 'node_modules/.bin', tool), args, {
      cwd: folder,
      env: { ...process.env, ...env },
    }).catch((error: { stdout: string; stderr: string }) => {
      throw new Error(error.stdout + error.stderr)
    })
  return {
    folder,
    runTool,
    compile: (...args: string[]) => runTool('tsc', args),
    pack: () => run('pnpm', 'pack', '--out', 'example.tgz').then(() => join(folder, 'example.tgz')),
    remove: () => rm(folder, { recursive: true, force: true }),
  }
}
