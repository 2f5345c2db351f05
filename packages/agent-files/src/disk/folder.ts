import { existsSync, type FSWatcher, watch } from 'node:fs'
import { scan, type ScannedFile } from './scan.ts'

/** Watching misses edits behind a link and on a network drive, so a listing this old is checked again. */
const TRUST_MS = 5000
/** A model request waits for that check only if it is short. Otherwise it runs while the model answers. */
const FEW_FILES = 200

const NONE: readonly ScannedFile[] = []

/** The agent files under one path, which need not exist. It does no work until it is asked. */
export class Folder {
  readonly #path: string
  #files: Promise<readonly ScannedFile[]> = Promise.resolve(NONE)
  #watchers: FSWatcher[] = []
  #trustedUntil = 0
  #closed = false

  constructor(path: string) {
    this.#path = path
  }

  /** Gives the same array for as long as nothing changed. */
  async files(): Promise<readonly ScannedFile[]> {
    if (!existsSync(this.#path)) {
      this.#unwatch()
      this.#trustedUntil = 0
      return NONE
    }
    if (performance.now() >= this.#trustedUntil) {
      const isOnlyOld = this.#trustedUntil > 0
      const last = this.#files
      this.#trustedUntil = performance.now() + TRUST_MS
      this.#files = last.then(before => {
        this.#unwatch()
        return scan(this.#path, before, folder => this.#watch(folder))
      })
      if (isOnlyOld && (await last).length > FEW_FILES) return last
    }
    return this.#files
  }

  close(): void {
    this.#closed = true
    this.#unwatch()
  }

  #watch(folder: string): void {
    const distrust = (): void => void (this.#trustedUntil = 0)
    try {
      if (!this.#closed) this.#watchers.push(watch(folder, { persistent: false }, distrust).on('error', distrust))
    } catch {
      // The system is out of watches. Edits still show once the listing is old.
    }
  }

  #unwatch(): void {
    for (const watcher of this.#watchers.splice(0)) watcher.close()
  }
}
