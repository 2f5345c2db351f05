import { expect, it } from 'vitest'
import { Folder, lines, setUp } from './support.ts'

const COMMIT = { commit: true }

it("commits the child's commits and what it left, and leaves the user's edits as staged as they were", async () => {
  const { parent, store, start } = setUp({ 'a.txt': lines(), 'b.txt': lines() })
  parent.sh('git config user.name Local')
  parent.write({ 'a.txt': lines('staged') }).sh('git add a.txt')
  parent.write({ 'b.txt': lines('unstaged'), 'notes.md': 'notes' })
  const child = await start()
  child.write({ 'a.txt': lines('staged', 'child') }).commit('First\n\nWhy.')
  child.write({ 'b.txt': lines('unstaged', 'child') }).sh('git -c user.name=Other commit -qam Second')
  child.write({ loose: 'loose' })
  const look = () => parent.sh('git status -s; git diff --cached -U0 | tail -2; git diff -U0 | tail -2')
  const before = [look(), parent.sh('git rev-parse HEAD')]

  await store.merge(child, COMMIT)

  expect(parent.sh('git log --format="%an %cn %s|%b" --name-only -3').split(/\n+/)).toEqual([
    'Local Local Work of subagent Child|',
    'loose',
    'Local Local Second|',
    'b.txt',
    'Local Local First|Why.',
    'a.txt',
  ])
  expect(parent.sh('git show HEAD:a.txt')).toBe(lines('first', 'child').trimEnd())
  expect(look()).toBe(before[0])

  await store.merger.undo(child.id, { folder: parent.path })
  expect([look(), parent.sh('git rev-parse HEAD')]).toEqual(before)
  expect(await store.merge(child, COMMIT)).toMatchObject({ commits: { length: 3 } })
})

it.each(['git commit -qa --amend -m mine', 'git reset -q main; git add -A; git commit -qm mine'])(
  "commits none of the user's changes after %s",
  async command => {
    const { parent, store, start } = setUp()
    parent.write({ 'a.txt': lines('user'), 'notes.md': 'notes' })
    const child = await start()
    child.write({ 'a.txt': lines('user', 'child') }).sh(command)
    await store.merge(child, COMMIT)
    expect(parent.sh('git log --format=%s; git status -s')).toBe('mine\nstart\n M a.txt\n?? notes.md')
    expect(parent.sh('git log -p')).not.toMatch(/user|notes/)
  },
)

it.each([
  ['a line that the user has edited', { 'a.txt': lines('user and child') }, 'a.txt'],
  ['an untracked file', { 'notes.md': 'more notes' }, 'notes.md'],
])('refuses to commit a change to %s', async (_, files, path) => {
  const { parent, store, start } = setUp()
  parent.write({ 'a.txt': lines('user'), 'notes.md': 'notes' })
  const child = await start()
  child.write({ ...files, 'b.txt': 'child' })
  await expect(store.merge(child, COMMIT)).rejects.toThrow(`told apart from your uncommitted ones in ["${path}"]`)
  expect(parent.sh('git log --format=%s; git status -s')).toBe('start\n M a.txt\n?? notes.md')
})

it.each([
  ['renames the file', 'git mv a.txt z.txt', ' M z.txt'],
  ['drops one of two changes', 'sed -i.bak s/user-1/first/ a.txt; rm *.bak; echo child > b.txt', ' M a.txt'],
])("commits none of the user's changes to a file when the child %s", async (_, command, status) => {
  const middle = 'Enough text for git to see a rename.\n'.repeat(3)
  const { parent, store, start } = setUp({ 'a.txt': `first\n${middle}last\n` })
  parent.write({ 'a.txt': `user-1\n${middle}user-2\n` })
  const child = await start()
  child.sh(command)
  await store.merge(child, COMMIT)
  expect(parent.sh('git log -p')).not.toContain('user-')
  expect(parent.sh('git status -s; grep -h user- *.txt')).toBe(`${status}\nuser-1\nuser-2`)
})

it('moves an untracked file with the child, and does not commit it', async () => {
  const { parent, store, start } = setUp()
  parent.write({ 'notes.md': 'notes' })
  const child = await start()
  child.sh('git mv notes.md moved.md')
  await expect(store.merge(child, COMMIT)).rejects.toThrow('cannot be told apart')
  await store.merge(child)
  expect(parent.sh('git status -s')).toBe('?? moved.md')
})

it('says how to commit work that it has merged without a commit', async () => {
  const { parent, store, start } = setUp()
  const child = await start()
  child.write({ 'a.txt': lines('child') })
  await store.merge(child)
  await expect(store.merge(child, COMMIT)).rejects.toThrow('Undo that merge')
  child.write({ 'b.txt': 'more' })
  await expect(store.merge(child, COMMIT)).rejects.toThrow('Undo that merge')
  parent.commit()
  expect(await store.merge(child, COMMIT)).toMatchObject({ commits: { length: 1 } })
})

