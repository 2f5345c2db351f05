import { appendFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, expect, it, vi } from 'vitest'
import { addCards, readCards, removeCards } from '../src/storage/cards.ts'

const CARD = { id: 'subagent-mail-1', purpose: 'result' }

let home
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'dsh-home-'))
  vi.stubEnv('DSH_HOME', home)
  return () => rmSync(home, { recursive: true })
})

it('reads the cards before and after one that a crash cut short', async () => {
  addCards('parent', [CARD])
  const cards = join(home, 'storages/subagent_cards')
  appendFileSync(join(cards, readdirSync(cards)[0]), '\n{"id":"sub')
  addCards('parent', [{ ...CARD, id: 'next' }])
  expect([...(await readCards('parent')).keys()]).toEqual([CARD.id, 'next'])
})

it("removes an erased session's cards, and no others", async () => {
  for (const id of ['erased', 'kept']) addCards(id, [CARD])
  await removeCards('erased')
  expect([(await readCards('erased')).size, (await readCards('kept')).size]).toEqual([0, 1])
})
