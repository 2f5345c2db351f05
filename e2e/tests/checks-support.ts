// Projects with a test script, for the tests of `check`, and a plugin that uses the hooks behind it.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, vi } from 'vitest'
import { delegate, PATIENCE_MS, play, use } from '../rig/index.ts'
import { host } from '../rig/shared.ts'
import { bash, makeProject, sh } from './projects-support.ts'

/** It passes while `value.txt` holds 42. */
export const CHECK = 'sh tests/run.sh'
export const FILES = {
  'value.txt': '41\n',
  'tests/run.sh': 'v=$(cat value.txt); [ "$v" = 42 ] || { echo "expected 42, got $v"; exit 1; }\n',
}

export const untilFile = (path: string) => vi.waitFor(() => expect(existsSync(path)).toBe(true), PATIENCE_MS)

/** The exit code of a search for a process with this text in its command line. */
const pgrep = (text: string) => spawnSync('pgrep', ['-f', text]).status

export const untilRunning = (text: string) => vi.waitFor(() => expect(pgrep(text)).toBe(0), PATIENCE_MS)
export const expectGone = (text: string) => vi.waitFor(() => expect(pgrep(text)).toBe(1), PATIENCE_MS)

export async function openProject(files: Record<string, string> = FILES, preset?: string) {
  const root = await makeProject(files)
  const parent = await host.createSession({ cwd: root, preset })
  const tool = async (name: string, args: object = {}) => (await host.act(parent, use(name, args))).results[0]
  /** Runs a child in the foreground, and gives its result. */
  const run = async (name: string, lines: Parameters<typeof play>, more: object = {}) =>
    (await host.act(parent, delegate(name, play(...lines), { check: CHECK, run_in_background: false, ...more })))
      .results[0]
  return { root, parent, tool, run }
}

/** It passes while the numbers in the `.n` files add up to 10 at most, and needs a dependency that git ignores. */
const SUMS = {
  '.gitignore': 'node_modules\n',
  'node_modules/limit': '10\n',
  'tests/run.sh': `s=$(cat *.n | awk '{ s += $1 } END { print s }'); [ $s -le $(cat node_modules/limit) ] || { echo "sum $s"; exit 1; }\n`,
  'base.n': '1\n',
}

export async function openSums() {
  const project = await openProject(SUMS)
  const work = (name: string, value: number) =>
    project.run(name, [bash(`echo ${value} > ${name}.n`), 'Done.'], { isolation: 'worktree' })
  const merge = (names: string[], more = {}) => project.tool('merge_subagent', { names, check: CHECK, ...more })
  return { ...project, work, merge }
}

export const foldersOfTrials = () =>
  readdirSync(join(host.home, 'subagent-folders')).filter(name => name.endsWith('.trial'))
export async function untilTrialHas(file: string, root: string) {
  await vi.waitFor(() => expect(foldersOfTrials()).toHaveLength(1), PATIENCE_MS)
  const path = join(host.home, 'subagent-folders', foldersOfTrials()[0], 'worktree/files', basename(root))
  await untilFile(join(path, file))
  return path
}

/** After the check of a merge of "a" was cut short: nothing of it is left, and the merge can be repeated. */
export async function expectNothingApplied({ root, parent, merge }, command: string) {
  await expectGone(command)
  await expect.poll(foldersOfTrials).toEqual([])

  expect(sh(root, 'git status -s; git for-each-ref "refs/subagents/trial*"')).toBe('')
  await host.settle()
  await host.say(parent, 'Try again.')
  expect(await merge(['a'])).toMatch(/^"a": merged/)
}

/** For this parent only: each check of "port" waits for `globalThis.check`, and "review" waits for "port". */
export const addListeners = (parent: string) =>
  host.inside((ctx, parentId) => {
    globalThis.check = undefined
    ctx.on('subagent-templates/open', opening => {
      const { child } = opening
      if (child.parentId !== parentId || child.name !== 'port') return
      opening.addCheck((_, signal) => {
        const { promise, resolve, reject } = (globalThis.check = Promise.withResolvers())
        signal.addEventListener('abort', () => resolve('It was killed.'))
        return promise.then(text => (text === 'throw' ? Promise.reject(new Error('no shell')) : text), reject)
      })
    })
    ctx.on('subagent-templates/prepare', plan => {
      if (plan.request.parentId === parentId && plan.request.name === 'review') plan.waitsFor = '"port"'
    })
  }, parent)

export async function openWithListeners() {
  const parent = await host.createSession()
  await addListeners(parent)
  return parent
}

export const checking = () => host.until(() => globalThis.check !== undefined)

export const callTemplates = (method: string, ...args: unknown[]) =>
  host.inside((ctx, it) => ctx.subagentTemplates[it.method](...it.args), { method, args })
