import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { lines, setUp } from './support.ts'

it('brings every kind of change, committed or not, and keeps what the parent did meanwhile', async () => {
  const { parent, store, start } = setUp({ 'a.txt': lines(), old: lines('x', 'y'), gone: 'gone\n', run: '', dir: 'f' })
  const child = await start()
  child.sh('git mv old "né w"; git rm -q gone dir; git commit -qm move; chmod +x run; ln -s run link')
  child.write({ 'a.txt': lines('child'), image: new Uint8Array([0, 255]), 'dir/x': 'x\n' })
  parent.write({ 'a.txt': lines('first', 'parent'), old: lines('x', 'edited'), own: 'own' }).sh('git add own')
  const index = readFileSync(parent.at('.git/index'))

  expect((await store.changes(child)).files).toEqual([
    { path: 'a.txt', status: 'modified', added: 1, removed: 1 },
    { path: 'dir', status: 'deleted', added: 0, removed: 1 },
    { path: 'dir/x', status: 'added', added: 1, removed: 0 },
    { path: 'gone', status: 'deleted', added: 0, removed: 1 },
    { path: 'image', status: 'added', added: 0, removed: 0, binary: true },
    { path: 'link', status: 'added', added: 1, removed: 0 },
    { path: 'né w', from: 'old', status: 'renamed', added: 0, removed: 0 },
    { path: 'run', status: 'modified', added: 0, removed: 0 },
  ])
  expect(await store.diff(child, ['a.txt'])).toMatch(/^diff --git a\/a.txt [^]*-first\n\+child\n 2\n 3\n 4$/)
  expect(await store.merge(child, { dryRun: true })).toMatchObject({ status: 'would-merge' })
  expect(parent.has('image')).toBe(false)
  expect(await store.merge(child)).toMatchObject({ status: 'merged' })

  expect(['a.txt', 'né w', 'own', 'dir/x'].map(parent.read)).toEqual([
    lines('child', 'parent'),
    lines('x', 'edited'),
    'own',
    'x\n',
  ])
  expect([...readFileSync(parent.at('image'))]).toEqual([0, 255])
  expect(parent.sh('test -x run; test ! -e old; test ! -e gone; readlink link')).toBe('run')
  expect(readFileSync(parent.at('.git/index'))).toEqual(index)
})

it('brings only what is new the second time', async () => {
  const { parent, store, start } = setUp()
  const child = await start()
  child.write({ 'a.txt': lines('child') }).commit()
  await store.merge(child)
  parent.write({ 'a.txt': lines('rewritten') })
  expect(await store.merge(child)).toMatchObject({ status: 'merged', files: [] })
  child.write({ 'b.txt': 'later' })
  expect(await store.merge(child)).toMatchObject({ files: [{ path: 'b.txt' }] })
  expect(parent.read('a.txt')).toBe(lines('rewritten'))
})

it('applies nothing on a conflict, and merges once the child has resolved it', async () => {
  const { parent, store, start } = setUp()
  const child = await start()
  child.write({ 'a.txt': lines('child'), 'c.txt': 'c' })
  parent.write({ 'a.txt': lines('parent'), 'b.txt': 'newer' })

  expect(await store.merge(child)).toEqual({ status: 'conflict', conflicts: ['a.txt'] })
  expect([parent.read('a.txt'), parent.has('c.txt')]).toEqual([lines('parent'), false])

  const update = await store.update(child)
  expect(update.conflicts).toEqual(['a.txt'])
  expect(child.read('a.txt')).toContain('<<<<<<< child\nchild\n=======\nparent\n>>>>>>> parent\n')
  expect(child.sh(`git status -s; git show ${update.parent}:b.txt; cat b.txt`)).toBe('newernewer')
  expect(await store.merge(child)).toEqual({ status: 'unresolved', conflicts: ['a.txt'] })

  expect(update.hunks).toEqual([
    { path: 'a.txt', line: 1, text: '<<<<<<< child\nchild\n=======\nparent\n>>>>>>> parent' },
  ])
  child.write({ 'a.txt': lines('both') }).commit()
  expect(await store.merge(child)).toMatchObject({ status: 'merged' })
  expect(['a.txt', 'b.txt', 'c.txt'].map(parent.read)).toEqual([lines('both'), 'newer', 'c'])
})

