// What a batch keeps on disk, in its own folder.
import { mkdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { appendLines, readLines, replaceFile } from '@dsh-subagent-suite/kit/storage'
import type { Json, Outcome, ResultFacts, SpawnRequest } from '@dsh-subagent-suite/templates-core'

export interface Spec {
  /** The call, without its items. */
  request: SpawnRequest
  items: Json[]
  /** Each starts a round, in which the items that have not answered run again. */
  followUps: string[]
}

/** How one run of one item ended. */
export interface Entry {
  number: number
  /** How many follow-ups the batch had had. */
  round: number
  outcome: Outcome
  text: string
  value?: Json
  /** Absent from older entries. */
  facts?: Partial<ResultFacts>
  notes: string[]
  tokens: number
  /** Absent if its child could not be started. */
  sessionId?: string
}

export class BatchFiles {
  readonly #folder: string

  constructor(folder: string) {
    this.#folder = folder
  }

  get resultsPath(): string {
    return join(this.#folder, 'results.jsonl')
  }

  async writeSpec(spec: Spec): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 })
    await replaceFile(join(this.#folder, 'batch.json'), JSON.stringify(spec))
  }

  async readSpec(): Promise<Spec> {
    return JSON.parse(await readFile(join(this.#folder, 'batch.json'), 'utf8')) as Spec
  }

  /** On disk when it returns, so the children may then be deleted. */
  addEntries(entries: readonly Entry[]): void {
    appendLines(join(this.#folder, 'entries.jsonl'), entries, { flush: true })
  }

  /** Oldest first. */
  readEntries(): Promise<Entry[]> {
    return readLines<Entry>(join(this.#folder, 'entries.jsonl'))
  }

  writeResults(rows: readonly object[]): Promise<void> {
    return replaceFile(
      this.resultsPath,
      rows.values().map(row => `${JSON.stringify(row)}\n`),
    )
  }

  remove(): Promise<void> {
    return rm(this.#folder, { recursive: true, force: true })
  }
}
