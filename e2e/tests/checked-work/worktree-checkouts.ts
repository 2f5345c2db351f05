// What a worktree child's checkout holds and runs, and when its files go.
import { exec } from 'node:child_process'
import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, it, onTestFinished } from 'vitest'
import { pythonTools } from '../../../tools/setup/python.ts'
import { call, delegate, install, launch, play, startModel, use, writeFiles } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { bash, ISOLATED, makeProject, sh, top } from '../projects-support.ts'
import { folderOf, openBuiltProject, PYTHON_PROJECT, resultsOf, sentTo, SETUP, tool } from '../worktrees-support.ts'

const { uv, wheels } = pythonTools()

useSettings({ 'subagent-worktrees': { setup: SETUP }, 'subagent-templates': { maxActiveSubagents: 1 } })

it("runs a Python child's own code, and keeps a child with full access out of its parent's checkout", async () => {
  const { root, parent } = await openBuiltProject(
    {
      '.gitignore': '.venv\n*.egg-info\n__pycache__\n_version.py\n',
      'pyproject.toml': '[project]\nname = "demo"\nversion = "1"\nscripts.demo = "demo:main"\n',
      'src/demo/__init__.py': 'from ._version import V\ndef main(): print("parent", V)\n',
      'src/demo/_version.py': 'V = 7\n',
    },
    PYTHON_PROJECT,
  )
  const pipInstall = `'${uv}' pip install -q --no-cache --no-index --find-links '${wheels}'`
  // A blocking call of this length would miss that DSH has closed its idle connection.
  await promisify(exec)(`'${uv}' venv -q --no-cache --python python3 && ${pipInstall} -e .`, { cwd: root })
  await host.setPermission(parent, 'danger-full-access')
  const task = play(
    { calls: [use('write', { file_path: join(root, 'new.py'), content: '' })] },
    bash(`cd '${root}' && touch other.py`),
    bash(
      `sed -i.bak s/parent/child/ src/demo/__init__.py; demo; ${pipInstall} iniconfig; python -c 'import iniconfig' && echo installed`,
    ),
  )
  const child = await host.spawn(parent, 'porter', task, ISOLATED)
  await host.settle()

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
  const { root, parent } = await openBuiltProject({ 'setup.sh': script, 'target/app': '' })
  const child = await host.spawn(parent, 'builder', play(bash('cat built.out')), ISOLATED)
  await host.settle()
  expect(resultsOf(child)[0]).toContain('built\nconfined')
  expect(host.seenBy(parent)).toContain('Not copied to its worktree, because git ignores them: "target"')
  expect(sentTo(child)).toMatch(/not copied from your parent's checkout: \\"target/)

  await writeFiles(root, { 'setup.sh': 'echo no compiler >&2; exit 3' })
  const { results } = await host.act(parent, delegate('broken', 'work', ISOLATED))
  expect(results[0]).toMatch(/exit code 3[^]*no compiler[^]*No subagent was started/)
  expect(sh(root, 'git for-each-ref refs/subagents')).not.toContain('broken')
})

it('ends a setup command when the user stops the parent', async () => {
  const { root, parent } = await openBuiltProject({ 'setup.sh': `touch '${top}/begun'; sleep 600` })
  await host.setPermission(parent, 'danger-full-access')
  await host.prompt(parent, play({ calls: [delegate('slow', 'work', ISOLATED)] }))
  await expect.poll(() => existsSync(join(top, 'begun'))).toBe(true)
  await host.cancel(parent)
  await expect.poll(() => sh(root, 'git for-each-ref refs/subagents')).toBe('')
  expect(await host.inside((ctx, id) => ctx.get('subagentTemplates').childrenOf(id), parent)).toEqual([])
})

it('starts every item of a batch from the files at the call, and frees their checkouts', async () => {
  const { root, parent } = await openBuiltProject()
  const prompt = play({ ...bash('echo item {{item}} has $(cat a.txt)'), after: 'edited' })
  await host.act(parent, delegate('batch', prompt, { ...ISOLATED, items: ['1', '2', '3'] }))
  await writeFiles(root, { 'a.txt': 'edited\n' })
  host.cue('edited')
  await expect.poll(() => host.seenBy(parent)).toContain('3 of 3')

  const seen = host.model.requests.flatMap(({ results }) =>
    results.flatMap(text => /^item \d has (\w+)/.exec(text)?.[1] ?? []),
  )
  expect(seen).toEqual(['a', 'a', 'a'])
  const folders = await host.inside(
    (ctx, id) =>
      ctx
        .get('subagentTemplates')
        .descendantsOf(id)
        .filter(child => !child.group)
        .map(child => child.cwd),
    parent,
  )
  await expect.poll(() => folders.map(folder => existsSync(join(folder, 'a.txt')))).toEqual([false, false, false])
  await tool(parent, 'delete_subagent', { names: ['batch'] })
  expect(sh(root, 'git for-each-ref refs/subagents')).toBe('')
})

it('leaves no worktree after a headless run, and prints how to get its work back', async () => {
  const [home, cwd] = [join(top, 'headless'), await makeProject({ 'a.txt': 'a\n' })]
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
  await expect.poll(() => sh(home, 'ls subagent-folders/.trash')).toBe('')
  sh(cwd, /\(r=refs.*\)/.exec(dsh.output)[0])
  expect(sh(cwd, 'cat new.txt')).toBe('new')
})
