// Deleting a checkout can take seconds, so folders are renamed into the trash, and deleted from there afterwards.
import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdir, readdir, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { inBackground } from '@dsh-subagent-suite/kit/plugin'
import { ifMissing } from '../files.ts'

const [PROGRAM, ...FLAGS]: [string, ...string[]] =
  process.platform === 'win32' ? ['cmd', '/c', 'rd', '/s', '/q'] : ['rm', '-rf']

export class Trash {
  readonly #folder: string
  #emptied: Promise<void> = Promise.resolve()

  constructor(folder: string) {
    this.#folder = folder
  }

  /** Once this resolves the path is free, and a kill cannot leave half of it to be read as a child's work. */
  async put(path: string): Promise<void> {
    await mkdir(this.#folder, { recursive: true })
    await rename(path, join(this.#folder, randomUUID())).catch(ifMissing)
    inBackground('delete the files of a worktree', this.empty())
  }

  /** Runs one deletion at a time, so that many do not crowd out the children's work. */
  empty(): Promise<void> {
    const run = (): Promise<void> => this.emptyNow('exit')
    return (this.#emptied = this.#emptied.then(run, run))
  }

  /** A process of its own keeps the work off Node's four file threads, and finishes even if DSH exits. */
  async emptyNow(until: 'spawn' | 'exit' = 'spawn'): Promise<void> {
    const names = (await readdir(this.#folder).catch(ifMissing)) ?? []
    if (names.length === 0) return
    const deletion = spawn(PROGRAM, [...FLAGS, ...names], { cwd: this.#folder, detached: true, stdio: 'ignore' })
    deletion.unref()
    // What it cannot delete is tried again the next time.
    await once(deletion, until)
  }
}
