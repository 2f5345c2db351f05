// Repairs one log file. At every moment its name holds a whole log: the original, or the repaired one.
import { randomUUID } from 'node:crypto'
import { existsSync, linkSync, renameSync, type Stats, statSync } from 'node:fs'
import { readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setImmediate as nextTick } from 'node:timers/promises'
import { type OldCard, repairLines } from './old-events.ts'
import { decodeFrame, decodeTornFrame, encodeFrame, splitFrames } from './zstd.ts'

const DRAFT_SUFFIX = '.repairing'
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
  cards: Map<string, OldCard>
  /** Undefined if the log needs no change. */
  bytes?: Buffer
}

async function planRepair(path: string): Promise<Repair> {
  const cards = new Map<string, OldCard>()
  const output: Buffer[] = []
  let header: { id: string } | undefined
  let changed = false
  for (const part of partsOf(path, await readFile(path))) {
    header ??= JSON.parse(part.text.split('\n', 1).join()) as { id: string }
    const text = repairLines(part.text, card => cards.set(card.id, card))
    changed ||= text !== part.text
    output.push(text === part.text ? part.bytes : part.encode(text))
    if (output.length % FRAMES_PER_TICK === 0) await nextTick()
  }
  return { sessionId: header?.id ?? '', cards, bytes: changed ? Buffer.concat(output) : undefined }
}

async function removeOldDrafts(folder: string): Promise<void> {
  const drafts = (await readdir(folder)).filter(name => name.endsWith(DRAFT_SUFFIX))
  for (const name of drafts) await rm(join(folder, name), { force: true })
}

async function replace(path: string, bytes: Buffer, before: Stats, isOpen: () => boolean): Promise<boolean> {
  await removeOldDrafts(dirname(path))
  const draft = `${path}.${randomUUID()}${DRAFT_SUFFIX}`
  try {
    await writeFile(draft, bytes, { mode: before.mode, flush: true })
    // The session keeps its place in lists that are sorted by time.
    await utimes(draft, before.atime, before.mtime)
    // Nothing is awaited from here on, so this process cannot open the log between the check and the rename.
    if (isOpen()) return false
    const now = statSync(path)
    if (now.size !== before.size || now.mtimeMs !== before.mtimeMs) return false
    if (!existsSync(`${path}.original`)) linkSync(path, `${path}.original`)
    renameSync(draft, path)
    return true
  } finally {
    await rm(draft, { force: true })
  }
}

/** Must have stored the cards durably when it resolves. It may get one card again. */
export type StoreCards = (sessionId: string, cards: OldCard[]) => Promise<void>

/** Stores the log's cards, and then rewrites it if it needs that. False if it needs it and is in use. */
export async function repairFile(
  path: string,
  isOpen: (sessionId: string, file: Stats) => boolean,
  storeCards: StoreCards,
): Promise<boolean> {
  const before = await stat(path)
  const { sessionId, cards, bytes } = await planRepair(path)
  if (cards.size > 0) await storeCards(sessionId, [...cards.values()])
  return bytes === undefined || replace(path, bytes, before, () => isOpen(sessionId, before))
}
