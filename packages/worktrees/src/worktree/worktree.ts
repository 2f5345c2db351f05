import { randomUUID } from 'node:crypto'
import { readdir, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { replaceFile } from '@dsh-subagent-suite/kit/storage'
import { copyIndex, ifMissing, statOf, textOf } from '../files.ts'
import { gitOf, objectsOf, type Repository, type Source } from '../git/repository.ts'
import { Git } from '../git/run.ts'
import { distrustIndex, type Scan, setEntries, withhold } from '../git/snapshot.ts'
import { asIndexEntry, type Difference } from '../git/trees.ts'
import { refOf } from './names.ts'

/** What a merge or an update changes in the state, once its files are written. */
export interface Sync {
  /** The commit whose files both sides have taken in. What differs from it is new. */
  base: string
  /** The files that the last update left in conflict. */
  conflicts: string[]
  /** Those of `conflicts` about which the child has yet to answer. */
  unsettled?: string[]
  /** The commit that the child was on. The default is `base`. */
  anchor?: string
  /** The parent's files as the child last got them. The default is `base`. */
  given?: string
  /** The parent's HEAD at that time. The default is `source.head`. */
  committed?: string
  /** The last merge, and the state that its undo restores. */
  previous?: { ref: string; sync: Sync }
}

/** Has every key, so that saving it also unsets those that are undefined. */
export function syncOf({ base, conflicts, unsettled, anchor, given, committed, previous }: Sync): Sync {
  return { base, conflicts, unsettled, anchor, given, committed, previous }
}

/** A move of the parent's HEAD. `from` is undefined on a branch that has no commit yet. */
export interface Move {
  from?: string
  to: string
}

export interface MergeRecord {
  ref: string
  commit: string
}

/** A change of files that has begun. */
export interface Journal {
  side: 'parent' | 'child'
  /** Commits of that side's files. */
  before: string
  after: string
  next: Sync
  move?: Move
  /** What undoes it, to be stored at that ref once it is complete. */
  record?: MergeRecord
  /** The process that is writing, and since when. */
  writer?: { pid: number; since: number }
}

/** Commits on the child's branch that stand for the parent's HEAD, index and files. */
export interface Uncommitted {
  head: string
  staged?: string
  files: string
}

/** Another child, whose work is in this one's base. */
export interface Foundation {
  id: string
  name: string
  /** Set if some of that work was unmerged: how many merges it had by then. */
  mergesBefore?: number
}

/** Stored as `state.json`. Add only optional fields. */
export interface State extends Sync {
  /** Unique, and safe in a ref and in a path. */
  label: string
  /** The child's, for the list of saved work. */
  name?: string
  source: Source
  /** Another checkout of the repository, to which the parent has moved. */
  target?: Source
  /** The name of the checkout's folder. */
  folderName: string
  /** The commits at the refs that the clone was given. They are not the child's work. */
  inherited: string[]
  /** What the parent had not committed at the start. */
  uncommitted?: Uncommitted
  /** The process that is making it. Unset once its child exists. */
  creator?: number
  /** All its files were written, so a child may have worked in it. */
  filled?: boolean
  journal?: Journal
  /** Its child was deleted. */
  removing?: boolean
  /** The process that forgets its child at exit, such as a headless run. */
  endsWith?: { pid: number; host: string }
  /** The commit whose files were taken out of the checkout while its child rests. */
  resting?: string
  /** Since a rest, it lacks the parent's ignored files and what `setup` makes. */
  bare?: boolean
  /** Ignored paths of the parent's that were not copied. */
  notBrought?: string[]
  /** Each comes after those that it builds on. */
  buildsOn?: Foundation[]
  /** The versions of their manifests for which it has their installed packages. */
  manifests?: string
}

const STATE_FILE = 'state.json'

/**
 * One child's folder. The child can write only to the checkout inside it. Beside that are the state, and a git
 * directory that only we write, through which we read and write both the child's files and its parent's.
 */
export class Worktree {
  readonly home: string
  state: State
  /** The files that scans have left out, because their content must not be stored. */
  readonly withheld: Set<string> = new Set()

  constructor(home: string, state: State) {
    this.home = home
    this.state = state
  }

  static async open(home: string): Promise<Worktree | undefined> {
    const text = await textOf(join(home, STATE_FILE))
    return text ? new Worktree(home, JSON.parse(text) as State) : undefined
  }

  async save(change: Partial<State> = {}): Promise<void> {
    const state = { ...this.state, ...change }
    await replaceFile(join(this.home, STATE_FILE), JSON.stringify(state))
    this.state = state
  }

  get repository(): Repository {
    return this.state.source.repository
  }

  /** The working tree that it merges into. */
  get parent(): Source {
    return this.state.target ?? this.state.source
  }

  get checkout(): string {
    return join(this.home, 'files', this.state.folderName)
  }

  /** Where the child works. */
  get cwd(): string {
    return join(this.checkout, this.state.source.prefix, '.')
  }

  /** The child's git directory, from the checkout. Its sandbox lets it write only below `cwd`. */
  get clonePath(): string {
    const { prefix } = this.state.source
    // A folder with a `.git` in it is safe from `git clean`.
    return prefix ? `${prefix}.dsh-clone/.git` : '.git'
  }

  get ownGitDir(): string {
    return join(this.home, 'git')
  }

  /** Remembers the sizes and dates of the checkout's files, so that only changed ones are read. */
  get index(): string {
    return join(this.ownGitDir, 'checkout.index')
  }

  get excludes(): string {
    return join(this.ownGitDir, 'info/exclude')
  }

  /** Git with our config, on the repository's objects. */
  get git(): Git {
    return new Git(this.ownGitDir, { GIT_DIR: this.ownGitDir, GIT_OBJECT_DIRECTORY: objectsOf(this.repository) })
  }

  scratchPath(): string {
    return join(this.ownGitDir, `scratch-${randomUUID()}`)
  }

  /** The reflog keeps earlier states of the work, in case the child destroys its own files. */
  async setRef(which: 'work' | 'base', commit: string): Promise<void> {
    await gitOf(this.repository).run(['update-ref', '--create-reflog', refOf(this.state.label, which), commit])
  }

  bind(root: string, index: string): Scan {
    const git = this.git.with({ GIT_WORK_TREE: root, GIT_INDEX_FILE: index }, root)
    return { root, index, excludes: this.excludes, git }
  }

  /** Runs a job on one side's files, with a scratch copy of its index. */
  async scan<T>(side: Journal['side'], job: (scan: Scan) => Promise<T>): Promise<T> {
    const [source, base] = [this.parent, this.state.base]
    const scan = this.bind(side === 'child' ? this.checkout : source.root, this.scratchPath())
    try {
      await copyIndex(side === 'child' ? this.index : source.index, scan.index)
      if (side === 'child') await scan.git.run(['read-tree', '--reset', base])
      else if (!source.untrusted) {
        await this.#copySharedIndexes()
        await distrustIndex(scan, new Git(source.root))
      }
      const filters = this.repository.filters?.withheld ?? []
      for (const path of await withhold(scan, filters)) this.withheld.add(path)
      return await job(scan)
    } finally {
      await rm(scan.index, { force: true })
    }
  }

  /** Runs a job on a scratch index that holds a tree. */
  async withIndexOf<T>(tree: string, job: (git: Git) => Promise<T>): Promise<T> {
    const index = this.scratchPath()
    const git = this.git.with({ GIT_INDEX_FILE: index })
    try {
      await git.run(['read-tree', tree])
      return await job(git)
    } finally {
      await rm(index, { force: true })
    }
  }

  /** The tree with these paths as they are after their changes. */
  async overlay(tree: string, changes: readonly Difference[]): Promise<string> {
    if (changes.length === 0) return tree
    return this.withIndexOf(tree, async git => {
      await setEntries(git, changes.map(asIndexEntry))
      return git.text(['write-tree', '--missing-ok'])
    })
  }

  /** The tree of what the parent has staged. Undefined while git has a conflict there. */
  async staged(): Promise<string | undefined> {
    const index = this.scratchPath()
    try {
      await copyIndex(this.parent.index, index)
      await this.#copySharedIndexes()
      const git = this.git.with({ GIT_INDEX_FILE: index })
      return (await git.text(['write-tree', '--missing-ok'], { allow: [128] })) || undefined
    } finally {
      await rm(index, { force: true })
    }
  }

  /** With `core.splitIndex`, most of an index is in a second file. */
  async #copySharedIndexes(): Promise<void> {
    const folder = dirname(this.parent.index)
    for (const name of (await readdir(folder).catch(ifMissing)) ?? []) {
      const copy = join(this.ownGitDir, name)
      if (name.startsWith('sharedindex.') && !(await statOf(copy))) await copyIndex(join(folder, name), copy)
    }
  }
}
