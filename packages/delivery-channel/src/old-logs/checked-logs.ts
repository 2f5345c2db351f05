import { createHash } from 'node:crypto'
import { rm, stat } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { appendLines, dshHomePath, readLines } from '@dsh-subagent-suite/kit/storage'

/** Changes whenever the log does. It is a hash, so that it names no session after an erase. */
async function fingerprintOf(path: string): Promise<string> {
  const { size, mtimeMs } = await stat(path)
  const identity = JSON.stringify([basename(dirname(path)), size, mtimeMs])
  return createHash('sha256').update(identity).digest('hex').slice(0, 16)
}

/** Remembers which logs need no repair, so that a start reads only those that changed. Losing it costs only time. */
export class CheckedLogs {
  readonly #file = dshHomePath('storages', 'subagent_checked_logs.jsonl')
  readonly #stored = readLines<string>(this.#file).then(
    lines => new Set(lines),
    () => new Set<string>(),
  )
  /** The fingerprints that belong to a log as it is now. */
  readonly #current = new Set<string>()

  /** Runs `check` unless the log has passed it as it is now. */
  async unlessChecked(path: string, check: () => Promise<boolean>): Promise<void> {
    const fingerprint = await fingerprintOf(path)
    if (!(await this.#stored).has(fingerprint)) {
      if (!(await check())) return
      appendLines(this.#file, [fingerprint])
    }
    this.#current.add(fingerprint)
  }

  /** Call it after every log was looked at. Drops the outdated entries once they are the greater part. */
  async compact(): Promise<void> {
    if ((await this.#stored).size <= 2 * this.#current.size) return
    await rm(this.#file, { force: true })
    appendLines(this.#file, [...this.#current])
  }
}
