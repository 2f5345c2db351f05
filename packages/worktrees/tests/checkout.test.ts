// What a checkout holds, while its child works and while it rests.
import { existsSync } from 'node:fs'
import { hostname } from 'node:os'
import { expect, it } from 'vitest'
import { fields } from '../src/config.ts'
import { objectionTo } from '../src/guard.ts'
import { sandboxForSetup } from '../src/setup.ts'
import { WorktreeStore } from '../src/worktree/store.ts'
import { Worktree } from '../src/worktree/worktree.ts'
import { Folder, lines, setUp } from './support.ts'

const NO_SUCH_PROCESS = 2 ** 30
const LARGE = 'x'.repeat(2 ** 20 + 1)
const idle = () => true

function withDefaults(files) {
  const made = setUp(files)
  Object.assign(made.settings, fields({}))
  return made
}

it('brings small ignored files, skills and agent files, and names what it leaves', async () => {
  const { parent, store, start } = withDefaults({
    '.gitignore': '_version.py\n.claude\n.dsh\ndata\ntarget\n*.log\n*.ini\n*.key\n__pycache__\n',
    '.worktreeinclude': '!*.key\n',
    'pkg/a.py': '',
  })
  const wanted = ['pkg/_version.py', '.dsh/skills/s/SKILL.md', '.claude/agents/a.md', '.claude/settings.json']
  const unwanted = ['data/set.csv', '.claude/history', 'target/x', 'dev.log', 'secret.key', 'pkg/__pycache__/a.pyc']
  parent.write(Object.fromEntries([...wanted, ...unwanted].map(path => [path, 'small'])))
  parent.write({ 'data/set.csv': LARGE, '.claude/history': LARGE, '.dsh/skills/s/asset': LARGE })
  parent.write({ 'local.ini': `db=${parent.path}/db\nother=${parent.path}-2/db\n` })

  const child = await start()

  expect([...wanted, ...unwanted].filter(child.has)).toEqual(wanted)
  expect(child.read('local.ini')).toBe(`db=${child.path}/db\nother=${parent.path}-2/db\n`)
  expect((await store.read(child.id))!.state.notBrought).toEqual(['data', 'secret.key', 'target', '.claude/history'])
  parent.write({ 'pkg/_version.py': 'generated again' })
  expect(await store.remove(child.id)).toEqual({})
})

it.each(['.env', 'generated.ts'])("merges a child's new file in a folder that held only the ignored %s", async name => {
  const { parent, store, start } = withDefaults({ '.gitignore': `${name}\n` })
  parent.write({ [`config/${name}`]: 'ignored' })
  const child = await start()
  child.write({ 'config/new.ts': 'new' })
  expect(child.read(`config/${name}`)).toBe('ignored')
  expect(await store.merge(child)).toMatchObject({ files: [{ path: 'config/new.ts' }], ignored: [] })
})

it('starts every member of a group from the files at the call, and leaves no ref of the group', async () => {
  const { parent, store } = setUp()
  parent.write({ 'a.txt': lines('at the call') })
  await store.recordStart({ id: 'group', name: 'batch' }, parent.path)
  parent.write({ 'a.txt': lines('later'), 'later.txt': '' }).commit()
  parent.sh('git gc -q --prune=now')

  const member = { id: 'member', name: 'item' }
  const item = new Folder(await store.create(member, parent.path, { groupId: 'group' }))
  expect([item.read('a.txt'), item.has('later.txt')]).toEqual([lines('at the call'), false])
  item.write({ 'a.txt': lines('at the call', 'item') })
  await store.merge(member)
  expect(parent.read('a.txt')).toBe(lines('later', 'item'))

  for (const id of ['member', 'group.start']) await store.remove(id)
  expect(parent.sh('git for-each-ref refs/subagents')).toBe('')
})

