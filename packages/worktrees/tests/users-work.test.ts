import { readFileSync, writeFileSync } from 'node:fs'
import { expect, it, onTestFinished, vi } from 'vitest'
import { Git } from '../src/git/run.ts'
import { lines, setUp } from './support.ts'

const COMMIT = 'git add -A; git commit -qm fix'

it.each([
  'git checkout -qb fix main',
  'git checkout -q --detach HEAD~',
  'git reset -q --hard main',
  'git revert --no-edit HEAD',
  'git restore --source=main .',
  'git reset -q main; git stash -qu',
  'git checkout -qb fix old',
  'git checkout -q --orphan fresh main',
])("keeps the user's uncommitted work after %s", async command => {
  const { parent, store, start } = setUp({ 'a.txt': lines(), 'b.txt': 'b\n', 'c.txt': lines(), gone: 'gone' })
  parent.sh('git branch old; echo later > later; git add later; git commit -qm later')
  parent.write({ 'a.txt': lines('user'), 'c.txt': lines('user'), 'notes.md': 'notes', gone: null })
  const child = await start()
  child.sh(command)
  child.write({ 'b.txt': 'child', 'c.txt': lines('first', 'child') }).sh(COMMIT)

  expect((await store.changes(child)).files.map(({ path }) => path)).toEqual(['b.txt', 'c.txt'])
  expect(await store.merge(child)).toMatchObject({ kept: expect.arrayContaining(['a.txt', 'gone', 'notes.md']) })
  expect(['a.txt', 'b.txt', 'c.txt', 'notes.md', 'later'].map(parent.read)).toEqual([
    lines('user'),
    'child',
    lines('user', 'child'),
    'notes',
    'later\n',
  ])
  expect(parent.has('gone')).toBe(false)
})

it.each([
  ['rewrites a line that it never saw edited', 'git checkout -q main; sed -i.bak s/first/child/ a.txt; rm *.bak'],
  [
    'resets the file, and edits that line',
    'git restore --source=main a.txt; sed -i.bak s/first/child/ a.txt; rm *.bak',
  ],
  ['resets the file, and edits the next line', 'git checkout -q main -- a.txt; sed -i.bak s/2/child/ a.txt; rm *.bak'],
  ['deletes an edited file', 'git rm -q a.txt'],
  ['takes the file from another branch', 'git checkout -q other -- a.txt'],
])('conflicts when the child %s', async (_, command) => {
  const { parent, store, start } = setUp()
  parent.sh('git checkout -qb other; echo other > a.txt; git commit -qam other; git checkout -q main')
  parent.write({ 'a.txt': lines('user') })
  const child = await start()
  child.sh(command)
  expect(await store.merge(child)).toEqual({ status: 'conflict', conflicts: ['a.txt'] })
})

it.each(['true', 'git commit -qa --amend -m mine', 'git reset -q --soft main; git commit -qam squashed'])(
  "takes a child's edit to the user's unfinished lines, after %s",
  async command => {
    const { parent, store, start } = setUp()
    parent.write({ 'a.txt': lines('one\ntwo\nthree') })
    const child = await start()
    child.write({ 'a.txt': lines('one\n2\nthree') }).sh(command)
    expect(await store.merge(child)).toMatchObject({ status: 'merged', kept: [] })
    expect(parent.read('a.txt')).toBe(lines('one\n2\nthree'))
  },
)

it("asks once about a line of the user's that the child has replaced", async () => {
  const { parent, store, start } = setUp()
  parent.sh('echo user >> a.txt')
  const child = await start()
  child.sh('git checkout -q main -- a.txt; echo child >> a.txt')
  expect(await store.merge(child)).toEqual({ status: 'conflict', conflicts: ['a.txt'] })

  await store.update(child)
  child.write({ 'a.txt': `${lines()}chosen\n` })
  await store.merge(child)
  child.write({ 'a.txt': `${lines()}chosen again\n` })
  await store.merge(child)
  expect(parent.read('a.txt')).toBe(`${lines()}chosen again\n`)
})

it("keeps the user's other lines when the child resolves a conflict by taking its own file", async () => {
  const { parent, store, start } = setUp()
  const child = await start()
  parent.write({ 'a.txt': lines('user', 'user too') })
  child.write({ 'a.txt': lines('child') })
  child.sh(`git checkout -q ${(await store.update(child)).child} -- a.txt`)
  expect(await store.merge(child)).toMatchObject({ status: 'merged', kept: ['a.txt'] })
  expect(parent.read('a.txt')).toBe(lines('child', 'user too'))
})

