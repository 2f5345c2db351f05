import { expect, it, vi } from 'vitest'
import { Folder, lines, setUp } from './support.ts'

const ROT13 = 'tr a-zA-Z n-za-mN-ZA-M'
const allObjects = (folder: Folder) => folder.sh('git cat-file --batch-all-objects --batch | tr -d "\\0"')

/** A repository whose `*.key` files are encrypted. REAL_GIT_CRYPT=1 uses the git-crypt on the PATH. */
function withFilter(name: string) {
  const made = setUp({ 'a.txt': lines(), '.gitattributes': `*.key filter=${name}\n` })
  const { top, parent } = made
  if (name === 'git-crypt' && process.env.REAL_GIT_CRYPT) parent.sh('git-crypt init')
  else {
    // Like git-crypt, it needs a key in the git directory of the repository that it runs in.
    top.write({ 'bin/git-crypt': `#!/bin/sh\ntest -f "$(git rev-parse --git-dir)/git-crypt/key" && ${ROT13}\n` })
    top.sh('chmod +x bin/git-crypt')
    vi.stubEnv('PATH', `${top.at('bin')}:${process.env.PATH}`)
    parent.write({ '.git/git-crypt/key': '' })
    parent.sh(`for step in clean smudge; do git config filter.${name}.$step "git-crypt $step"; done
      git config filter.${name}.required true`)
  }
  parent.write({ 'one.key': 'SECRET one\n', 'two.key': 'SECRET two\n' }).commit()
  parent.write({ 'two.key': 'SECRET edited\n', 'new.key': 'SECRET untracked\n' })
  return made
}

it.each(['true', 'git checkout -qb fix main'])('stores git-crypt files only encrypted, after %s', async command => {
  const { parent, store, start } = withFilter('git-crypt')
  const child = await start()
  expect(child.sh('cat one.key two.key new.key')).toBe('SECRET one\nSECRET edited\nSECRET untracked')
  child.sh(command)
  child.write({ 'one.key': 'SECRET of the child\n' }).commit()
  child.write({ 'more.key': 'SECRET more\n' })

  await store.merge(child, { commit: true })
  expect(parent.sh('cat one.key two.key more.key; git status -s')).toBe(
    'SECRET of the child\nSECRET edited\nSECRET more\n M two.key\n?? new.key',
  )
  await store.merger.undo(child.id, { folder: parent.path })
  expect(parent.read('one.key')).toBe('SECRET one\n')
  expect(allObjects(parent)).not.toContain('SECRET')
})

it('treats the files of another encrypting filter as ignored ones', async () => {
  const { parent, store, start } = withFilter('crypt')
  const child = await start()
  child.write({ 'one.key': 'SECRET of the child\n', 'a.txt': lines('child') }).commit()
  child.write({ 'more.key': 'SECRET more\n' })
  expect(() => child.commit()).toThrow('Leave this file out')

  expect(await store.merge(child, { commit: true })).toMatchObject({
    files: [{ path: 'a.txt' }],
    ignored: ['more.key', 'one.key'],
  })
  expect(parent.sh('git status -s; cat one.key')).toBe(' M two.key\n?? new.key\nSECRET one')
  expect(new Folder((await store.remove(child.id))!.kept!).read('more.key')).toBe('SECRET more\n')
  expect(allObjects(parent)).not.toContain('SECRET')
})

it('keeps a filtered file that a change of branch turned into its stored form, and does not commit one', async () => {
  const { parent, store, start } = setUp({ '.gitattributes': '*.bin filter=upper\n' })
  parent.sh("git config filter.upper.clean 'tr a-z A-Z'; echo real > x.bin")
  parent.commit()
  const child = await start()
  child.sh('git checkout -q main; echo new > y.bin')
  await expect(store.merge(child, { commit: true })).rejects.toThrow('filter of ["y.bin"]')
  await store.merge(child)
  expect(parent.sh('cat x.bin y.bin')).toBe('real\nnew')
})