it('leaves nothing of a checkout whose setup fails, and does not count what setup wrote as work', async () => {
  const { top, parent, store } = setUp({ '.gitignore': 'built\n' })
  const fail = () => Promise.reject(new Error('no compiler'))
  await expect(store.create({ id: 'a', name: 'a' }, parent.path, { setup: fail })).rejects.toThrow('no compiler')
  expect([top.sh('ls store'), parent.sh('git for-each-ref refs/subagents')]).toEqual(['', ''])

  const setup = async ({ cwd }) => void new Folder(cwd).write({ built: '' })
  await store.create({ id: 'b', name: 'b' }, parent.path, { setup })
  expect(await store.remove('b')).toEqual({})
})

it.each([
  ['danger-full-access', 'danger-full-access', 'danger-full-access'],
  ['workspace-write', 'danger-full-access', 'workspace-write'],
  ['danger-full-access', 'workspace-write', 'workspace-write'],
  ['read-only', 'danger-full-access', 'workspace-write'],
  ['read-only', 'read-only', undefined],
] as const)('runs the setup of a %s child of a %s parent as %s', (child, parent, sandbox) => {
  expect(sandboxForSetup(child, parent)).toBe(sandbox)
})

it.each(['', 'app'])('frees a merged checkout in the folder "%s", and brings it back as it was', async subfolder => {
  const { parent, store, start } = setUp({
    '.gitignore': 'node_modules\n*.out\n',
    'AGENTS.md': 'rules',
    'app/a.txt': 'a',
  })
  parent.write({ 'node_modules/dep.js': 'dep', 'app/mine.txt': 'uncommitted' })
  const child = await start(parent.at(subfolder))
  const root = new Folder((await store.read(child.id))!.checkout)
  root.write({ 'app/a.txt': 'committed' }).commit()
  root.write({ 'app/loose.txt': 'loose', 'app/report.out': 'only here' })
  const look = () => root.sh('git status -sb --ignored; git log --format=%s; cat app/*.txt')
  const before = look()

  await store.rest(child.id, idle)
  expect(root.has('app/a.txt')).toBe(true)

  await store.merge(child)
  await store.rest(child.id, idle)
  expect(['app/a.txt', 'app/loose.txt', 'node_modules'].filter(root.has)).toEqual([])
  expect(['app/report.out', 'AGENTS.md'].map(root.read)).toEqual(['only here', 'rules'])

  expect((await store.changes(child)).files).toEqual([])
  await store.rest(child.id, idle)
  expect(root.has('app/a.txt')).toBe(false)

  expect(await store.wake(child.id)).toBe(true)
  expect([look(), root.read('node_modules/dep.js')]).toEqual([before, 'dep'])
  root.write({ 'app/a.txt': 'follow-up' })
  expect(await store.merge(child)).toMatchObject({ files: [{ path: 'app/a.txt' }], ignored: ['app/report.out'] })
})

it.each([
  ['a stash', 'echo x > a.txt; git stash -q', idle],
  ['a follow-up that has just come', 'true', () => false],
])('keeps the files of a checkout with %s', async (_, command, isIdle) => {
  const { store, start } = setUp()
  const child = await start()
  child.sh(command)
  await store.rest(child.id, isIdle)
  expect(child.has('a.txt')).toBe(true)
})

it('keeps a file that somebody puts in a resting checkout', async () => {
  const { store, start } = setUp({ 'a.txt': 'a', 'b.txt': 'b', 'AGENTS.md': 'rules' })
  const [woken, deleted] = [await start(), await start()]
  for (const child of [woken, deleted]) await store.rest(child.id, idle).then(() => child.write({ 'a.txt': 'by hand' }))

  expect((await store.changes(woken)).files).toMatchObject([{ path: 'a.txt', status: 'modified' }])
  expect(new Folder((await store.remove(deleted.id))!.kept!).sh('ls; cat a.txt')).toBe('a.txt\nby hand')
})

it("writes through no link of the child's when it wakes", async () => {
  const { top, parent, store, start } = setUp({ '.gitignore': 'local\n' })
  const child = await start()
  child.sh(`mkdir '${top.at('outside')}'; ln -s '${top.at('outside')}' local`)
  await store.rest(child.id, idle)
  parent.write({ 'local/.env': 'A=1' })
  await store.wake(child.id)
  expect(top.sh('ls -A outside')).toBe('')
})

