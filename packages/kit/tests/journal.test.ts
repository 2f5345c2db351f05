import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { problemsOf } from '../src/plugin/problems.ts'
import { openJournal } from '../src/storage/journal.ts'
import { replaceFile } from '../src/storage/replace.ts'

vi.mock('../src/storage/replace.ts', { spy: true })

let home, folder, path, ctx

const open = () => openJournal((ctx = new Context()), 'test', 'Some may be lost.')
const problems = () => problemsOf(ctx).map(({ message }) => message)

beforeEach(async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  vi.stubEnv('DSH_HOME', (home = mkdtempSync(join(tmpdir(), 'dsh-journal-'))))
  mkdirSync((folder = join(home, 'storages')))
  path = join(folder, 'test.jsonl')
  await (await open()).append({ a: 1 })
})
afterEach(() => {
  vi.unstubAllEnvs()
  rmSync(home, { recursive: true })
})

it('drops a torn last line without a report or a copy', async () => {
  appendFileSync(path, '\n{"b":')
  await (await open()).append({ c: 3 })
  expect([problems(), readdirSync(folder)]).toEqual([[], ['test.jsonl']])
  expect(await open()).toMatchObject({ file: 'sound', entries: [{ a: 1 }, { c: 3 }] })
})

it('sets aside a file with any other bad line, and keeps the whole ones', async () => {
  appendFileSync(path, '\n{"b":\n{"c":3}')
  const damaged = readFileSync(path, 'utf8')
  expect(await open()).toMatchObject({ file: 'damaged', entries: [{ a: 1 }, { c: 3 }] })
  expect(problems()).toEqual([expect.stringContaining('Whole rows kept: 2. Some may be lost.')])
  expect(readFileSync(join(folder, readdirSync(folder).toSorted()[1]), 'utf8')).toBe(damaged)
})

it('loses no line if the repair cannot be written', async () => {
  appendFileSync(path, '\nnonsense')
  vi.mocked(replaceFile).mockRejectedValueOnce(new Error('disk full'))
  expect((await open()).file).toBeUndefined()
  expect(problems()).toEqual([expect.stringContaining('no subagent starts')])
  expect((await open()).entries).toEqual([{ a: 1 }])
})
