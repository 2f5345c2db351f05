// ./run: installs the packed suite into a DSH home inside the checkout, and starts the web app.
import { spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { DEFAULT_MODEL, DSH, releaseOf } from '../rig/dsh.ts'
import { dshPlugin, tarball } from '../rig/install.ts'
import { logIn, startModel, webApi } from '../rig/index.ts'
import { demoScript, LABEL, OPENING } from './script.ts'

const checkout = join(import.meta.dirname, '../..')
// A home for each release, because 0.1 cannot read the logs of 0.2.
const ownHome = join(checkout, DSH === '0.2' ? '.dsh-home' : `.dsh-home-${DSH}`)
const { DEMO_HOME: home = ownHome, DEMO_PACE_MS = '4000', DEEPSEEK_API_KEY } = process.env

/** The copy is named by its content, because pnpm keeps the old code when a path and version stay the same. */
async function installSuite(): Promise<void> {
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

/** Points DSH at the scripted model, and has its model picker say so. */
async function scriptedSetUp(): Promise<{ args: string[]; env: Record<string, string> }> {
  const { url } = await startModel(demoScript(Number(DEMO_PACE_MS)), 'Scripted demo')
  const patch = join(home, 'scripted.patch.yml')
  const models = [{ id: DEFAULT_MODEL, name: LABEL }]
  await writeFile(patch, JSON.stringify([{ id: 'llm-deepseek', config: { models } }]))
  const env = { DEEPSEEK_API_KEY: 'scripted', DEEPSEEK_BASE_URL: url, DEEPSEEK_SEARCH_BASE_URL: url }
  return { args: ['--patch', patch], env }
}

async function beginDemo(url: string): Promise<void> {
  const login = await logIn(DSH, url)
  const api = webApi(() => login, checkout)
  await api.prompt(await api.createSession(), OPENING)
  console.log(
    `\nDEEPSEEK_API_KEY is not set, so the model is a script. Open ${url} and pick "Scripted demo", then send any message.`,
  )
}

await installSuite()
const scripted = DEEPSEEK_API_KEY ? undefined : await scriptedSetUp()
const own = process.argv.slice(2)
// Any free port, so that it runs beside the user's own DSH.
const port = own.some(arg => arg.startsWith('--port')) ? [] : ['--port', '0']
const dsh = spawn(releaseOf().command, ['--profile', 'web', ...(scripted?.args ?? []), ...port, ...own], {
  cwd: checkout,
  stdio: ['inherit', 'pipe', 'inherit'],
  env: { ...process.env, ...scripted?.env, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' },
})
// A terminal sends Ctrl-C to DSH as well, and a second one would cut its shutdown short.
process.on('SIGINT', () => {}).on('SIGTERM', () => dsh.kill('SIGTERM'))
createInterface(dsh.stdout).on('line', line => {
  console.log(line)
  const url = /^dsh web: (http\S+)/.exec(line)?.[1]
  if (url && scripted) beginDemo(url).catch((error: unknown) => console.error('Could not start the demo:', error))
})
const [code] = (await once(dsh, 'close')) as [number | null]
process.exit(code ?? 1)