it('empties the trash after a delete has answered', async () => {
  const { top, store, start } = setUp()
  await store.remove((await start()).id)
  await store.trash.empty()
  expect(top.sh('ls store; ls -A store/.trash')).toBe('')
})

it("lets a headless run tidy only what an ended run left, and never a web app's worktree", async () => {
  const { top, parent, settings, store, start } = setUp()
  const [queued, shared, ended, running, elsewhere] = await Promise.all(Array.from({ length: 5 }, () => start()))
  const change = async ({ home }, state) => (await Worktree.open(home))!.save(state)
  await change(queued, { creator: NO_SUCH_PROCESS })
  await store.removeLater(shared.id)
  await change(ended, { creator: undefined, endsWith: { pid: NO_SUCH_PROCESS, host: hostname() } })
  await change(running, { endsWith: { pid: process.pid, host: hostname() } })
  await change(elsewhere, { endsWith: { pid: NO_SUCH_PROCESS, host: 'another-container' } })
  ended.write({ late: 'late' })

  const saved = await new WorktreeStore(top.at('store'), () => settings, { temporary: true }).resume(() => false)

  expect([queued, shared, ended, running, elsewhere].filter(({ path }) => !existsSync(path))).toEqual([ended])
  expect(saved.map(({ ref }) => parent.sh(`git show ${ref}:late`))).toEqual(['late'])
})

it("objects to the calls that lead into the parent's checkout, and to no others", async () => {
  const { top, parent, start } = setUp({ 'src/a.py': '', '.gitignore': 'data\n' })
  parent.write({ 'data/set.csv': '' })
  top.sh(`ln -s '${parent.path}' alias`)
  const child = await start()
  const [root, bounds] = [parent.path, { checkout: child.path, outer: [parent.path] }]
  const judge = ([tool, args]) => objectionTo(bounds, { tool, args, cwd: child.path })
  const bash = command => ['bash', { command }]

  const refused = [
    ['write', { file_path: `${root}/new/b.py` }],
    ['edit', { file_path: top.at('alias/src/a.py') }],
    ['write', { file_path: '../../../../../my project/b.py' }],
    ['bash', { command: 'pytest', workdir: root }],
    ['working_directory', { cd: `${root}/src` }],
    bash(`cd "${root}" && pytest`),
    bash(`sed -i s/a/b/ ${root.replaceAll(' ', '\\ ')}/src/a.py`),
    bash(`git -C '${root}' commit -am x`),
    bash(`touch "${root}"/new.py`),
    bash(`echo x > '${root}/data/set.csv'`),
    bash(`rm -rf '${root}/data'`),
    bash(`rm -f out.csv '${root}/data/set.csv'`),
    bash(`sed -i 's/a/b/' '${root}/data/set.csv'`),
    bash(`cp set.csv '${root}/data/' && echo copied`),
    bash(`rsync -a out/ "${root}"/data 2>&1`),
  ]
  const allowed = [
    ['write', { file_path: 'src/b.py' }],
    ['write', { file_path: child.at('src/b.py') }],
    ['write', { file_path: top.at('cache/x') }],
    ['read', { file_path: `${root}/src/a.py` }],
    bash(`cd '${child.path}' && pip install -e .`),
    bash(`cp -r '${root}/data' .`),
    bash(`rm -rf data; cp '${root}/data/set.csv' out.csv`),
    bash(`sed -n 1p '${root}/data/set.csv' > first.csv`),
    bash(`docker run --rm -v '${root}/data:/data' image`),
    bash(`ls '${root}-2'`),
  ]
  for (const call of refused) expect([call, await judge(call)]).toEqual([call, expect.stringContaining(child.path)])
  for (const call of allowed) expect([call, await judge(call)]).toEqual([call, undefined])
})
