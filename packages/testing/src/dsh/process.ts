// Starts the real DSH with an environment built from scratch, so no key, address or proxy leaks in.
import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PATIENCE_MS } from '../patience.ts'
import type { ProbeAnswer, ProbeCall } from '../probe.ts'
import { fetchDsh, type Release } from './release.ts'

export interface Launch {
  /** The default is `fetchDsh()`. */
  release?: Release
  home: string
  cwd: string
  modelUrl: string
  env?: Record<string, string>
}

export interface Dsh {
  pid: number
  /** Standard output and error so far. */
  readonly output: string
  readonly stdout: string
  /** The exit code, or null after a signal. */
  exited: Promise<number | null>
  printed(pattern: RegExp): Promise<RegExpExecArray>
  probe(call: Omit<ProbeCall, 'id'>): Promise<unknown>
  end(signal: NodeJS.Signals): Promise<number | null>
}

const running = new Set<ChildProcess>()
process.on('exit', () => running.forEach(child => child.kill('SIGKILL')))

export function launch(args: string[], { release = fetchDsh(), home, cwd, modelUrl, env }: Launch): Dsh {
  const child = spawn(release.command, args, {
    cwd,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    env: {
      PATH: process.env.PATH,
      HOME: home,
      NODE_COMPILE_CACHE: join(process.env.E2E_INSTALLS ?? tmpdir(), 'dsh-e2e-compile-cache'),
      // A wheel unpacks its native modules, by default into each home.
      PKG_NATIVE_CACHE_PATH: process.env.E2E_INSTALLS,
      ...env,
      DSH_HOME: home,
      DSH_TELEMETRY_DISABLED: '1',
      DEEPSEEK_API_KEY: 'scripted',
      DEEPSEEK_BASE_URL: modelUrl,
      DEEPSEEK_SEARCH_BASE_URL: modelUrl,
    },
  }).setMaxListeners(0)
  running.add(child)
  let output = ''
  let stdout = ''
  let calls = 0
  const print = (text: string): void => {
    output += text
    child.emit('printed')
  }
  child.stdout?.setEncoding('utf8').on('data', (text: string) => ((stdout += text), print(text)))
  child.stderr?.setEncoding('utf8').on('data', print)
  const exited = once(child, 'close').then(([code]) => {
    running.delete(child)
    // A test that loses its host would otherwise say only "fetch failed".
    if (code !== 0 && code !== null && output.includes('fatal')) console.error(`DSH ended with ${code}:\n${output}`)
    return code as number | null
  })

  /** Resolves once `read` gives something, and fails with the host's output if it exits or takes too long. */
  function when<E, T>(event: string, what: string, read: (payload?: E) => T | undefined): Promise<T> {
    const { promise, resolve, reject } = Promise.withResolvers<T>()
    const fail = (why: string): void => reject(new Error(`DSH ${why} before ${what}. It printed:\n${output}`))
    const gone = (): void => fail('exited')
    const check = (payload?: E): void => {
      const value = read(payload)
      if (value !== undefined) resolve(value)
    }
    const timer = setTimeout(fail, PATIENCE_MS, 'ran out of time')
    child.on(event, check).on('close', gone)
    check()
    if (!running.has(child)) gone()
    return promise.finally(() => {
      clearTimeout(timer)
      child.off(event, check).off('close', gone)
    })
  }

  return {
    pid: child.pid ?? 0,
    get output() {
      return output
    },
    get stdout() {
      return stdout
    },
    exited,
    printed: pattern => when('printed', `printing ${pattern}`, () => pattern.exec(output) ?? undefined),
    async probe(call) {
      const id = ++calls
      child.send({ id, ...call }, () => {})
      const mine = (answer?: ProbeAnswer): ProbeAnswer | undefined => (answer?.id === id ? answer : undefined)
      const { value, error } = await when('message', `answering ${call.source}`, mine)
      if (error !== undefined) throw new Error(`Inside the host: ${error}`)
      return value
    },
    end(signal) {
      child.kill(signal)
      return exited
    },
  }
}