it.each([
  ['--skip-worktree', 'S'],
  ['--assume-unchanged', 'h'],
])('keeps a file marked %s through a commit and its undo', async (flag, tag) => {
  const { parent, store, start } = setUp()
  parent.write({ 'a.txt': lines('secret') }).sh(`git update-index ${flag} a.txt`)
  const child = await start()
  child.write({ 'a.txt': lines('secret', 'child') })
  await store.merge(child, COMMIT)
  expect(parent.sh('git ls-files -v a.txt; git status -s')).toBe(`${tag} a.txt`)
  await store.merger.undo(child.id, { folder: parent.path })
  expect(parent.sh('git ls-files -v a.txt; git status -s; head -1 a.txt')).toBe(`${tag} a.txt\nsecret`)
})

it.each([
  ['vendor/lib.txt', 'in the submodule "vendor"'],
  ['upper.txt', 'the filter of ["upper.txt"]'],
])('gives the true reason why it cannot commit %s', async (path, reason) => {
  const { top, parent, store, start } = setUp()
  top.sh('git init -q lib; cd lib; echo lib > lib.txt; git add .; git commit -qm lib')
  parent.sh(`git -c protocol.file.allow=always submodule -q add '${top.at('lib')}' vendor`)
  parent.sh('git config filter.upper.clean "tr a-z A-Z"')
  parent.write({ '.gitattributes': 'upper.txt filter=upper', 'upper.txt': 'text' }).commit()
  const child = await start()
  child.sh(`echo ' and more' >> ${path}`)
  await expect(store.merge(child, COMMIT)).rejects.toThrow(reason)
})

it('does not call commits undone that are on a branch which the user has left', async () => {
  const { parent, store, start } = setUp()
  parent.sh('git checkout -qb feature')
  const child = await start()
  child.write({ 'b.txt': 'child' })
  await store.merge(child, COMMIT)
  parent.sh('git checkout -q main')
  await expect(store.merger.undo(child.id, { folder: parent.path })).rejects.toThrow('on the branch "feature"')
  parent.sh('git checkout -q feature')
  expect(await store.merger.undo(child.id, { folder: parent.path })).toMatchObject({ uncommitted: true })
})

it('keeps the commits of a child that resolved a conflict with the one before it', async () => {
  const { parent, store, start } = setUp()
  parent.write({ 'notes.md': 'notes' })
  const [one, two] = [await start(), await start()]
  one.write({ 'a.txt': lines('one') }).commit('one')
  two.write({ 'a.txt': lines('two') }).commit('two')
  two.write({ 'b.txt': 'two' }).commit('more')
  const plan = await store.merger.plan(one, COMMIT)
  if ('conflicts' in plan) throw new Error('the first child conflicts')
  expect(await store.merger.plan(two)).toMatchObject({ outcome: { status: 'would-merge' } })
  expect(await store.merger.plan(two, { earlier: [plan] })).toEqual({ status: 'conflict', conflicts: ['a.txt'] })

  await store.merge(one, COMMIT)
  await store.update(two)
  two.write({ 'a.txt': lines('both') }).commit('resolve')
  await store.merge(two, COMMIT)

  expect(parent.sh('git log --format=%s; git status -s')).toBe('more\ntwo\none\nstart\n?? notes.md')
  expect(parent.sh('git show HEAD~:a.txt | head -1')).toBe('both')
  await expect(store.merger.undo(one.id, { folder: parent.path })).rejects.toThrow('newer commits')
})

it('makes the first commit of a repository, and takes it back', async () => {
  const { parent, store, start } = setUp({})
  parent.write({ mine: 'mine' })
  const child = await start()
  child.write({ theirs: 'theirs' }).commit('first')
  await store.merge(child, COMMIT)
  expect(parent.sh('git log --format=%s --name-only; git status -s')).toBe('first\n\ntheirs\n?? mine')
  await store.merger.undo(child.id, { folder: parent.path })
  expect(parent.sh('git status -sb')).toBe('## No commits yet on main\n?? mine')
})

it('changes nothing if the index is locked', async () => {
  const { parent, store, start } = setUp()
  const child = await start()
  child.write({ 'b.txt': 'child' })
  parent.write({ '.git/index.lock': '' })
  await expect(store.merge(child, COMMIT)).rejects.toThrow('index.lock')
  expect(parent.sh('git log --format=%s; git status -s')).toBe('start')
})

