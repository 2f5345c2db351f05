import { rmSync } from 'node:fs'
import { expect, it, onTestFinished, vi } from 'vitest'
import { Git } from '../src/git/run.ts'
import { Worktree } from '../src/worktree/worktree.ts'
import { Folder, lines, setUp } from './support.ts'

const NO_SUCH_PROCESS = 2 ** 30

/** Lets `write` stand in for the writing of a merge's files, and then never returns, as after a kill. */
function dieWhileWriting(write: () => unknown) {
  const { promise: died, resolve } = Promise.withResolvers<void>()
  const spy = vi.spyOn(Git.prototype, 'run').mockImplementation(async function (this: Git, args, options) {
    if (!args.includes('--dry-run')) return run.call(this, args, options)
    spy.mockRestore()
    write()
    resolve()
    return new Promise(() => {})
  })
  onTestFinished(() => spy.mockRestore())
  return died
}
const run = Object.getOwnPropertyDescriptor(Git.prototype, 'run')!.value as Git['run']

it('finishes a merge that a kill cut short, with its commits', async () => {
  const { parent, store, reopen, start } = setUp({ done: 'old', aside: 'old', waiting: 'old' })
  const child = await start()
  child.write({ done: 'new', aside: 'new', waiting: 'new' }).commit('all new')
  const spare = `.dsh-${child.label.slice(-8)}.old`
  const died = dieWhileWriting(() => parent.write({ done: 'new', aside: null, [spare]: 'old' }))
  void store.merge(child, { commit: true })
  await died

  const next = reopen()
  await next.resume(() => true)
  expect(parent.sh('git status -s; git log -1 --format=%s; cat done aside waiting')).toBe('all new\nnewnewnew')
  expect((await next.changes(child)).files).toEqual([])
})

it('takes back a merge that a kill cut short if the user has edited one of its files since', async () => {
  const { parent, store, reopen, start } = setUp({ done: 'old', missing: 'old', edited: 'old' })
  const child = await start()
  child.write({ done: 'new', missing: 'new', edited: 'new', added: 'new' })
  const died = dieWhileWriting(() => parent.write({ added: 'new', done: 'new', missing: null }))
  void store.merge(child)
  await died
  parent.write({ edited: 'by the user' })

  const next = reopen()
  await next.resume(() => true)
  expect(parent.sh('git status -s')).toBe(' M edited')
  expect(parent.read('edited')).toBe('by the user')
  expect((await next.changes(child)).files).toHaveLength(4)
})

it('saves files, commits, branches, stashes and ignored files before it removes a worktree', async () => {
  const { top, parent, store, start } = setUp({ 'a.txt': lines(), '.gitignore': '*.log\nnode_modules\n' })
  const child = await start()
  child.sh(`git checkout -qb side; echo 1 > side; git add .; git commit -qm side-commit; git checkout -q -
    echo 1 > a.txt; git stash -qm first-stash; echo 2 > a.txt; git stash -qm second-stash`)
  child.write({ committed: 'c' }).commit('own-commit')
  child.write({ loose: 'l', 'notes.log': 'notes', 'node_modules/x': '' })

  const { ref, kept } = (await store.remove(child.id))!
  parent.sh('git gc -q --prune=now; git fsck --strict')

  expect(top.sh('ls store/*')).toBe('kept')
  expect(new Folder(kept!).sh('ls; cat notes.log')).toBe('notes.log\nnotes')
  for (const subject of ['own-commit', 'side-commit', 'first-stash', 'second-stash']) {
    expect(parent.sh(`git log --format=%s ${ref}`)).toContain(subject)
  }
  expect(parent.sh(`git show ${ref}:committed ${ref}:loose`)).toBe('cl')
})

it('leaves nothing behind when all was merged', async () => {
  const { top, parent, store, start } = setUp()
  const child = await start()
  child.write({ 'b.txt': 'child' }).commit()
  await store.merge(child)
  expect(await store.remove(child.id)).toEqual({})
  expect([top.sh('ls store'), parent.sh('git for-each-ref refs/subagents')]).toEqual(['', ''])
})

it('keeps the files, and the clone, of a child that damaged its git', async () => {
  const { parent, store, start } = setUp()
  const child = await start()
  child.write({ 'b.txt': 'child' }).commit()
  child.sh('rm -f .git/objects/$(git rev-parse HEAD:b.txt | sed "s|..|&/|"); echo later > b.txt')
  const { ref, kept } = (await store.remove(child.id))!
  expect([parent.sh(`git show ${ref}:b.txt`), new Folder(kept!).has('.git/HEAD')]).toEqual(['later', true])
})

it('keeps the worktree when its work cannot be saved', async () => {
  const { parent, store, start } = setUp()
  const child = await start()
  child.write({ 'b.txt': 'child' })
  rmSync(parent.path, { recursive: true })
  await expect(store.merge(child)).rejects.toMatchObject({ code: 'REPOSITORY_GONE' })
  await expect(store.remove(child.id)).rejects.toThrow('git')
  expect(child.read('b.txt')).toBe('child')
})

it.each(['path', 'home'] as const)('names the ref when the %s of a worktree was removed by hand', async which => {
  const { parent, store, start } = setUp()
  const child = await start()
  child.write({ 'b.txt': 'child' })
  const { ref } = await store.changes(child)
  rmSync(child[which], { recursive: true })
  await expect(store.merge(child)).rejects.toThrow(ref)
  await store.remove(child.id)
  expect(parent.sh(`git show ${ref}:b.txt`)).toBe('child')
})

it('removes at start only what was deleted or never got its child, and saves that first', async () => {
  const { parent, store, reopen, start } = setUp()
  const [living, foreign, deleted, abandoned] = await Promise.all([start(), start(), start(), start()])
  for (const { home } of [living, abandoned]) await (await Worktree.open(home))!.save({ creator: NO_SUCH_PROCESS })
  await store.confirm(foreign.id)
  await store.removeLater(deleted.id)
  for (const child of [deleted, abandoned]) child.write({ late: 'late' })

  const saved = await reopen().resume(id => id === living.id)

  expect([living, foreign, deleted, abandoned].map(child => child.has('.'))).toEqual([true, true, false, false])
  expect(saved.map(({ ref }) => parent.sh(`git show ${ref}:late`))).toEqual(['late', 'late'])
})
