// A file of Zstandard frames, one after another. Node's zlib cannot say where a frame ends.
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'

const MAGIC = 0xfd2fb528
const RLE_BLOCK = 1

/** Walks a frame's block headers (RFC 8878, section 3.1.1). Gives `Infinity` if the bytes end first. */
function endOfFrame(bytes: Buffer, start: number): number {
  if (start + 5 > bytes.length) return Infinity
  if (bytes.readUInt32LE(start) !== MAGIC) throw new Error(`no Zstandard frame starts at byte ${start}`)
  const flags = bytes.readUInt8(start + 4)
  const isSingleSegment = (flags & 0x20) !== 0
  const sizeBytes = flags >> 6 === 0 ? Number(isSingleSegment) : 1 << (flags >> 6)
  const dictionaryBytes = (1 << (flags & 3)) >> 1
  const checksumBytes = flags & 4
  let offset = start + 5 + Number(!isSingleSegment) + dictionaryBytes + sizeBytes
  while (offset + 3 <= bytes.length) {
    const block = bytes.readUIntLE(offset, 3)
    offset += 3 + (((block >> 1) & 3) === RLE_BLOCK ? 1 : block >> 3)
    if (block & 1) return offset + checksumBytes
  }
  return Infinity
}

/** `torn` is what a crash left of the last frame. It is empty after a clean write. */
export function splitFrames(bytes: Buffer): { frames: Buffer[]; torn: Buffer } {
  const frames: Buffer[] = []
  let start = 0
  for (let end; (end = endOfFrame(bytes, start)) <= bytes.length; start = end) frames.push(bytes.subarray(start, end))
  return { frames, torn: bytes.subarray(start) }
}

export const decodeFrame = (frame: Buffer): string => zstdDecompressSync(frame).toString()

/** The whole lines in a torn frame, which DSH also recovers. */
export function decodeTornFrame(torn: Buffer): string {
  try {
    const text = zstdDecompressSync(torn, { finishFlush: constants.ZSTD_e_flush }).toString()
    return text.slice(0, text.lastIndexOf('\n') + 1)
  } catch {
    return ''
  }
}

export const encodeFrame = (text: string): Buffer =>
  zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: 1 } })
