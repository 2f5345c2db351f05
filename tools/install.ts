// ./run install [package…] [--profile NAME]: builds packages and adds them to the user's own DSH.
import { spawnSync, type SpawnSyncOptions } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { installablePackages, type Package } from './packages.ts'
import { lineNamed, testedRelease } from './setup/dsh.ts'

/** Their rows, tools and routes have the same names as ours. */
const REPLACED = ['dsh-subagent-templates', 'dsh-plugin-subagent-delete']

const { RUN_FROM = '.', RUN_PATH = '', DSH_HOME = '', PATH = '' } = process.env
const home = resolve(RUN_FROM, (DSH_HOME.trim() || '~/.dsh').replace(/^~(?=$|\/)/, homedir))

function packageNamed(name: string): Package {
  const all = installablePackages()
  const found = all.find(each => name === each.folder || name === each.name)
  if (found) return found
  throw new Error(`There is no package "${name}". Choose from: ${all.map(({ folder }) => folder).join(', ')}.`)
}

function dependenciesOf(profile: string): Record<string, string> {
  const manifest = join(home, 'profiles', profile, 'package.json')
  if (!existsSync(manifest)) return {}
  return (JSON.parse(readFileSync(manifest, 'utf8')) as { dependencies?: Record<string, string> }).dependencies ?? {}
}

function run(command: string, args: string[], options: SpawnSyncOptions): void {
  const { status, error, stdout } = spawnSync(command, args, { stdio: 'inherit', ...options })
  if (status !== 0) throw new Error(`${String(stdout ?? '')}${command} failed${error ? `: ${error.message}` : '.'}`)
}

/** Names the tarball by its content, because pnpm keeps the old code when a path and version stay the same. */
function pack({ folder, path }: Package, shelf: string): string {
  console.log(`Building ${folder} ...`)
  const draft = join(shelf, `${folder}.tgz`)
  run('pnpm', ['pack', '--out', draft], { cwd: path, stdio: ['ignore', 'pipe', 'inherit'] })
  const tarball = join(
    shelf,
    `${folder}-${createHash('sha256').update(readFileSync(draft)).digest('hex').slice(0, 12)}.tgz`,
  )
  renameSync(draft, tarball)
  return tarball
}

const userHas = (program: string): boolean =>
  RUN_PATH.split(delimiter).some(folder => folder && existsSync(join(folder, program)))

/** The user's own `dsh`, with the pnpm that made its profiles. Without one, this checkout's copy edits the profile. */
function findDsh(): { command: string; PATH: string } {
  if (!userHas('dsh')) return { command: testedRelease(lineNamed(process.env.E2E_DSH)).command, PATH }
  // This checkout's pnpm needs this checkout's Node: the user's may be too old for it.
  return { command: 'dsh', PATH: userHas('pnpm') ? RUN_PATH + delimiter + PATH : PATH }
}

function install(names: string[], profile: string): void {
  if (!/^[^./\\][^/\\]*$/.test(profile)) throw new Error(`"${profile}" is not a profile's name. Try web or headless.`)
  const packages = [...new Set(names)].map(packageNamed)
  const replaced = REPLACED.filter(name => name in dependenciesOf(profile)).join(' ')
  if (replaced) {
    const remove = `dsh plugin --profile ${profile} remove ${replaced}`
    throw new Error(
      `The suite cannot run beside the plugins that it replaces. Your data stays. First run:\n  ${remove}`,
    )
  }
  // The profile refers to its tarballs for as long as they are installed, so they outlive this checkout.
  const shelf = join(home, 'subagent-suite', profile)
  mkdirSync(shelf, { recursive: true })
  const dsh = findDsh()
  const tarballs = packages.map(each => pack(each, shelf))
  run(dsh.command, ['plugin', '--profile', profile, 'add', ...tarballs], {
    env: { ...process.env, DSH_HOME: home, PATH: dsh.PATH },
  })
  const inUse = Object.values(dependenciesOf(profile))
  for (const file of readdirSync(shelf)) if (!inUse.some(source => source.endsWith(file))) rmSync(join(shelf, file))
  console.log(`Installed ${packages.map(({ name }) => name).join(', ')} into the ${profile} profile of ${home}.`)
  console.log('Restart DSH if it is running.')
}

try {
  const options = { profile: { type: 'string', default: 'web' } } as const
  const { positionals, values } = parseArgs({ options, allowPositionals: true })
  install(positionals.length > 0 ? positionals : ['suite'], values.profile)
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
