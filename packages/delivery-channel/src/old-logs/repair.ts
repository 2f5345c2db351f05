// Repairs one log file.
import type { Stats } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { setImmediate as nextTick } from 'node:timers/promises'
import { repairLines, sessionIdIn } from '@dsh-subagent-suite/host/migrations'
import type { Card } from '@dsh-subagent-suite/kit/common'
import { addMissingCards } from '@dsh-subagent-suite/kit/unstable'
import { cardReader } from './old-cards.ts'
import { replaceLog } from './replace.ts'
import { decodeFrame, decodeTornFrame, encodeFrame, splitFrames } from './zstd.ts'

/** DSH's other work gets a turn after this many frames. */
const FRAMES_PER_TICK = 100

/** A stretch of the file that can be replaced by itself. */
interface Part {
  bytes: Buffer
  text: string
  encode(text: string): Buffer
}

function* partsOf(path: string, bytes: Buffer): Generator<Part, void, void> {
  if (!path.endsWith('.zstd')) return yield { bytes, text: bytes.toString(), encode: text => Buffer.from(text) }
  const { frames, torn } = splitFrames(bytes)
  for (const frame of frames) yield { bytes: frame, text: decodeFrame(frame), encode: encodeFrame }
  yield { bytes: torn, text: decodeTornFrame(torn), encode: encodeFrame }
}

interface Repair {
  sessionId: string
  cards: Map<string, Card>
  /** Undefined if the log needs no change. */
  bytes?: Buffer
}

async function planRepair(path: string): Promise<Repair> {
  const cards = new Map<string, Card>()
  const reader = cardReader(card => cards.set(card.id, card))
  const output: Buffer[] = []
  let sessionId: string | undefined
  let changed = false
  for (const part of partsOf(path, await readFile(path))) {
    sessionId ??= sessionIdIn(part.text)
    const text = repairLines(part.text, reader)
    changed ||= text !== part.text
    output.push(text === part.text ? part.bytes : part.encode(text))
    if (output.length % FRAMES_PER_TICK === 0) await nextTick()
  }
  return { sessionId: sessionId ?? '', cards, bytes: changed ? Buffer.concat(output) : undefined }
}

/** Stores the log's cards, and then rewrites it if it needs that. False if it needs it and is in use. */
export async function repairFile(path: string, isOpen: (sessionId: string, file: Stats) => boolean): Promise<boolean> {
  const before = await stat(path)
  const { sessionId, cards, bytes } = await planRepair(path)
  if (cards.size > 0) await addMissingCards(sessionId, [...cards.values()])
  return bytes === undefined || replaceLog(path, bytes, before, () => isOpen(sessionId, before))
}
