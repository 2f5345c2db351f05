// What a delete saves, and the one command that brings it back.
import { expect, it } from 'vitest'
import { restoreCommand } from '../src/checkout-wording.ts'
import { Folder, lines, setUp } from './support.ts'

it.each([
  ['uncommitted', 'true'],
  ['staged', 'git add -A'],
  ['committed', 'git add -A; git commit -qm since'],
])('brings saved work into files with %s changes of their own, and stages nothing', async (_, command) => {
  const { parent, store, start } = setUp({ 'a.txt': lines(), 'old.txt': 'old\n', 'sub/x': '' })
  parent.write({ 'notes.md': 'mine' })
  const child = await start()
  child.write({ 'a.txt': lines('child'), 'old.txt': null, 'new.bin': Uint8Array.of(0, 1) })
  const { ref } = (await store.remove(child.id))!
  parent.write({ 'a.txt': lines().replace('3', 'user') }).sh(command)
  const staged = parent.sh('git write-tree')

  new Folder(parent.at('sub')).sh(restoreCommand(ref!))

  expect(parent.read('a.txt')).toBe(lines('child').replace('3', 'user'))
  expect([parent.sh('ls'), parent.sh('git write-tree')]).toEqual(['a.txt\nnew.bin\nnotes.md\nsub', staged])
})

it('leaves both sides between markers where saved work conflicts', async () => {
  const { parent, store, start } = setUp()
  const child = await start()
  child.write({ 'b.txt': 'child\n' })
  const { ref } = (await store.remove(child.id))!
  parent.write({ 'b.txt': 'user\n' })
  expect(parent.sh(`${restoreCommand(ref!)} || true`)).toContain('CONFLICT')
  expect(parent.read('b.txt')).toMatch(/^<{7}.*\nuser\n={7}\nchild\n>{7}/)
})

it('brings back side branches, stashes and their LFS files with the same command', async () => {
  const { top, parent, store, start } = setUp()
  top.sh('git lfs install --skip-repo')
  parent.write({ '.gitattributes': '*.bin filter=lfs diff=lfs merge=lfs -text\n', 'logo.bin': 'old logo', notes: '' })
  parent.commit()
  parent.write({ notes: 'mine' })
  const child = await start()
  child.sh(`git checkout -qb side; printf side > side.bin; git add side.bin; git commit -qm 'Try a side road'
    git checkout -q -; echo stashed > b.txt; printf stashed > stashed.bin; git stash -qum idea
    printf 'new logo' > logo.bin`)

  const { ref, sides } = (await store.remove(child.id))!
  await store.trash.empty()
  parent.sh('git gc -q --prune=now')
  for (const each of [ref!, ...sides!.map(side => side.ref)]) parent.sh(restoreCommand(each))

  expect(sides!.map(({ kind }) => kind).toSorted()).toEqual(['branch', 'stash'])
  const restored = ['logo.bin', 'side.bin', 'stashed.bin', 'b.txt', 'notes'].map(parent.read)
  expect(restored).toEqual(['new logo', 'side', 'stashed', 'stashed\n', 'mine'])
})

it('copies no LFS object whose content does not match its name', async () => {
  const { parent, store, start } = setUp()
  const child = await start()
  const path = `.git/lfs/objects/aa/aa/${'a'.repeat(64)}`
  child.write({ [path]: 'damaged' })
  await store.remove(child.id)
  expect(parent.has(path)).toBe(false)
})

it('disposes of a folder only if git ignores all of it', async () => {
  const { settings, store, start } = setUp({ '.gitignore': '*.csv\n/target\n', 'data/target/README': '' })
  settings.disposable = ['target']
  const child = await start()
  child.write({ 'data/target/labels.csv': '', 'new/target/labels.csv': '', 'target/debug/app': '' })
  const { kept } = (await store.remove(child.id))!
  expect(new Folder(kept!).sh('find . -type f | sort')).toBe('./data/target/labels.csv\n./new/target/labels.csv')
})
