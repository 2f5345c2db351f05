// What the chat shows about a message, beyond its text. DSH's log has no place for it, so each session has a file here.
import { createHash } from 'node:crypto'
import { constants, copyFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import type { Session } from '@dsh-subagent-suite/host/log'
import { dshHomePath } from '@dsh-subagent-suite/host/storage'
import type { Card } from '../common/card.ts'
import { appendLines, isMissing, readLines } from './lines.ts'

const fileOf = (sessionId: string): string =>
  dshHomePath('storages', 'subagent_cards', `${createHash('sha256').update(sessionId).digest('hex')}.jsonl`)

/** Synchronous, so that the card is stored before its message can reach the log or a page. */
export const addCards = (sessionId: string, cards: readonly Card[]): void => appendLines(fileOf(sessionId), cards)

/** The session's cards, by message id. */
export const readCards = async (sessionId: string): Promise<Map<string, Card>> =>
  new Map((await readLines<Card>(fileOf(sessionId))).map(card => [card.id, card]))

/** Adds those that the session lacks, and flushes them. */
export async function addMissingCards(sessionId: string, cards: readonly Card[]): Promise<void> {
  const stored = await readCards(sessionId)
  appendLines(
    fileOf(sessionId),
    cards.filter(({ id }) => !stored.has(id)),
    { flush: true },
  )
}

/** Gives a fork its own copy of its origin's cards, unless it has one. The origin may be erased later. */
export function inheritCards({ id, header }: Session): void {
  if (header.parentSession === undefined || header.origin === 'subagent') return
  try {
    copyFileSync(fileOf(header.parentSession), fileOf(id), constants.COPYFILE_EXCL)
  } catch (error) {
    if (!isMissing(error) && (error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
  }
}

export const removeCards = (sessionId: string): Promise<void> => rm(fileOf(sessionId), { force: true })
