import { readFileSync, realpathSync } from 'node:fs'
import { expect, it, vi } from 'vitest'
import { Folder, lines, setUp } from './support.ts'

it('starts from what the parent sees, and leaves its files, index and stash alone', async () => {
  const { parent, store, start } = setUp({ 'staged.txt': '1', 'edited.txt': '1', 'gone.txt': '1' })
  parent.sh('echo stashed > edited.txt; git stash -q; echo 2 > staged.txt; git add staged.txt')
  parent.write({ 'edited.txt': '2', 'gone.txt': null, 'new file.txt': 'new' })
  const look = () => parent.sh('git --no-optional-locks status -s; git stash list; git branch -a; git worktree list')
  const before = [look(), readFileSync(parent.at('.git/index'))]

  const child = await start()

  expect(child.sh('ls; cat staged.txt edited.txt')).toBe('edited.txt\nnew file.txt\nstaged.txt\n2\n2')
  expect(child.sh('git status -sb')).toBe(`## subagent/${child.label}`)
  expect(child.sh('git log --format=%s')).toBe("The parent's uncommitted changes\nThe parent's staged changes\nstart")
  expect((await store.changes(child)).files).toEqual([])
  expect([look(), readFileSync(parent.at('.git/index'))]).toEqual(before)
})

it('sees an edit that keeps the size of a file, and comes in the second of the checkout', async () => {
  const { store, start } = setUp({ 'a.txt': '1' })
  const child = await start()

  child.write({ 'a.txt': '2' })

  expect((await store.changes(child)).files.map(({ path }) => path)).toEqual(['a.txt'])
  expect(child.sh('git status -s')).toBe(' M a.txt')
})

it('copies included files, so that no write reaches the parent', async () => {
  const { parent, store, start } = setUp({ '.gitignore': 'node_modules\n.env\n*.log\ndata\n', 'lib/x.js': '' })
  parent.write({ 'node_modules/dep/i.js': 'dep', 'lib/node_modules/y.js': 'y', '.env': 'A=1', 'big.log': '' })
  parent.write({ '.worktreeinclude': '\uFEFFdata/*.db\r\n', 'data/test.db': 'db', 'data/other': '' })
  parent.sh('ln -s ../lib node_modules/near; ln -s "$PWD/lib" node_modules/far')

  const child = await start()
  child.write({ 'node_modules/dep/i.js': 'patched', '.env': 'A=2', '.gitignore': '' })

  expect(['lib/node_modules/y.js', 'data/test.db'].map(child.read)).toEqual(['y', 'db'])
  expect(['big.log', 'data/other'].filter(child.has)).toEqual([])
  for (const link of ['near', 'far']) expect(realpathSync(child.at(`node_modules/${link}`))).toBe(child.at('lib'))
  expect(['node_modules/dep/i.js', '.env'].map(parent.read)).toEqual(['dep', 'A=1'])
  expect((await store.changes(child)).files.map(({ path }) => path)).toEqual(['.gitignore'])
})

it.each(['pnpm', 'npm'])('runs the tests of a %s workspace at once, on the files of the child', async manager => {
  const dependencies = { lib: manager === 'pnpm' ? 'workspace:*' : '*', tool: 'file:tool.tgz' }
  const { top, parent, store, start } = setUp({
    '.gitignore': 'node_modules',
    '.npmrc': 'offline=true\naudit=false\nupdate-notifier=false\ncache=../cache\n',
    'pnpm-workspace.yaml':
      'packages: [lib]\nstoreDir: ../pnpm-store\nupdateNotifier: false\nverifyDepsBeforeRun: error\n',
    'package.json': JSON.stringify({ workspaces: ['lib'], scripts: { test: 'tool' }, dependencies }),
    'lib/package.json': '{ "name": "lib", "version": "1.0.0" }',
    'lib/index.js': 'console.log("lib of the parent")',
  })
  top.write({
    'package/package.json': '{ "name": "tool", "version": "1.0.0", "bin": "cli.js" }',
    'package/cli.js': '#!/usr/bin/env node\nrequire("lib")',
  })
  parent.sh(`tar czf tool.tgz -C .. package; ${manager} install --offline`)
  const child = await start()
  child.write({ 'lib/index.js': 'console.log("lib of the child")' })

  expect(child.sh(`${manager} test`)).toContain('lib of the child')
  expect(child.sh('cat node_modules/.bin/tool')).not.toContain(`${parent.path}/`)
  expect((await store.changes(child)).files).toMatchObject([{ path: 'lib/index.js' }])
})

it('gives a parent in a subfolder a child in the same one, whose git writes only below it', async () => {
  const { parent, store, start } = setUp({ 'AGENTS.md': 'rules', 'app/a.txt': 'a' })
  const child = await start(parent.at('app'))
  child.write({ 'a.txt': 'b' }).commit()
  child.sh('git clean -fdxq')

  expect(child.read('../AGENTS.md')).toBe('rules')
  expect(child.sh('git rev-parse --absolute-git-dir')).toContain(`${child.path}/`)
  expect(child.sh('git status -s')).toBe('')
  expect(await store.merge(child)).toMatchObject({ files: [{ path: 'app/a.txt' }], ignored: [] })
})

