import { mkdir, readdir, realpath, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join, relative, sep } from 'node:path'
import { HarnessError, KeyedQueue, messageOf, warn } from '@dsh-subagent-suite/kit/plugin'
import { ifMissing, statOf } from '../files.ts'
import { findSource, type Repository, type Source } from '../git/repository.ts'
import { recover } from './apply.ts'
import { captureNow } from './capture.ts'
import { createWorktree, describeWorktree, recordParent } from './create.ts'
import { type Setup, setUp } from './equip.ts'
import type { IncludeSettings } from './includes.ts'
import { type Kept, keptIn } from './kept.ts'
import { labelOf, type Owner, refOf } from './names.ts'
import { deleteFolder, discard, saveAndRemove, type Saved } from './remove.ts'
import { rest, restoreFiles, wake } from './rest.ts'
import { mayTidy, verdictOn } from './tidy.ts'
import { Trash } from './trash.ts'
import { Worktree } from './worktree.ts'

export type Settings = IncludeSettings

/** A worktree's place in its child's folder. */
const HOME = 'worktree'

/** What a group's members start from is kept beside the group's folder, which its runner removes. */
const START = '.start'
export const startIdOf = (groupId: string): string => groupId + START

const removedByHand = (owner: Owner): HarnessError =>
  new HarnessError(
    'Its worktree was removed from the disk. Its files as of its last result are in the git ref ' +
      `${refOf(labelOf(owner), 'work')}. Delete this subagent, and start another.`,
    'WORKTREE_GONE',
  )

/** The checkout of a deleted child, which stays because its work could not be saved. */
export interface Unsaved {
  folder: string
  name: string
  source: Source
  cause: string
  /** Epoch milliseconds. */
  at: number
}

/**
 * All the worktrees, each in a folder named after its child's id.
 * Jobs on one worktree run one at a time, and so do jobs on one parent's files.
 */
export class WorktreeStore {
  readonly trash: Trash
  /** The ids of the worktrees that this store has made, if they end with the process. */
  readonly temporary: Set<string> | undefined
  /** Hears of a resting checkout whose files were put back only to be read. */
  onRestored: (id: string) => void = () => {}
  /** By child. Each start tries those removals again, which fills this anew. */
  readonly unsaved: Map<string, Unsaved> = new Map()
  readonly #folder: string
  readonly #settings: () => Settings
  readonly #queue = new KeyedQueue()

  /** `temporary` is for a DSH that forgets its children when it exits, as a headless run does. */
  constructor(folder: string, settings: () => Settings, { temporary = false }: { temporary?: boolean } = {}) {
    this.#folder = folder
    this.#settings = settings
    this.trash = new Trash(join(folder, '.trash'))
    this.temporary = temporary ? new Set() : undefined
  }

