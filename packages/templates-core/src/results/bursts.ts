const QUIET_MS = 300
const LONGEST_MS = 3000

interface Window {
  waiting: (() => void)[]
  closesAt: number
  timer?: NodeJS.Timeout
}

/**
 * Gathers a burst of results, so that it costs the parent two requests. The first result passes at once.
 * The rest wait together until no more can come, or none has come for a moment.
 */
export class Bursts {
  readonly #windows = new Map<string, Window>()

  pass(parentId: string, moreMayCome: boolean): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>()
    const window = this.#windows.get(parentId) ?? { waiting: [], closesAt: Date.now() + LONGEST_MS }
    if (this.#windows.has(parentId)) window.waiting.push(resolve)
    else resolve()
    this.#windows.set(parentId, window)
    clearTimeout(window.timer)
    const delay = Math.min(QUIET_MS, window.closesAt - Date.now())
    if (moreMayCome) window.timer = setTimeout(() => this.open(parentId), delay)
    else this.open(parentId)
    return promise
  }

  open(parentId: string): void {
    const window = this.#windows.get(parentId)
    this.#windows.delete(parentId)
    clearTimeout(window?.timer)
    window?.waiting.forEach(release => release())
  }

  openAll(): void {
    this.#windows.forEach((_, parentId) => this.open(parentId))
  }
}
