// ./run verify-dsh <version> [file…]: installs that DSH under .tools/ and runs the e2e tests against it.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

const [version = '', ...testArguments] = process.argv.slice(2)
if (!/^\d+\.\d+\.\d+(-[\w.]+)?$/.test(version)) {
  console.error('Name an exact version, for example: ./run verify-dsh 0.1.0-rc.8')
  process.exit(2)
}

const ours = (setting: string): unknown =>
  JSON.parse(execFileSync('pnpm', ['config', 'get', setting, '--json'], { encoding: 'utf8' }))

const folder = resolve('.tools', `dsh-${version}`)
const settings = {
  // Our pins keep 0.1.0 from crashing on later Cordis releases, which later versions need.
  ...(version.startsWith('0.1.0') && { overrides: ours('overrides') }),
  allowBuilds: ours('allowBuilds'),
  strictDepBuilds: false,
}
mkdirSync(folder, { recursive: true })
writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies: { '@deepseek-ai/dsh': version } }))
writeFileSync(join(folder, 'pnpm-workspace.yaml'), JSON.stringify(settings))
if (spawnSync('pnpm', ['install', '--reporter=append-only'], { cwd: folder, stdio: 'inherit' }).status !== 0) {
  console.error(`Could not install DSH ${version}, so no test was run.`)
  process.exit(1)
}

const dsh = join(folder, 'node_modules/.bin/dsh')
console.log(`Testing against DSH ${execFileSync(dsh, ['--version'], { encoding: 'utf8' }).trim()}`)
const env = { ...process.env, E2E_DSH_BIN: dsh }
process.exitCode =
  spawnSync('vitest', ['run', '--project', 'e2e', ...testArguments], { env, stdio: 'inherit' }).status ?? 1