it("signs commits if the user does, and runs no program from the repository's config", async () => {
  const { top, parent, store, start } = setUp({ 'a.txt': 'a', '.gitattributes': 'a.txt filter=spy' })
  top.write({
    spy: `#!/bin/sh\ntouch '${top.at('ran')}'\ncat\n`,
    gpg: `#!/bin/sh\ncat >/dev/null; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2; echo "signed with $3"\n`,
  })
  top.sh(`chmod +x spy gpg; git config --global gpg.program "$PWD/gpg"`)
  parent.sh(`git config commit.gpgsign true; git config user.signingkey KEY
    git config gpg.program '${top.at('spy')}'; git config filter.spy.clean "'${top.at('spy')}'"; touch a.txt`)
  const child = await start()
  child.write({ 'b.txt': 'child' })
  await store.merge(child, COMMIT)
  expect([parent.sh('git cat-file commit HEAD'), top.has('ran')]).toEqual([expect.stringContaining('with KEY'), false])
})

it("undoes a deleted child's merge, keeps later edits, and keeps the work in a ref", async () => {
  const { parent, store, start } = setUp()
  const child = await start()
  child.write({ 'a.txt': lines('child'), 'b.txt': null, 'new/c': 'c' })
  await store.merge(child)
  await store.remove(child.id)
  parent.sh('git reflog expire --expire=now --all; git gc -q --prune=now')
  const undo = () => store.merger.undo(child.id, { folder: parent.path })

  parent.write({ 'a.txt': lines('child, and user') })
  await expect(undo()).rejects.toThrow('changed since, in ["a.txt"]')
  parent.write({ 'a.txt': lines('child', 'user') })
  const { ref } = await undo()

  expect([parent.read('a.txt'), parent.sh('ls')]).toEqual([lines('first', 'user'), 'a.txt\nb.txt'])
  expect(parent.sh(`git show ${ref}:new/c`)).toBe('c')
  await expect(undo()).rejects.toMatchObject({ code: 'NO_MERGE' })
})

it('merges into the checkout to which the parent has moved, and refuses in another repository', async () => {
  const { top, parent, store, start } = setUp()
  const child = await start()
  child.write({ 'b.txt': 'child' })
  parent.sh('git worktree add -q ../linked; git init -q ../other')
  const linked = new Folder(top.at('linked'))

  await expect(store.merge(child, { folder: top.at('other'), moved: true })).rejects.toThrow(parent.path)
  const moved = { folder: linked.path, moved: true }
  await expect(store.merge(child, { ...moved, within: parent.path })).rejects.toThrow('outside the folder')
  await store.merge(child, { ...moved, commit: true })
  expect([linked.sh('git show HEAD:b.txt; git status -s'), parent.read('b.txt')]).toEqual(['child', 'b\n'])
})

it("commits none of the user's ignored files from a branch that does not ignore them", async () => {
  const { parent, store, start } = setUp()
  parent.sh('git branch old; echo .env > .gitignore; git add -A; git commit -qm ignore; echo secret > .env')
  const child = await start()
  child.sh('git checkout -qb fix old; echo mine > b.txt; git add -A; git commit -qm mine')

  expect(await store.merge(child, { commit: true })).toMatchObject({ commits: [{ subject: 'mine' }] })
  expect(parent.sh('git log -p --all')).not.toContain('secret')
})

it.each(['true', 'git add util.js'])(
  "refuses to commit the user's new file under another name, after %s",
  async step => {
    const { parent, store, start } = setUp()
    parent.write({ 'util.js': 'Enough text for git to see a rename.\n'.repeat(9) }).sh(step)
    const child = await start()
    child.sh('git mv util.js lib.js; echo child >> lib.js; git commit -qam Rename')
    await expect(store.merge(child, COMMIT)).rejects.toThrow('told apart from your uncommitted ones in ["util.js"]')
    expect(parent.sh('git log --format=%s')).toBe('start')
  },
)

it.each([
  ['git add -A', 'M  a.txt\nA  notes.md'],
  ['git add b.txt new', ' M a.txt\n?? notes.md'],
  ['true', ' M a.txt\n?? notes.md'],
])("undoes a merge in the index too, and keeps the user's own there, after %s", async (command, status) => {
  const { parent, store, start } = setUp({ 'a.txt': lines(), 'b.txt': 'b\n', gone: 'gone' })
  parent.write({ 'a.txt': lines('user'), 'notes.md': 'notes\n' })
  const child = await start()
  child.write({
    'a.txt': lines('user', 'child'),
    'b.txt': 'child\n',
    'notes.md': 'notes\nchild\n',
    new: 'new',
    gone: null,
  })
  await store.merge(child)
  parent.sh(command)
  await store.merger.undo(child.id, { folder: parent.path })
  expect(parent.sh('git status -s')).toBe(status)
  expect(parent.sh('git diff --cached; git diff')).not.toContain('child')
})
