// The list of saved work, and what the panel does with it.
import { existsSync } from 'node:fs'
import { expect, it } from 'vitest'
import { findSource } from '../src/git/repository.ts'
import { forUser } from '../src/refusal.ts'
import { dropKept } from '../src/worktree/kept.ts'
import { dropBase, dropSaved, restoreSaved, savedWorkIn } from '../src/worktree/saved.ts'
import { lines, setUp } from './support.ts'

async function open(files?) {
  const rig = setUp(files)
  const source = await findSource(rig.parent.path)
  const { repository } = source
  return {
    ...rig,
    repository,
    list: () => savedWorkIn(repository),
    restore: (saved, within?) => restoreSaved(source, saved, { parentId: 'top', within }),
  }
}

it("lists only a deleted child's work, restores it beside the user's edits, and has it again after an undo", async () => {
  const { parent, store, start, list, restore } = await open()
  const child = await start(parent.path, '修复 login')
  child.write({ 'a.txt': lines('child'), 'b.txt': null })
  await store.changes(child)
  expect(await list()).toEqual([])
  await store.remove(child.id)
  const [saved] = await list()
  expect(saved).toMatchObject({ name: '修复 login', kind: 'work' })

  parent.write({ 'a.txt': lines('first', 'user') })
  await restore(saved)
  expect([parent.read('a.txt'), parent.has('b.txt'), await list()]).toEqual([lines('child', 'user'), false, []])

  await store.merger.undo(saved.commit, { folder: parent.path })
  expect([parent.read('a.txt'), parent.has('b.txt')]).toEqual([lines('first', 'user'), true])
  expect(await list()).toMatchObject([{ name: '修复 login', kind: 'undone' }])
})

it('changes nothing and keeps the work after a conflict, or outside the folder that may be written to', async () => {
  const { parent, store, start, list, restore } = await open()
  const child = await start()
  child.write({ 'b.txt': 'child\n', 'new.txt': '' })
  await store.remove(child.id)
  const [saved] = await list()
  expect(await restore(saved, parent.at('sub')).catch(forUser)).toMatchObject({
    code: 'outside',
    message: 'b.txt, new.txt',
  })
  parent.write({ 'b.txt': 'user\n' })
  expect(await restore(saved)).toEqual({ conflicts: ['b.txt'] })
  expect([parent.read('b.txt'), parent.has('new.txt'), await list()]).toEqual(['user\n', false, [saved]])
})

it('lists a stash and ignored files, restores no filtered file of a stash, and leaves nothing once they are discarded', async () => {
  const { parent, store, start, list, restore, repository } = await open({
    '.gitignore': '*.log\n',
    '.gitattributes': '*.bin filter=other\n',
  })
  const child = await start()
  child.sh('echo 1 > a.bin; git stash -qum idea; echo 2 > run.log')
  await store.remove(child.id)
  const [saved, [kept]] = [await list(), await store.kept(repository)]
  expect([saved, kept]).toMatchObject([[{ kind: 'stash', name: 'Child' }], { name: 'Child' }])
  expect(await restore(saved[0]).catch(forUser)).toMatchObject({ code: 'restore-filtered', message: 'a.bin' })

  await Promise.all([dropSaved(repository, saved[0]), dropKept(kept)])
  expect([parent.sh('git for-each-ref refs/subagents'), existsSync(kept.folder)]).toEqual(['', false])
})

it('lists the last work of a deleted child whose folder was removed by hand', async () => {
  const { top, store, start, list, repository } = await open()
  const child = await start()
  await store.changes(child.write({ 'b.txt': 'child\n' }))
  top.write({ [`store/${child.id}`]: null })
  await dropBase(repository, child)
  expect(await list()).toMatchObject([{ kind: 'work' }])
})
