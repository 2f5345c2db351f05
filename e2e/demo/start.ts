// ./run: installs the packed suite into a DSH home inside the checkout, and starts the web app.
// Without a key, it starts the demonstration there.
import { type ChildProcess, spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { hasSandbox } from '../../tools/setup/system.ts'
import { DEFAULT_MODEL, DSH, releaseOf } from '../rig/dsh.ts'
import { dshPlugin, tarball } from '../rig/install.ts'
import { logIn, startModel, webApi } from '../rig/index.ts'
import { OPENING } from './lead.ts'
import { makeProject, withoutUsersGit } from './project.ts'
import { pathWithNode } from './sandbox-path.ts'
import { demoScript } from './script.ts'
import { LABEL } from './steps.ts'

const checkout = join(import.meta.dirname, '../..')
const { DEMO_FOLDER = checkout, DEMO_PACE_MS = '3000', DEEPSEEK_API_KEY } = process.env

interface Setup {
  home: string
  cwd: string
  args: string[]
  env: NodeJS.ProcessEnv
  onReady?(url: string): Promise<void>
}

/** The copy is named by its content, because pnpm keeps the old code when a path and version stay the same. */
async function installSuite(home: string): Promise<void> {
  const packed = tarball('suite')
  const hash = createHash('sha256').update(await readFile(packed))
  const copy = join(home, `suite-${hash.digest('hex').slice(0, 12)}.tgz`)
  const manifest = join(home, 'profiles/web/package.json')
  const installed = existsSync(manifest) ? /suite-\w{12}\.tgz/.exec(await readFile(manifest, 'utf8'))?.[0] : undefined
  if (installed && copy.endsWith(installed)) return
  console.log('Installing the suite ...')
  await mkdir(home, { recursive: true })
  await copyFile(packed, copy)
  await dshPlugin(home, 'web', 'add', copy)
  if (installed) await rm(join(home, installed), { force: true })
}

/** A lasting home for each release, because 0.1 cannot read the logs of 0.2. */
function withRealModel(): Setup {
  const home = join(checkout, DSH === '0.2' ? '.dsh-home' : `.dsh-home-${DSH}`)
  return { home, cwd: checkout, args: [], env: process.env }
}

/** A new home and project for each run, so that no run meets what another left. */
async function withScriptedModel(): Promise<Setup> {
  // DSH would start, and then refuse every command of the script.
  if (DSH !== '0.1' && !hasSandbox()) {
    console.error(
      'The demo needs bubblewrap, in which DSH runs commands on Linux. Install it, and check that this works:\n' +
        '  bwrap --ro-bind / / --unshare-pid --proc /proc true',
    )
    process.exit(1)
  }
  const folder = realpathSync(mkdtempSync(join(DEMO_FOLDER, '.dsh-home-demo-')))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))
  const project = join(folder, 'shop')
  await makeProject(project)
  const script = demoScript({ project, warehouse: join(folder, 'warehouse.js'), paceMs: Number(DEMO_PACE_MS) })
  const { url } = await startModel(script, 'Scripted demo')
  const patch = join(folder, 'scripted.patch.yml')
  const rows = [
    { id: 'llm-deepseek', config: { models: [{ id: DEFAULT_MODEL, name: LABEL }] } },
    // An agent file of the user's could replace the template `reviewer`.
    { id: 'subagent-agent-files', config: { directories: ['.dsh/agents'] } },
  ]
  await writeFile(patch, JSON.stringify(rows))
  const model = { DEEPSEEK_API_KEY: 'scripted', DEEPSEEK_BASE_URL: url, DEEPSEEK_SEARCH_BASE_URL: url }
  return {
    home: join(folder, 'home'),
    cwd: project,
    args: ['--patch', patch],
    env: { ...withoutUsersGit(process.env), ...model, PATH: await pathWithNode() },
    onReady: address => introduce(address, project),
  }
}

async function introduce(url: string, project: string): Promise<void> {
  const login = await logIn(DSH, url)
  const api = webApi(() => login, project)
  await api.prompt(await api.createSession(), OPENING)
  console.log(`\nThe demo's git project is ${project}, until you quit with Ctrl-C.`)
  console.log(`DEEPSEEK_API_KEY is not set, so the model is a script. Open ${url} and pick "Scripted demo".`)
}

let dsh: ChildProcess | undefined
// Left to itself, a signal would skip the clean-up at exit. A terminal sends Ctrl-C to DSH as well, and a second one
// would cut its shutdown short.
process.on('SIGINT', () => dsh ?? process.exit(130))
for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, () => (dsh ? dsh.kill('SIGTERM') : process.exit(1)))

const setup = DEEPSEEK_API_KEY ? withRealModel() : await withScriptedModel()
await installSuite(setup.home)
const own = process.argv.slice(2)
// Any free port, so that it runs beside the user's own DSH.
const port = own.some(arg => arg.startsWith('--port')) ? [] : ['--port', '0']
const { stdout } = (dsh = spawn(releaseOf().command, ['--profile', 'web', ...setup.args, ...port, ...own], {
  cwd: setup.cwd,
  stdio: ['inherit', 'pipe', 'inherit'],
  env: { ...setup.env, DSH_HOME: setup.home, DSH_TELEMETRY_DISABLED: '1' },
}))
createInterface(stdout).on('line', line => {
  console.log(line)
  const url = /^dsh web: (http\S+)/.exec(line)?.[1]
  if (url) setup.onReady?.(url).catch((error: unknown) => console.error('Could not start the demo:', error))
})
const [code] = (await once(dsh, 'close')) as [number | null]
process.exit(code ?? 1)
