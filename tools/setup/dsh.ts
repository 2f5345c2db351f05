// The releases of DSH that the suite is tested on, and how this checkout gets them, or any other.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DSH_VERSIONS, type DshLine, fetchDsh, type Release } from '../../packages/testing/src/dsh/release.ts'

export { DSH_VERSIONS }

const CHECKOUT = join(import.meta.dirname, '../..')
export const TOOLS: string = join(CHECKOUT, '.tools')

/** Accepts `0.1`, `0.1.5`, `0.2`, or the full version of one. */
export function lineNamed(name = '0.2'): DshLine {
  const releases = Object.entries(DSH_VERSIONS)
  const [line] = releases.find(names => names.some(each => each === name)) ?? []
  if (line) return line as DshLine
  const choices = releases.map(([short, version]) => `${short} (${version})`).join(', ')
  throw new Error(`There is no DSH "${name}" here. Choose one of ${choices}.`)
}

const fromWheel = (version: string): string => fetchDsh(version, TOOLS).command

/** DSH 0.1 is a dependency. The others are fetched on first use. */
export const testedRelease = (line: DshLine): Release => ({
  version: DSH_VERSIONS[line],
  command: line === '0.1' ? join(CHECKOUT, 'e2e/node_modules/.bin/dsh') : fromWheel(DSH_VERSIONS[line]),
})

/** The `dsh` command of any release, from npm or else from PyPI. */
export function fetchRelease(version: string): string {
  if (Object.values<string>(DSH_VERSIONS).includes(version)) return testedRelease(lineNamed(version)).command
  const failures: string[] = []
  // npm can list a release whose dependencies it lacks, so only an install shows whether it has one.
  for (const source of [fromNpm, fromWheel]) {
    try {
      return source(version)
    } catch (error) {
      failures.push(error instanceof Error ? error.message.trim() : String(error))
    }
  }
  throw new Error(
    `Neither npm nor PyPI could give DSH ${version}. If you have it, name the path of its \`dsh\` command.\n\n` +
      failures.join('\n\n'),
  )
}

const ours = (setting: string): unknown =>
  JSON.parse(execFileSync('pnpm', ['config', 'get', setting, '--json'], { encoding: 'utf8' }))

function fromNpm(version: string): string {
  const folder = join(TOOLS, `dsh-${version}`)
  const settings = {
    // Our pins keep 0.1.0 from crashing on later Cordis releases, which later versions need.
    ...(version.startsWith('0.1.0') && { overrides: ours('overrides') }),
    allowBuilds: ours('allowBuilds'),
    strictDepBuilds: false,
  }
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies: { '@deepseek-ai/dsh': version } }))
  writeFileSync(join(folder, 'pnpm-workspace.yaml'), JSON.stringify(settings))
  console.log(`Asking npm for DSH ${version} ...`)
  const { status, stdout, stderr } = spawnSync('pnpm', ['install', '--loglevel=error'], {
    cwd: folder,
    encoding: 'utf8',
  })
  if (status !== 0) {
    rmSync(folder, { recursive: true })
    throw new Error(`pnpm could not install @deepseek-ai/dsh@${version}:\n${stdout}${stderr}`)
  }
  return join(folder, 'node_modules/.bin/dsh')
}
