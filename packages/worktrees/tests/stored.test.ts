// The fixture is a repository and three worktrees, as the code of storage version 2 left them on the disk.
import { mkdirSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { lines, setUp } from './support.ts'

it('merges, commits and undoes with the worktrees of storage version 2', async () => {
  const { top, parent, store } = setUp({})
  top.write({ 'my project': null })
  const stored = JSON.parse(readFileSync(new URL('fixtures/worktrees-v2.json', import.meta.url), 'utf8'))
  for (const [path, text] of Object.entries<string>(stored)) {
    const content = text.startsWith('base64:')
      ? Buffer.from(text.slice(7), 'base64')
      : text.replaceAll('$TOP', top.path)
    if (path.endsWith('/')) mkdirSync(top.at(path), { recursive: true })
    else top.write({ [path]: content })
  }
  const [branched, merged, resolved] = ['branched', 'merged', 'resolved'].map(name => ({ id: `id-${name}`, name }))

  expect(await store.merge(branched, { commit: true })).toMatchObject({ commits: [{ subject: 'fix' }] })
  expect(await store.merge(merged)).toMatchObject({ files: [{ path: 'two' }] })
  expect(await store.merge(resolved, { answered: false })).toMatchObject({ status: 'unresolved' })
  expect(await store.merge(resolved)).toMatchObject({ files: [{ path: 'c.txt' }] })
  expect(parent.sh('cat b.txt c.txt notes.md one two')).toBe('branched\nboth\nnotes\n1\n2')
  expect(parent.read('a.txt')).toBe(lines('user'))

  await store.merger.undo(resolved.id, { folder: parent.path })
  expect(parent.read('c.txt')).toBe('user\n')
})
