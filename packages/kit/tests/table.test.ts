// Rows that share one write, on a stand-in for DSH's file of a domain.
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import { beforeEach, expect, it, vi } from 'vitest'
import { problemsOf } from '../src/plugin/problems.ts'
import { openTable } from '../src/storage/table.ts'

beforeEach(async () => {
  const home = await mkdtemp(join(tmpdir(), 'dsh-table-'))
  vi.stubEnv('DSH_HOME', home)
  return () => rm(home, { recursive: true })
})

function open(table) {
  const ctx = new Context()
  ctx.provide('storageDomain', { open: async () => ({ table: () => table }) })
  return openTable(ctx, 'domain', 'rows')
}

it('stores a delete that is tried again after its write failed', async () => {
  const rows = new Set(['kept', 'erased'])
  let file = [...rows]
  const publish = vi.fn(async () => void (file = [...rows])).mockRejectedValueOnce(new Error('disk full'))
  const unit = { publish }
  const table = await open({ host: { unit }, delete: async key => rows.delete(key) && unit.publish() })
  const erase = () => table.inOneWrite(async () => void (await table.delete('erased')))
  await expect(erase()).rejects.toThrow('disk full')
  await erase()
  expect(file).toEqual(['kept'])
  await erase()
  expect(publish).toHaveBeenCalledTimes(2)
})

it('skips no write on a DSH that writes one row at a time', async () => {
  const written = []
  const unit = { publish: async key => void written.push(key) }
  const table = await open({ host: { unit }, put: key => unit.publish(key) })
  await table.inOneWrite(async () => {
    for (const key of ['a', 'b']) await table.put(key, {})
  })
  expect(written).toEqual(['a', 'b'])
})

it.each([
  ['my-plugin', 'rows', 'my-plugin'],
  ['plugin', 'Rows', 'Rows'],
])('refuses the names %j and %j, without keeping subagents from starting', async (domain, table, wrong) => {
  const ctx = new Context()
  const malformed = Object.assign(new Error('invalid unit name'), { code: 'malformed-medium' })
  ctx.provide('storageDomain', { open: () => Promise.reject(malformed) })
  await expect(openTable(ctx, domain, table)).rejects.toThrow(`"${wrong}" cannot name a table`)
  expect(problemsOf(ctx)).toEqual([])
})
