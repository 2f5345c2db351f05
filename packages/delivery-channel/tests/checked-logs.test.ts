import { appendFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, expect, it, vi } from 'vitest'
import { CheckedLogs } from '../src/old-logs/checked-logs.ts'

let home
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'dsh-home-'))
  vi.stubEnv('DSH_HOME', home)
  return () => rmSync(home, { recursive: true })
})

it('reads a log again only after it has changed, or has failed its check', async () => {
  const path = join(home, 'session.jsonl')
  const check = vi.fn().mockResolvedValueOnce(false).mockResolvedValue(true)
  const checksAfterStart = () => new CheckedLogs().unlessChecked(path, check).then(() => check.mock.calls.length)
  appendFileSync(path, '{}\n')
  expect([await checksAfterStart(), await checksAfterStart(), await checksAfterStart()]).toEqual([1, 2, 2])
  appendFileSync(path, '{}\n')
  expect(await checksAfterStart()).toBe(3)
})
