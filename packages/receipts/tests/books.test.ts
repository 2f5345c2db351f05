import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import { expect, it, onTestFinished, vi } from 'vitest'
import { Books } from '../src/books.ts'

/** An id is its top session's, or that followed by a slash and a child's name. */
function booksOf({ open, stored }) {
  const home = mkdtempSync(join(tmpdir(), 'books-'))
  vi.stubEnv('DSH_HOME', home)
  onTestFinished(() => rmSync(home, { recursive: true }))
  const ctx = new Context()
  ctx.provide('subagentTemplates', { topOf: id => id.split('/')[0] })
  ctx.provide('agents', { get() {}, list: () => open.map(id => ({ id })) })
  if (stored) ctx.provide('storageDomain', {})
  return new Books(ctx, () => ({}))
}

it('frees the ledger of a tree with no open session, and loses none of its entries', () => {
  const books = booksOf({ open: ['busy/child'], stored: true })
  const busy = books.ledgerOf('busy')
  const closed = books.ledgerOf('closed')
  books.add('closed', { kind: 'limit', dollars: 3 })

  books.ledgerOf('another')

  expect(books.ledgerOf('busy')).toBe(busy)
  expect(books.ledgerOf('closed')).not.toBe(closed)
  expect(books.limitOf('closed')).toBe(3)
})

it('keeps every ledger in a profile that stores none', () => {
  const books = booksOf({ open: [], stored: false })
  books.add('closed', { kind: 'limit', dollars: 3 })
  books.ledgerOf('another')
  expect(books.limitOf('closed')).toBe(3)
})