it('brings a branch that the child merged, but not one that it only looked at', async () => {
  const { parent, store, start } = setUp()
  parent.sh('git checkout -qb other; echo other > other; git add .; git commit -qm other; git checkout -q main')
  const [looker, taker] = [await start(), await start()]
  looker.sh('git checkout -q other')
  taker.sh('git merge -q other')
  expect(await store.merge(looker)).toMatchObject({ files: [] })
  expect(await store.merge(taker)).toMatchObject({ files: [{ path: 'other' }] })
})

it('keeps merged work when the child changes branch, and names commits that it left aside', async () => {
  const { parent, store, start } = setUp()
  const child = await start()
  child.write({ one: '1' }).commit()
  await store.merge(child)
  child.write({ two: '2' }).commit('left aside')
  child.sh('git checkout -qb next main; echo 3 > three')
  expect(await store.merge(child)).toMatchObject({ files: [{ path: 'three' }], aside: [{ subject: 'left aside' }] })
  expect(parent.read('one')).toBe('1')
})

it.each(['git checkout -q main', 'git checkout -q main; git -c protocol.file.allow=always submodule -q update --init'])(
  "keeps a submodule's files after %s",
  async command => {
    const { top, parent, store, start } = setUp()
    top.sh('git init -q lib; cd lib; echo lib > lib.txt; echo x > x; git add .; git commit -qm lib')
    parent.sh(`git -c protocol.file.allow=always submodule -q add '${top.at('lib')}' vendor; git commit -qm vendor`)
    parent.write({ 'vendor/lib.txt': 'user' })
    const child = await start()
    child.sh(`${command}; echo child > b.txt`)
    expect(await store.merge(child)).toMatchObject({ files: [{ path: 'b.txt' }] })
    expect(['vendor/lib.txt', 'vendor/x'].map(parent.read)).toEqual(['user', 'x\n'])
  },
)

it.each([
  ['a binary file', new Uint8Array([0, 2])],
  ['a deleted file', null],
])('keeps a conflict in %s until the child has answered', async (_, content) => {
  const { parent, store, start } = setUp({ logo: new Uint8Array([0, 1]) })
  const child = await start()
  child.write({ logo: new Uint8Array([0, 3]) })
  parent.write({ logo: content })
  await store.update(child)

  const unresolved = { status: 'unresolved', conflicts: ['logo'] }
  expect(await store.merge(child, { answered: false })).toEqual(unresolved)
  // An answer to some later message says nothing about a file that the child has not touched.
  expect(await store.merge(child)).toEqual(unresolved)
  expect(await store.update(child)).toMatchObject({ conflicts: ['logo'] })
  await store.merger.settle(child)
  expect(await store.merge(child)).toMatchObject({ status: 'merged' })
  expect([...readFileSync(parent.at('logo'))]).toEqual([0, 3])
})

it.each(['before', 'while'])('keeps what the user saves %s the files are written', async when => {
  const names = Array.from({ length: 300 }, (_, index) => `many/${100 + index}`)
  const all = (text: string) => Object.fromEntries(names.map(name => [name, text]))
  const { parent, store, start } = setUp(all('old'))
  const child = await start()
  child.write(all('new'))
  const save = () => writeFileSync(parent.at('many/399'), 'usr')
  const run = Object.getOwnPropertyDescriptor(Git.prototype, 'run')!.value as Git['run']
  const spy = vi.spyOn(Git.prototype, 'run').mockImplementation(function (this: Git, args, options) {
    if (when === 'before' && args[0] === 'merge-tree') save()
    return run.call(this, args, options)
  })
  onTestFinished(() => spy.mockRestore())
  let watching = when === 'while'
  const watch = () => {
    if (parent.has('many/100') && parent.read('many/100') === 'new') save()
    else if (watching) setImmediate(watch)
  }
  watch()

  await expect(store.merge(child).finally(() => (watching = false))).rejects.toThrow('many/399')
  expect([parent.sh('git status -s'), parent.read('many/399')]).toEqual([' M many/399', 'usr'])
})
