import { mkdir, readdir, realpath, writeFile } from 'node:fs/promises'
import { join, relative, sep } from 'node:path'
import { HarnessError, KeyedQueue, warn } from '@dsh-subagent-suite/host/plugin'
import { ifMissing, statOf } from '../files.ts'
import { findSource, type Source } from '../git/repository.ts'
import { isRunning, recover } from './apply.ts'
import { captureNow } from './capture.ts'
import { createWorktree, describeWorktree } from './create.ts'
import { labelOf, type Owner, refOf } from './names.ts'
import { discard, emptyTrash, saveAndRemove, type Saved } from './remove.ts'
import { Worktree } from './worktree.ts'

export interface Settings {
  include: readonly string[]
  disposable: readonly string[]
}

/** A worktree's place in its child's folder. */
const HOME = 'worktree'

const removedByHand = (owner: Owner): HarnessError =>
  new HarnessError(
    'Its worktree was removed from the disk. Its files as of its last result are in the git ref ' +
      `${refOf(labelOf(owner), 'work')}. Delete this subagent, and start another.`,
    'WORKTREE_GONE',
  )

/**
 * All the worktrees, each in a folder named after its child's id.
 * Jobs on one worktree run one at a time, and so do jobs on one parent's files.
 */
export class WorktreeStore {
  readonly #folder: string
  readonly #settings: () => Settings
  readonly #queue = new KeyedQueue()

  constructor(folder: string, settings: () => Settings) {
    this.#folder = folder
    this.#settings = settings
  }

  /** Returns the folder that the child is to work in. */
  async create(owner: Owner, parentFolder: string): Promise<string> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 })
    // In case DSH's home is inside a repository.
    await writeFile(join(this.#folder, '.gitignore'), '*\n', { flag: 'wx' }).catch(() => {})
    const source = await this.sourceOf(await realpath(parentFolder))
    const worktree = describeWorktree(join(await realpath(this.#folder), owner.id, HOME), labelOf(owner), source)
    await mkdir(worktree.home, { recursive: true })
    try {
      await createWorktree(worktree, {
        include: this.#settings().include,
        exclusive: job => this.#queue.run(source.root, job),
      })
    } catch (error) {
      await discard(worktree).catch((cause: unknown) => warn(`could not remove ${worktree.home}`, cause))
      throw error
    }
    return worktree.cwd
  }

  /** Records that the child exists. From now on only a delete removes the worktree. */
  async confirm(id: string): Promise<void> {
    await this.#ifPresent(id, async worktree => worktree.state.creator && worktree.save({ creator: undefined }))
  }

  /** The id of the child whose worktree holds this real path. */
  async ownerOf(path: string): Promise<string | undefined> {
    const folder = await realpath(this.#folder).catch(ifMissing)
    const [id, home] = folder ? relative(folder, path).split(sep) : []
    return id !== '..' && home === HOME ? id : undefined
  }

  /** Saves what is unmerged, and removes the worktree. Undefined if its folder was gone already. */
  remove(id: string): Promise<Saved | undefined> {
    return this.#ifPresent(id, async worktree => {
      await worktree.save({ removing: true })
      await this.#recover(worktree)
      return saveAndRemove(worktree, this.#settings().disposable)
    })
  }

  /** For a checkout that is still in use: saves the work so far, and leaves the rest to `finishRemoval` or `resume`. */
  removeLater(id: string): Promise<Saved | undefined> {
    return this.#ifPresent(id, async worktree => {
      await worktree.save({ removing: true })
      await this.#recover(worktree)
      const { commit } = await captureNow(worktree)
      const { base, label } = worktree.state
      return { ref: commit === base ? undefined : refOf(label, 'work'), inUse: worktree.checkout }
    })
  }

  /** Carries out a `removeLater`, if there was one. */
  async finishRemoval(id: string): Promise<Saved | undefined> {
    return (await this.#ifPresent(id, async ({ state }) => state.removing)) ? this.remove(id) : undefined
  }

  /**
   * Finishes what a kill cut short: merges, removals and starts. A worktree is never removed just because no child
   * of this process uses it, since another DSH may share the folder.
   */
  async resume(inUse: (id: string) => boolean | Promise<boolean>): Promise<Saved[]> {
    const saved: (Saved | undefined)[] = []
    for (const id of (await readdir(this.#folder).catch(ifMissing)) ?? []) {
      try {
        await emptyTrash(join(this.#folder, id, HOME))
        const due = await this.#ifPresent(id, async worktree => this.#settle(worktree, await inUse(id)))
        if (due) saved.push(await this.remove(id))
      } catch (error) {
        warn(`could not tidy ${join(this.#folder, id)}`, error)
      }
    }
    return saved.filter(each => each !== undefined)
  }

  /** Returns whether the worktree is due for removal. */
  async #settle(worktree: Worktree, inUse: boolean): Promise<boolean> {
    const { creator, filled = false, removing = false } = worktree.state
    await this.#recover(worktree)
    if (inUse) return false
    if (removing) return true
    if (!creator || isRunning(creator)) return false
    if (!filled) await discard(worktree)
    return filled
  }

  async #recover(worktree: Worktree): Promise<void> {
    if (worktree.state.journal) await this.#queue.run(worktree.state.source.root, () => recover(worktree))
  }

  /** A parent that works in one of our checkouts is read as any child is: without its `.git`. */
  async sourceOf(parentFolder: string): Promise<Source> {
    const id = await this.ownerOf(parentFolder)
    if (id === undefined) return findSource(parentFolder)
    const source = await this.#ifPresent(id, async (worktree): Promise<Source> => {
      const { repository, checkout: root, index } = worktree
      const way = relative(root, parentFolder).replaceAll(sep, '/')
      const { commit: head } = await captureNow(worktree)
      return { repository, root, prefix: way && `${way}/`, index, head, untrusted: true }
    })
    if (!source) throw new HarnessError(`The worktree that holds ${parentFolder} is damaged.`, 'WORKTREE_GONE')
    return source
  }

  #ifPresent<T>(id: string, job: (worktree: Worktree) => Promise<T>): Promise<T | undefined> {
    return this.#queue.run(id, async () => {
      const home = await realpath(join(this.#folder, id, HOME)).catch(ifMissing)
      const worktree = home && (await Worktree.open(home))
      return worktree ? job(worktree) : undefined
    })
  }

  /** Runs a job on a worktree, under its lock. */
  async use<T extends object | string>(owner: Owner, job: (worktree: Worktree) => Promise<T>): Promise<T> {
    const result = await this.#ifPresent(owner.id, async worktree => {
      const { checkout, repository } = worktree
      if (!(await statOf(checkout))?.isDirectory()) return undefined
      if (!(await statOf(repository.gitDir))) {
        const problem = `The repository ${repository.gitDir} was moved or deleted.`
        throw new HarnessError(`${problem} The subagent's files are still in ${checkout}.`, 'REPOSITORY_GONE')
      }
      await this.#recover(worktree)
      return job(worktree)
    })
    if (result === undefined) throw removedByHand(owner)
    return result
  }

  /** Runs a job that reads or writes a parent's files. Take this lock last, inside `use`. */
  exclusive<T>(root: string, job: () => Promise<T>): Promise<T> {
    return this.#queue.run(root, job)
  }
}