const REPOSITORIES: Record<string, () => ReturnType<typeof setUp>> = {
  'no commit': () => setUp({}),
  'SHA-256': () => setUp(undefined, '--object-format=sha256'),
  'the temporary folder': () => setUp(undefined, '#tmp'),
  ...Object.fromEntries(
    Object.entries({
      'a detached HEAD': 'git checkout -q --detach',
      'a split index': 'git config core.splitIndex true; git update-index --split-index',
      'a branch named subagent': 'git branch subagent',
      'a file assumed unchanged': 'git update-index --assume-unchanged a.txt',
      'a file marked skip-worktree': 'git update-index --skip-worktree a.txt',
      'an unfinished merge':
        'git checkout -qb x; echo x > a.txt; git commit -qam x; git checkout -q main; echo y > a.txt; git commit -qam y; git merge x || true',
    }).map(([name, command]) => [
      name,
      () => {
        const made = setUp()
        made.parent.sh(command)
        return made
      },
    ]),
  ),
}

it.each(Object.keys(REPOSITORIES))('starts, commits and merges with %s', async name => {
  const { parent, store, start } = REPOSITORIES[name]!()
  parent.write({ 'a.txt': lines('parent') })
  const child = await start()
  child.write({ 'a.txt': child.read('a.txt').replace('last', 'child') }).commit()
  await store.merge(child)
  expect(parent.read('a.txt')).toBe(lines('parent', 'child'))
})

it('merges a file that a sparse checkout leaves out', async () => {
  const { parent, store, start } = setUp({ 'in/a': 'a', 'out/b': 'b', 'out/c': 'c' })
  parent.sh('git sparse-checkout set --sparse-index in')
  const child = await start()
  child.write({ 'out/b': 'changed' })
  expect(await store.merge(child)).toMatchObject({ files: [{ path: 'out/b' }] })
  expect(parent.read('out/b')).toBe('changed')
})

it('starts in a subfolder that has no file yet', async () => {
  const { parent, start } = setUp()
  parent.sh('mkdir empty')
  expect((await start(parent.at('empty'))).sh('git rev-parse --show-prefix')).toBe('empty/')
})

it('works from a linked worktree, and merges there', async () => {
  const { top, parent, store, start } = setUp()
  parent.sh('git worktree add -q ../linked')
  const linked = new Folder(top.at('linked')).write({ 'b.txt': 'linked' })
  const child = await start(linked.path)
  child.write({ 'b.txt': `${child.read('b.txt')}, child` })
  await store.merge(child)
  expect([linked.read('b.txt'), parent.read('b.txt')]).toEqual(['linked, child', 'b\n'])
})

it("works from another child's worktree", async () => {
  const { parent, store, start } = setUp()
  const child = await start()
  child.write({ 'a.txt': lines('child') }).commit()
  const grandchild = await start(child.path)
  grandchild.write({ 'a.txt': grandchild.read('a.txt').replace('last', 'grandchild') })
  await store.merge(grandchild)
  expect(parent.read('a.txt')).toBe(lines())
  await store.merge(child)
  expect(parent.read('a.txt')).toBe(lines('child', 'grandchild'))
})

it("gives the child a submodule's files, and merges its changes to them", async () => {
  const { top, parent, store, start } = setUp()
  top.sh('git init -q lib; cd lib; echo lib > lib.txt; git add .; git commit -qm lib')
  parent.sh('git -c protocol.file.allow=always submodule -q add ../lib vendor; git commit -qm vendor')
  const child = await start()
  child.write({ 'vendor/lib.txt': `${child.read('vendor/lib.txt')}more\n` })
  await store.merge(child)
  expect(parent.sh('git -C vendor status -s; cat vendor/lib.txt')).toBe(' M lib.txt\nlib\nmore')
})

it('gives the child the real content of a filtered file', async () => {
  const { parent, start } = setUp({ '.gitattributes': '*.bin filter=upper' })
  parent.sh("git config filter.upper.clean 'tr a-z A-Z'; echo real > x.bin; touch -t 202001010000 x.bin")
  parent.commit()
  expect((await start()).read('x.bin')).toBe('real\n')
})

it('refuses a folder that git does not keep, and a machine without git', async () => {
  const { top, parent, start } = setUp({ '.gitignore': 'scratch' })
  parent.write({ 'scratch/x': '' })
  await expect(start(top.path)).rejects.toMatchObject({ code: 'NOT_A_REPOSITORY' })
  await expect(start(parent.at('scratch'))).rejects.toMatchObject({ code: 'NOT_A_REPOSITORY' })
  vi.stubEnv('PATH', top.path)
  await expect(start()).rejects.toMatchObject({ code: 'NO_GIT' })
})

it('starts and merges ten at once', async () => {
  const { parent, store, start } = setUp()
  const children = await Promise.all(Array.from({ length: 10 }, () => start()))
  children.forEach((child, index) => child.write({ [`${index}.new`]: `${index}` }))
  await Promise.all(children.map(child => store.merge(child)))
  expect(parent.sh('cat *.new')).toBe('0123456789')
})
