import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, expect, it } from 'vitest'
import { replaceFile, replaceFileSync } from '../src/storage/replace.ts'

let folder
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'dsh-folder-'))
  return () => rmSync(folder, { recursive: true })
})

it.each([replaceFile, replaceFileSync])('%o replaces a link, and not the file that it points to', async replace => {
  const [link, target] = [join(folder, 'link'), join(folder, 'target')]
  writeFileSync(target, 'old')
  symlinkSync(target, link)
  await Promise.resolve(replace(link, 'new'))
  expect([readFileSync(link, 'utf8'), readFileSync(target, 'utf8')]).toEqual(['new', 'old'])
})

it('leaves the old content and no draft when a write fails halfway', async () => {
  const path = join(folder, 'file')
  writeFileSync(path, 'old')
  function* content() {
    yield 'new'
    throw new Error('disk full')
  }
  await expect(replaceFile(path, content())).rejects.toThrow('disk full')
  expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['old', ['file']])
})
