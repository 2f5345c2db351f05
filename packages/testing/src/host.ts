// One real DSH web host with its own home, project folder and scripted model.
/// <reference lib="esnext.disposable" />
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { install } from './dsh/install.ts'
import { type Dsh, launch } from './dsh/process.ts'
import { fetchDsh, lineOf, type Release } from './dsh/release.ts'
import { writeFiles } from './files.ts'
import * as inHost from './in-host.ts'
import { type Model, type Script, startModel } from './model/model.ts'
import { type ProbeHelpers, writeProbe } from './probe.ts'
import { logIn, type Login, type WebApi, webApi } from './web-api.ts'

const PROFILE_PATCH = 'profiles/web/cordis.patch.yml'

export interface HostOptions {
  /** The default is `fetchDsh()`. */
  release?: Release
  /** Runs before the first boot, once the packages and files are in place. */
  prepare?: (folders: { home: string; project: string }) => Promise<unknown>
  /** The paths of the tarballs to install. */
  packages?: string[]
  script?: Script
  /** Config by row id. */
  config?: Record<string, object>
  /** Any other patch entries. */
  patch?: object[]
  /** Files to write before booting, by path under `home/` or `project/`. */
  files?: Record<string, string>
  env?: Record<string, string>
  /** Any free one, unless given. An open page survives a restart only on the same port. */
  port?: string
}

/** Runs in the host's process, so it can use nothing from the scope that it was written in. */
type Inside<A, T> = (ctx: Context, argument: A, helpers: ProbeHelpers) => T | Promise<T>

export interface Host extends WebApi, AsyncDisposable {
  home: string
  project: string
  model: Model
  readonly url: string
  readonly login: Login
  readonly dsh: Dsh
  inside<T, A = undefined>(body: Inside<A, T>, argument?: A): Promise<T>
  /** Like `inside`, but tries again after every host event until the value is truthy. */
  until<T, A = undefined>(body: Inside<A, T>, argument?: A): Promise<NonNullable<T>>
  /** Waits until no agent runs and nothing is on its way to one. Sessions in `except` may stay busy. */
  settle(except?: string[]): Promise<void>
  /** Prompts a session, then settles. */
  say(sessionId: string, text: string): Promise<void>
  /** Unloads a row's plugin, or loads it again. */
  setLoaded(rowId: string, loaded: boolean): Promise<void>
  reload(rowId: string): Promise<void>
  /** Ends the process if it still runs, then boots on the same home. Another `release` upgrades DSH. */
  restart(
    signal?: NodeJS.Signals,
    changes?: Pick<HostOptions, 'release' | 'config' | 'patch' | 'port' | 'env'>,
  ): Promise<void>
}

export async function startHost(options: HostOptions = {}): Promise<Host> {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'dsh-e2e-')))
  const home = join(root, 'home')
  const project = join(root, 'project')
  await Promise.all([mkdir(home), mkdir(project)])
  const model = await startModel(options.script)
  const probeRow = await writeProbe(join(root, 'probe'))
  let dsh: Dsh
  let login: Login
  let savedConfig: object | undefined

  async function boot(): Promise<void> {
    const patch = join(root, 'patch.yml')
    const { release = fetchDsh(), config = {} } = options
    const line = lineOf(release)
    let configs = Object.entries(config).map(([id, values]) => ({ id, config: values }))
    // 0.2 saves settings in the profile's patch, and refuses to edit a row that the command line overrides.
    if (line === '0.2' && configs.length > 0) {
      if (config !== savedConfig) await writeFiles(home, { [PROFILE_PATCH]: JSON.stringify(configs) })
      ;[savedConfig, configs] = [config, []]
    }
    await writeFile(patch, JSON.stringify([{ insert: [probeRow] }, ...configs, ...(options.patch ?? [])]))
    const args = ['--profile', 'web', '--patch', patch, '--port', options.port ?? '0', '--no-open']
    dsh = launch(args, { release, home, cwd: project, modelUrl: model.url, env: options.env })
    login = await logIn(line, (await dsh.printed(/(?<=dsh web: )http\S+(?=\s)/))[0])
  }

  const probe = <T>(body: unknown, argument: unknown, repeat: boolean): Promise<T> =>
    dsh.probe({ source: String(body), argument, repeat }) as Promise<T>

  const api = webApi(() => login, project)
  /** On 0.2 settings belong to the row that runs, whose id differs in a package that is installed alone. */
  const settingsOf = async (role: string): Promise<string> =>
    login.line === '0.1' ? role : host.inside(inHost.runningRowOf, role)

  const host: Host = {
    ...api,
    configure: async (role, patch) => api.configure(await settingsOf(role), patch),
    resetSettings: async role => api.resetSettings(await settingsOf(role)),
    home,
    project,
    model,
    get url() {
      return login.url
    },
    get login() {
      return login
    },
    get dsh() {
      return dsh
    },
    inside: (body, argument) => probe(body, argument, false),
    until: (body, argument) => probe(body, argument, true),
    settle: (except = []) => probe(inHost.isQuiet, except, true),
    say: (sessionId, text) => host.prompt(sessionId, text).then(() => host.settle()),
    setLoaded: (rowId, loaded) => host.inside(inHost.setLoaded, { rowId, loaded }),
    reload: rowId => host.setLoaded(rowId, false).then(() => host.setLoaded(rowId, true)),
    async restart(signal = 'SIGTERM', changes = {}) {
      await dsh.end(signal)
      options = { ...options, ...changes }
      await boot()
    },
    async [Symbol.asyncDispose]() {
      await dsh?.end('SIGKILL')
      await rm(root, { recursive: true, force: true, maxRetries: 3 })
      await model.close()
    },
  }
  try {
    await install({ release: options.release, home }, options.packages ?? [])
    await writeFiles(root, options.files ?? {})
    await options.prepare?.({ home, project })
    await boot()
  } catch (error) {
    await host[Symbol.asyncDispose]()
    throw error
  }
  return host
}
