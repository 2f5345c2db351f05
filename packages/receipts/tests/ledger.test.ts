import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { Ledger } from '../src/ledger.ts'

function place() {
  const folder = mkdtempSync(join(tmpdir(), 'ledger-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return { folder, path: join(folder, 'top.jsonl') }
}

it('sets a file aside that cannot be read, says where it is, and starts a new one', () => {
  const { folder, path } = place()
  mkdirSync(path)
  const onSetAside = vi.fn()
  const ledger = new Ledger(path, onSetAside)
  ledger.add('top', { kind: 'limit', dollars: 3 })
  ledger.flush()

  expect(readdirSync(folder).toSorted()).toEqual(['top.jsonl', expect.stringMatching(/^top\.jsonl\.damaged-/)])
  expect(onSetAside).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('top.jsonl.damaged-'))
  expect(new Ledger(path, onSetAside).limit).toBe(3)
})

it('passes over lines that are JSON and no entries', () => {
  const { path } = place()
  const lines = [5, { kind: 'request', id: 'a', at: 1 }, { kind: 'limit', id: 'top', at: 1, dollars: 3 }]
  writeFileSync(path, lines.map(line => JSON.stringify(line)).join('\n'))
  const ledger = new Ledger(path, vi.fn())

  expect([ledger.limit, ledger.sessions()]).toEqual([3, ['top']])
})
