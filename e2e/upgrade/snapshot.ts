// A DSH home as one file that can be unpacked anywhere. Logs keep the frames that DSH wrote.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import { splitFrames } from '../../packages/delivery-channel/src/old-logs/zstd.ts'
import type { Cast } from './history.ts'

/** Made by `make-old-home.ts`. Read it with `zstd -dc`. */
const SNAPSHOT = fileURLToPath(new URL('home-0.1.0.json.zst', import.meta.url))

export interface Snapshot {
  cast: Cast
  /** By path under the home. A compressed log is the list of its frames' texts. */
  files: Record<string, string | string[]>
}

/** The folder that holds the home and the project, as a path and as DSH spells it in a folder's name. */
const placeholders = (root: string): [string, string][] => [
  ['{{root}}', root],
  ['{{root-name}}', root.slice(1).replaceAll('/', '-')],
]

export async function readHome(home: string, folders: string[]): Promise<Snapshot['files']> {
  const files: Snapshot['files'] = {}
  for (const folder of folders) {
    for (const entry of await readdir(join(home, folder), { recursive: true, withFileTypes: true })) {
      if (!entry.isFile()) continue
      const path = join(entry.parentPath, entry.name)
      const bytes = await readFile(path)
      files[relative(home, path)] = path.endsWith('.zstd')
        ? splitFrames(bytes).frames.map(frame => String(zstdDecompressSync(frame)))
        : String(bytes)
    }
  }
  return files
}

export async function writeHome(home: string, files: Snapshot['files']): Promise<void> {
  const frameOf = (text: string): Buffer => zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: 1 } })
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(home, path)), { recursive: true })
    await writeFile(join(home, path), typeof content === 'string' ? content : Buffer.concat(content.map(frameOf)))
  }
}

export async function saveSnapshot(home: string, snapshot: Snapshot): Promise<void> {
  const checkout = fileURLToPath(new URL('../..', import.meta.url))
  let json = JSON.stringify(snapshot, undefined, 1).replaceAll(checkout, '/checkout/')
  for (const [placeholder, value] of placeholders(dirname(home))) json = json.replaceAll(value, placeholder)
  await writeFile(SNAPSHOT, zstdCompressSync(json, { params: { [constants.ZSTD_c_compressionLevel]: 19 } }))
}

/** The snapshot, with its paths moved to `home`. */
export async function loadSnapshot(home: string): Promise<Snapshot> {
  let json = String(zstdDecompressSync(await readFile(SNAPSHOT)))
  for (const [placeholder, value] of placeholders(dirname(home))) json = json.replaceAll(placeholder, value)
  return JSON.parse(json) as Snapshot
}
