// ./run verify-dsh and ./run contract: runs e2e tests against a release of DSH, or against a `dsh` command.
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { lineOf, type Release } from '../packages/testing/src/index.ts'
import { fetchRelease } from './setup/dsh.ts'

const VERSION = /^\d+\.\d+\.\d+(-[\w.]+)?$/

function hostNamed(name: string): Release {
  if (VERSION.test(name)) return { version: name, command: fetchRelease(name) }
  const command = resolve(process.env.RUN_FROM ?? '', name)
  if (!name || !existsSync(command))
    throw new Error('Name an exact version, such as 0.2.1-rc.2, or the path of a `dsh` command.')
  return { version: execFileSync(command, ['--version'], { encoding: 'utf8' }).trim(), command }
}

const [name = '', ...testArguments] = process.argv.slice(2)
try {
  const { version, command } = hostNamed(name)
  console.log(`Testing against DSH ${version}`)
  const env = { ...process.env, E2E_DSH: lineOf({ version }), E2E_DSH_BIN: command, E2E_DSH_VERSION: version }
  const { status } = spawnSync('vitest', ['run', '--project', 'e2e', ...testArguments], { env, stdio: 'inherit' })
  process.exitCode = status ?? 1
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\nNo test was run.`)
  process.exitCode = 1
}
