// The behaviour that gitattributes(5), git-config(1) and git's notes on partial clones describe.
import { expect, it, vi } from 'vitest'
import { Folder, lines, setUp } from './support.ts'

const crlf = (text: string) => text.replaceAll('\n', '\r\n')

it.each([
  ['core.autocrlf', 'git config core.autocrlf true'],
  ['.gitattributes', 'echo "*.txt text eol=crlf" > .gitattributes; git add .; git commit -qm eol'],
  ['info/attributes', 'echo "*.txt text eol=crlf" > .git/info/attributes'],
])('has CRLF in the files and LF in the commits with %s', async (_, command) => {
  const { parent, store, start } = setUp()
  parent.sh(`${command}; rm *.txt; git checkout -q .`)
  parent.write({ 'a.txt': crlf(lines('user')) })
  const child = await start()
  expect([child.read('a.txt'), child.sh('git status -s')]).toEqual([crlf(lines('user')), ''])
  child.write({ 'a.txt': crlf(lines('user', 'child')) }).commit()

  expect(await store.merge(child, { commit: true })).toMatchObject({ files: [{ added: 1, removed: 1 }] })
  expect(parent.read('a.txt')).toBe(crlf(lines('user', 'child')))
  expect(parent.sh('git cat-file blob HEAD:a.txt')).toBe(lines('first', 'child').trimEnd())
})

it('merges by the merge attribute, and keeps a working-tree-encoding', async () => {
  const utf16 = (text: string) => Buffer.from(text, 'utf16le')
  const attributes = 'log merge=union\nlock -merge\nwide working-tree-encoding=UTF-16LE\n'
  const files = { log: 'start\n', lock: lines(), wide: utf16(lines()) }
  const { parent, store, start } = setUp({ '.gitattributes': attributes, ...files })
  const [one, two] = [await start(), await start()]
  parent.write({ log: 'start\nuser\n', lock: lines('user'), wide: utf16(lines('user')) })
  one.write({ log: 'start\nchild\n', wide: utf16(lines('first', 'child')) })
  two.write({ lock: lines('first', 'child') })

  expect(await store.merge(one)).toMatchObject({ status: 'merged' })
  expect(['log', 'wide'].map(parent.read)).toEqual(['start\nchild\nuser\n', utf16(lines('user', 'child')).toString()])
  expect(await store.merge(two)).toEqual({ status: 'conflict', conflicts: ['lock'] })
})

it.each(['--filter=blob:none', '--filter=tree:0'])(
  'starts, commits and merges in a clone made with %s',
  async flags => {
    const { top, parent, store, start } = setUp({ 'a.txt': 'old', 'far/b': 'b' })
    parent.write({ 'a.txt': lines() }).commit()
    parent.sh('git config uploadpack.allowFilter true')
    top.sh(`git clone -q ${flags} "file://$PWD/my project" partial`)
    const partial = new Folder(top.at('partial')).write({ 'a.txt': lines('user') })
    const child = await start(partial.path)
    child.write({ 'a.txt': lines('user', 'child') }).commit('mine')

    expect(await store.merge(child, { commit: true })).toMatchObject({ commits: [{ subject: 'mine' }] })
    expect([partial.read('a.txt'), partial.sh('git status -s')]).toEqual([lines('user', 'child'), ' M a.txt'])
  },
)

it('refuses a partial clone that lacks files of HEAD, and says how to fill it', async () => {
  const { top, parent, start } = setUp({ 'a.txt': 'a', 'far/b': 'b' })
  parent.sh('git config uploadpack.allowFilter true')
  top.sh('git clone -q --sparse --filter=blob:none "file://$PWD/my project" sparse')
  await expect(start(top.at('sparse'))).rejects.toThrow('git sparse-checkout disable')
  top.sh('git -C sparse sparse-checkout disable')
  expect((await start(top.at('sparse'))).read('far/b')).toBe('b')
})

it('takes safe.directory from GIT_CONFIG_COUNT', async () => {
  const { parent, store, start } = setUp()
  vi.stubEnv('GIT_CONFIG_COUNT', '1')
  vi.stubEnv('GIT_CONFIG_KEY_0', 'safe.directory')
  vi.stubEnv('GIT_CONFIG_VALUE_0', parent.path)
  // Git's own switch for a repository of another user's. It is set in a wrapper, since we drop it from the environment.
  const tools = new Folder(parent.at('../tools'))
  tools.write({ git: `#!/bin/sh\nGIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec ${parent.sh('command -v git')} "$@"\n` })
  tools.sh('chmod +x git')
  vi.stubEnv('PATH', `${tools.path}:${process.env.PATH}`)

  const child = await start()
  child.write({ 'b.txt': 'child' })
  await store.merge(child, { commit: true })
  expect(parent.sh('git show HEAD:b.txt')).toBe('child')
  vi.stubEnv('GIT_CONFIG_COUNT', '0')
  await expect(start()).rejects.toThrow('dubious ownership')
})