it("does not overwrite a file that the parent's git ignores", async () => {
  const { parent, store, start } = setUp({ '.gitignore': 'secret\nout\n' })
  parent.write({ secret: 'mine', 'out/kept': 'mine' })
  const child = await start()
  child.write({ '.gitignore': '', secret: 'theirs', out: 'a file' })
  expect(await store.merge(child)).toMatchObject({ status: 'conflict' })
  expect(['secret', 'out/kept'].map(parent.read)).toEqual(['mine', 'mine'])
})

it('names the ignored files that stay behind, and brings one that the child committed', async () => {
  const { parent, store, start } = setUp({ '.gitignore': '*.log\n.env\nnode_modules\n' })
  parent.write({ '.env': 'A=1' })
  const child = await start()
  child.write({ 'left.log': '', 'wanted.log': 'x', 'node_modules/x': '' }).sh('git add -f wanted.log; git commit -qm x')
  expect(await store.merge(child)).toMatchObject({ files: [{ path: 'wanted.log' }], ignored: ['left.log'] })
})

it('brings the files of a repository that the child made', async () => {
  const { parent, store, start } = setUp()
  const child = await start()
  child.sh('git init -q tool; cd tool; echo x > x; git add x; git commit -qm x')
  await store.merge(child)
  expect([parent.read('tool/x'), parent.has('tool/.git')]).toEqual(['x\n', false])
})

it('keeps line endings as they are', async () => {
  const crlf = (text: string) => text.replaceAll('\n', '\r\n')
  const { parent, store, start } = setUp({ 'a.txt': crlf(lines()) })
  const child = await start()
  child.write({ 'a.txt': crlf(lines('child')) })
  parent.write({ 'a.txt': crlf(lines('first', 'parent')) })
  await store.merge(child)
  expect(parent.read('a.txt')).toBe(crlf(lines('child', 'parent')))
})

it('writes nothing outside the folder of a confined parent', async () => {
  const { parent, store, start } = setUp({ top: '1', 'app/a': '1' })
  const child = await start(parent.at('app'))
  child.write({ '../top': '2', a: '2' })
  await expect(store.merge(child, { within: parent.at('app') })).rejects.toMatchObject({ code: 'OUTSIDE_WORKSPACE' })
  expect(['top', 'app/a'].map(parent.read)).toEqual(['1', '1'])
})

it.each(['config', 'a replaced .git'])('runs no program that the child names in %s', async where => {
  const { top, parent, store, start } = setUp()
  const child = await start()
  child.write({
    spy: `#!/bin/sh\ntouch '${top.at('ran')}'\ncat\n`,
    '.gitattributes': '* filter=spy diff=spy merge=spy',
  })
  child.sh(`chmod +x spy; mkdir .git/hooks
    for hook in post-checkout post-index-change reference-transaction; do cp spy .git/hooks/$hook; done
    for key in core.fsmonitor filter.spy.clean filter.spy.smudge diff.spy.textconv diff.external merge.spy.driver; do
      git config $key "'$PWD/spy'"
    done`)
  if (where !== 'config') child.sh('mv .git .moved; echo .moved > .gitignore; echo "gitdir: .moved" > .git')
  child.write({ 'a.txt': lines('child') })
  parent.write({ 'a.txt': lines('first', 'parent') })

  await store.diff(child)
  await start(child.path)
  await store.update(child)
  await store.merge(child)
  expect([top.has('ran'), parent.read('a.txt')]).toEqual([false, lines('child', 'parent')])
  // The same trap does catch a git that trusts the folder.
  child.sh('git status')
  expect(top.has('ran')).toBe(true)
})
