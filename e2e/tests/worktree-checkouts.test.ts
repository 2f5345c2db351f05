// What a worktree child's checkout holds and runs, and when its files go.
import { exec, execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest'
import { pythonTools } from '../../tools/setup/python.ts'
import {
  call,
  delegate,
  launch,
  PATIENCE_MS,
  play,
  type Stage,
  startModel,
  startStage,
  use,
  writeFiles,
} from '../rig/index.ts'
import { install } from '../rig/install.ts'

const { uv, wheels } = pythonTools()

let stage: Stage
// Neither the projects nor DSH's home are in /tmp, which its sandbox either hides or lets every session write to.
const top = realpathSync(mkdtempSync('/var/tmp/dsh-e2e-'))
/** DSH is started as from a shell in which this project's environment is active. */
const python = join(top, 'python project')
/** A project opts in by having the script. */
const SETUP = '[ ! -e setup.sh ] || sh setup.sh'

beforeAll(async () => {
  vi.stubEnv('TMPDIR', top)
  const venv = join(python, '.venv')
  stage = await startStage({
    env: { TMPDIR: '/tmp', VIRTUAL_ENV: venv, PATH: `${venv}/bin:${process.env.PATH}` },
    config: { 'subagent-worktrees': { setup: SETUP }, 'subagent-templates': { maxActiveSubagents: 1 } },
  }).finally(vi.unstubAllEnvs)
})
afterAll(async () => {
  await stage?.[Symbol.asyncDispose]()
  rmSync(top, { recursive: true, force: true })
})

const ISOLATED = { isolation: 'worktree' }

const sh = (cwd: string, command: string) => execFileSync('sh', ['-ec', command], { cwd }).toString().trimEnd()
const bash = (command: string) => ({ calls: [use('bash', { command, description: 'work' })] })
const tool = async (sessionId: string, name: string, args: object) =>
  (await stage.act(sessionId, use(name, args))).results[0]
const folderOf = (id: string) => stage.inside((ctx, it) => ctx.get('subagentTemplates').child(it).cwd, id)
const resultsOf = (id: string) => stage.requestsOf(id).flatMap(({ results }) => results)
const sentTo = (id: string) => JSON.stringify(stage.requestsOf(id).at(-1).body)
const eventually = read => expect.poll(read, { timeout: PATIENCE_MS })

async function makeProject(files: Record<string, string> = {}, root = mkdtempSync(join(top, 'project-'))) {
  await writeFiles(root, { '.gitignore': 'node_modules\n*.out\n.dsh\ntarget\n', 'a.txt': 'a\n', ...files })
  sh(root, 'git init -qb main; git add -A; git -c user.name=Test -c user.email=test@example.invalid commit -qm start')
  return root
}

async function openProject(...args: Parameters<typeof makeProject>) {
  const root = await makeProject(...args)
  return { root, parent: await stage.createSession({ cwd: root }) }
}

it("runs a Python child's own code, and keeps a child with full access out of its parent's checkout", async () => {
  const { root, parent } = await openProject(
    {
      '.gitignore': '.venv\n*.egg-info\n__pycache__\n_version.py\n',
      'pyproject.toml': '[project]\nname = "demo"\nversion = "1"\nscripts.demo = "demo:main"\n',
      'src/demo/__init__.py': 'from ._version import V\ndef main(): print("parent", V)\n',
      'src/demo/_version.py': 'V = 7\n',
    },
    python,
  )
  const pipInstall = `'${uv}' pip install -q --no-cache --no-index --find-links '${wheels}'`
  // A blocking call of this length would miss that DSH has closed its idle connection.
  await promisify(exec)(`'${uv}' venv -q --no-cache --python python3 && ${pipInstall} -e .`, { cwd: root })
  await stage.setPermission(parent, 'danger-full-access')
  const task = play(
    { calls: [use('write', { file_path: join(root, 'new.py'), content: '' })] },
    bash(`cd '${root}' && touch other.py`),
    bash(
      `sed -i.bak s/parent/child/ src/demo/__init__.py; demo; ${pipInstall} iniconfig; python -c 'import iniconfig' && echo installed`,
    ),
  )
  const child = await stage.spawn(parent, 'porter', task, ISOLATED)
  await stage.settle()

  const folder = await folderOf(child)
  expect(resultsOf(child)).toEqual([
    expect.stringContaining(`use "${folder}/new.py"`),
    expect.stringContaining(`use "${folder}"`),
    expect.stringMatching(/^child 7\ninstalled/),
  ])
  expect(sh(root, 'git status -s; .venv/bin/demo; ls .venv/lib/*/site-packages | grep iniconfig || true')).toBe(
    'parent 7',
  )
})

it("runs setup in the child's sandbox, and gives the parent its output if it fails", async () => {
  const script = `echo built > built.out; echo x > '${top}/outside' || echo confined >> built.out`
  const { root, parent } = await openProject({ 'setup.sh': script, 'target/app': '' })
  const child = await stage.spawn(parent, 'builder', play(bash('cat built.out')), ISOLATED)
  await stage.settle()
  expect(resultsOf(child)[0]).toContain('built\nconfined')
  expect(stage.seenBy(parent)).toContain('Not copied to its worktree, because git ignores them: "target"')
  expect(sentTo(child)).toMatch(/not copied from your parent's checkout: \\"target/)

  await writeFiles(root, { 'setup.sh': 'echo no compiler >&2; exit 3' })
  const { results } = await stage.act(parent, delegate('broken', 'work', ISOLATED))
  expect(results[0]).toMatch(/exit code 3[^]*no compiler[^]*No subagent was started/)
  expect(sh(root, 'git for-each-ref refs/subagents')).not.toContain('broken')
})

it('ends a setup command when the user stops the parent', async () => {
  const { root, parent } = await openProject({ 'setup.sh': `touch '${top}/begun'; sleep 600` })
  await stage.setPermission(parent, 'danger-full-access')
  await stage.prompt(parent, play({ calls: [delegate('slow', 'work', ISOLATED)] }))
  await eventually(() => existsSync(join(top, 'begun'))).toBe(true)
  await stage.cancel(parent)
  await eventually(() => sh(root, 'git for-each-ref refs/subagents')).toBe('')
  expect(await stage.inside((ctx, id) => ctx.get('subagentTemplates').childrenOf(id), parent)).toEqual([])
})

it('starts every item of a batch from the files at the call, and frees their checkouts', async () => {
  const { root, parent } = await openProject()
  const prompt = play({ ...bash('echo item {{item}} has $(cat a.txt)'), after: 'edited' })
  await stage.act(parent, delegate('batch', prompt, { ...ISOLATED, items: ['1', '2', '3', '4', '5'] }))
  await writeFiles(root, { 'a.txt': 'edited\n' })
  stage.cue('edited')
  await eventually(() => stage.seenBy(parent)).toContain('5 of 5')

  const seen = stage.model.requests.flatMap(({ results }) =>
    results.flatMap(text => /^item \d has (\w+)/.exec(text)?.[1] ?? []),
  )
  expect(seen).toEqual(['a', 'a', 'a', 'a', 'a'])
  const folders = await stage.inside(
    (ctx, id) =>
      ctx
        .get('subagentTemplates')
        .descendantsOf(id)
        .filter(child => !child.group)
        .map(child => child.cwd),
    parent,
  )
  await eventually(() => folders.map(folder => existsSync(join(folder, 'a.txt')))).toEqual(Array(5).fill(false))
  await tool(parent, 'delete_subagent', { names: ['batch'] })
  expect(sh(root, 'git for-each-ref refs/subagents')).toBe('')
})

it('frees a merged checkout, and brings it back for a follow-up after a kill', async () => {
  const skill = '---\nname: deploy\ndescription: Ships the purple way\n---\nShip.\n'
  const files = {
    'node_modules/dep': 'dep\n',
    'setup.sh': 'echo built > built.out',
    '.dsh/skills/deploy/SKILL.md': skill,
  }
  const { root, parent } = await openProject(files)
  const child = await stage.spawn(parent, 'editor', play(bash('echo one > one.txt')), ISOLATED)
  await stage.settle()
  expect(sentTo(child)).toContain('Ships the purple way')
  await tool(parent, 'merge_subagent', { names: ['editor'] })
  const folder = await folderOf(child)
  await eventually(() => readdirSync(folder).toSorted()).toEqual(['.dsh', '.git', '.gitignore'])

  await stage.restart('SIGKILL')
  const message = play(bash('cat one.txt node_modules/dep built.out; echo two > two.txt'))
  await tool(parent, 'message_subagent', { name: 'editor', message })
  await stage.settle()
  expect(resultsOf(child).at(-1)).toContain('one\ndep\nbuilt')
  expect(await tool(parent, 'merge_subagent', { names: ['editor'] })).toContain('merged, 1 file')
  expect(readFileSync(join(root, 'two.txt'), 'utf8')).toBe('two\n')
})

it('leaves no worktree after a headless run, and prints how to get its work back', async () => {
  const [home, cwd] = [join(top, 'headless'), await makeProject()]
  mkdirSync(home)
  await install(home, 'headless', ['suite'])
  const model = await startModel(({ says }) => {
    if (says('the task')) return { calls: [delegate('editor', 'edit it', ISOLATED)] }
    return says('edit it') ? call('bash', { command: 'echo new > new.txt', description: 'work' }) : 'done'
  })
  const dsh = launch(['--profile', 'headless', 'the task'], { home, cwd, modelUrl: model.url })
  onTestFinished(async () => void (await dsh.end('SIGKILL'), await model.close()))

  expect(await dsh.exited).toBe(0)
  expect(sh(home, 'ls subagent-folders')).toBe('')
  await eventually(() => sh(home, 'ls subagent-folders/.trash')).toBe('')
  sh(cwd, /\(r=refs.*\)/.exec(dsh.output)[0])
  expect(sh(cwd, 'cat new.txt')).toBe('new')
})
