// Projects and calls for the tests of worktrees.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { play, use } from '../rig/index.ts'
import { host } from '../rig/shared.ts'
import { bash, ISOLATED, makeProject, newFolder, sh, top } from './projects-support.ts'

export const PYTHON_PROJECT = join(top, 'python project')
/** A project opts in by having the script. */
export const SETUP = '[ ! -e setup.sh ] || sh setup.sh'

export const tool = async (sessionId: string, name: string, args: object) =>
  (await host.act(sessionId, use(name, args))).results[0]
export const merge = (parent: string, names: string[], more = {}) => tool(parent, 'merge_subagent', { names, ...more })
export const folderOf = (id: string) => host.inside((ctx, it) => ctx.get('subagentTemplates').child(it).cwd, id)
export const resultsOf = (id: string) => host.requestsOf(id).flatMap(({ results }) => results)
export const sentTo = (id: string) => JSON.stringify(host.requestsOf(id).at(-1).body)

/** Starts a child that runs one command, and waits until its parent has the result. */
export async function work(parent: string, name: string, command: string) {
  const id = await host.spawn(parent, name, play(bash(command), 'done'), ISOLATED)
  await host.settle()
  return id
}

/** A project whose test needs an ignored dependency, and a session in it. */
export async function openNodeProject(files: Record<string, string> = {}, subfolder = '') {
  const usual = {
    '.gitignore': 'node_modules\n',
    'AGENTS.md': 'Always use tabs.',
    'node_modules/check/index.js': 'module.exports = text => console.log(`tests pass: ${text}`)',
    'test.js': "require('check')(require('./greeting.js') + require('./mark.js'))",
    'greeting.js': "module.exports = 'hello'\n",
    'mark.js': "module.exports = '.'\n",
  }
  const root = await makeProject({ ...usual, ...files }, newFolder('my project'))
  const parent = await host.createSession({ cwd: join(root, subfolder) })
  return { root, parent, read: (path: string) => readFileSync(join(root, path), 'utf8') }
}

/** A project with an uncommitted edit and an untracked file, and a session in it. */
export async function openEditedProject() {
  const root = await makeProject({ 'a.txt': 'a\n', 'b.txt': 'b\n', 'logo.bin': '\0old' })
  sh(root, 'echo mine > a.txt; echo notes > notes.md')
  const parent = await host.createSession({ cwd: root })
  return { root, parent, look: () => sh(root, 'git log --format=%s; git status -s') }
}
/** What `look` gives at first. */
export const MINE = 'start\n M a.txt\n?? notes.md'

/** A project that ignores what its builds write, and a session in it. */
export async function openBuiltProject(files: Record<string, string> = {}, folder?: string) {
  const usual = { '.gitignore': 'node_modules\n*.out\n.dsh\ntarget\n', 'a.txt': 'a\n' }
  const root = await makeProject({ ...usual, ...files }, folder)
  return { root, parent: await host.createSession({ cwd: root }) }
}