  /** Returns the folder that the child is to work in. A member of a group gets the files that `recordStart` saw. */
  async create(owner: Owner, parentFolder: string, options: { groupId?: string; setup?: Setup } = {}): Promise<string> {
    const { groupId, setup } = options
    const start = groupId === undefined ? undefined : await this.read(startIdOf(groupId))
    const worktree = await this.#describe(
      owner,
      start?.state.source ?? (await this.sourceOf(await realpath(parentFolder))),
    )
    if (start) worktree.state = { ...start.state, ...worktree.state, base: start.state.base }
    await this.#build(worktree, async (_, how) => {
      await createWorktree(worktree, how)
      if (setup) await setUp(worktree, setup, how.settings)
      await worktree.save({ filled: true })
    })
    return worktree.cwd
  }

  /** Stores the parent's files as they are now, for the members of a group. */
  async recordStart({ id, name }: Owner, parentFolder: string): Promise<void> {
    const source = await this.sourceOf(await realpath(parentFolder))
    const worktree = await this.#describe({ id: startIdOf(id), name }, source, labelOf({ id, name }))
    await this.#build(worktree, recordParent)
  }

  async #describe(owner: Owner, source: Source, label: string = labelOf(owner)): Promise<Worktree> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 })
    // In case DSH's home is inside a repository.
    await writeFile(join(this.#folder, '.gitignore'), '*\n', { flag: 'wx' }).catch(() => {})
    const worktree = describeWorktree(join(await realpath(this.#folder), owner.id, HOME), label, source)
    worktree.state.name = owner.name
    if (this.temporary?.add(owner.id)) worktree.state.endsWith = { pid: process.pid, host: hostname() }
    return worktree
  }

  async #build(worktree: Worktree, fill: typeof createWorktree): Promise<void> {
    await mkdir(worktree.home, { recursive: true })
    try {
      const { root } = worktree.state.source
      await fill(worktree, { settings: this.#settings(), exclusive: job => this.exclusive(root, job) })
    } catch (error) {
      await discard(worktree, this.trash).catch((cause: unknown) => warn(`could not remove ${worktree.home}`, cause))
      throw error
    }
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

  /** A worktree as it is now, without its lock. Its files may be absent. */
  async read(id: string): Promise<Worktree | undefined> {
    const home = await realpath(join(this.#folder, id, HOME)).catch(ifMissing)
    return home === undefined ? undefined : Worktree.open(home)
  }

  /** The ignored files that deleted children left, of their work on one repository. */
  kept(repository: Repository): Promise<Kept[]> {
    return keptIn(this.#folder, repository)
  }

  /** Frees the files of a checkout that has nothing to save. */
  async rest(id: string, isIdle: () => boolean): Promise<void> {
    const { disposable } = this.#settings()
    await this.#ifPresent(id, worktree => rest(worktree, { disposable, trash: this.trash, isIdle }))
  }

  /** Undoes `rest`, and says whether that was needed. Call it before anybody works in the checkout. */
  async wake(id: string, setup?: Setup): Promise<boolean> {
    const woke = await this.#ifPresent(id, async worktree => {
      if (!worktree.state.bare || !(await statOf(worktree.checkout))) return false
      await wake(worktree, this.#settings(), setup)
      return true
    })
    return woke === true
  }

  /** Saves what is unmerged, and removes the worktree. Undefined if its folder was gone already. */
  remove(id: string): Promise<Saved | undefined> {
    return this.#ifPresent(id, async worktree => {
      this.unsaved.delete(id)
      try {
        await worktree.save({ removing: true })
        await this.#recover(worktree)
        return await saveAndRemove(worktree, this.#settings().disposable, this.trash)
      } catch (error) {
        const { label, name = label, source } = worktree.state
        this.unsaved.set(id, { folder: worktree.checkout, name, source, cause: messageOf(error), at: Date.now() })
        throw error
      }
    })
  }

  /** For a checkout that is still in use: saves the work so far, and leaves the rest to `finishRemoval` or `resume`. */
  removeLater(id: string): Promise<Saved | undefined> {
    return this.#ifPresent(id, async worktree => {
      await worktree.save({ removing: true })
      await this.#makeReadable(id, worktree)
      const { commit } = await captureNow(worktree)
      const { base, label } = worktree.state
      return { ref: commit === base ? undefined : refOf(label, 'work'), inUse: worktree.checkout }
    })
  }

  /** Carries out a `removeLater`, if there was one. */
  async finishRemoval(id: string): Promise<Saved | undefined> {
    return (await this.#ifPresent(id, async ({ state }) => state.removing)) ? this.remove(id) : undefined
  }

  /** Finishes what a kill cut short: merges, removals and starts. It leaves alone what another DSH looks after. */
  async resume(inUse: (id: string) => boolean | Promise<boolean>): Promise<Saved[]> {
    const saved: (Saved | undefined)[] = []
    for (const id of (await readdir(this.#folder).catch(ifMissing)) ?? []) {
      try {
        // An earlier release deleted a worktree under this name.
        const halfDeleted = join(this.#folder, id, `${HOME}.trash`)
        if (await statOf(halfDeleted)) await deleteFolder(halfDeleted, this.trash)
        const verdict = await this.#ifPresent(id, async worktree => {
          if (!mayTidy(worktree.state, { keepsRecords: !this.temporary })) return 'keep'
          await this.#recover(worktree)
          const found = verdictOn(worktree.state, await inUse(id.replace(START, '')))
          if (found === 'discard') await discard(worktree, this.trash)
          return found
        })
        if (verdict === 'remove') saved.push(await this.remove(id))
      } catch (error) {
        warn(`could not tidy ${join(this.#folder, id)}`, error)
      }
    }
    await this.trash.emptyNow()
    return saved.filter(each => each !== undefined)
  }

  async #recover(worktree: Worktree): Promise<void> {
    if (worktree.state.journal) await this.#queue.run(worktree.parent.root, () => recover(worktree))
  }

  /** Without its files, a resting checkout would be read as work that deletes them all. */
  async #makeReadable(id: string, worktree: Worktree): Promise<void> {
    await this.#recover(worktree)
    await restoreFiles(worktree)
    if (worktree.state.bare) this.onRestored(id)
  }

  /** A parent that works in one of our checkouts is read as any child is: without its `.git`. */
  async sourceOf(parentFolder: string): Promise<Source> {
    const id = await this.ownerOf(parentFolder)
    if (id === undefined) return findSource(parentFolder)
    const source = await this.#ifPresent(id, async (worktree): Promise<Source> => {
      const { repository, checkout: root, index } = worktree
      const way = relative(root, parentFolder).replaceAll(sep, '/')
      await this.#makeReadable(id, worktree)
      const { commit: head } = await captureNow(worktree)
      return { repository, root, prefix: way && `${way}/`, index, head, untrusted: true }
    })
    if (!source) throw new HarnessError(`The worktree that holds ${parentFolder} is damaged.`, 'WORKTREE_GONE')
    return source
  }

  #ifPresent<T>(id: string, job: (worktree: Worktree) => Promise<T>): Promise<T | undefined> {
    return this.#queue.run(id, async () => {
      const worktree = await this.read(id)
      return worktree && job(worktree)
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
      await this.#makeReadable(owner.id, worktree)
      return job(worktree)
    })
    if (result === undefined) throw removedByHand(owner)
    return result
  }

  /** Runs a job on what a group's members start from, under its lock. */
  async useStart<T extends object>(group: Owner, job: (worktree: Worktree) => Promise<T>): Promise<T> {
    const result = await this.#ifPresent(startIdOf(group.id), job)
    if (result === undefined) throw removedByHand(group)
    return result
  }

  /** Runs a job that reads or writes a parent's files. Take this lock last, inside `use`. */
  exclusive<T>(root: string, job: () => Promise<T>): Promise<T> {
    return this.#queue.run(root, job)
  }
}
