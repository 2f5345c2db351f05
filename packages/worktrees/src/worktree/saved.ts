// Work that only a ref holds, because its child is gone. The refs are the whole record, so the list outlives a restart,
// a headless run and an erased session.
import type { FileChange } from '../api.ts'
import { gitOf, type Repository, type Source } from '../git/repository.ts'
import { lines } from '../git/run.ts'
import { snapshot } from '../git/snapshot.ts'
import { changedPaths, commit, differences, mergeTrees, summarize } from '../git/trees.ts'
import { refusal, writeFailed } from '../refusal.ts'
import { converge } from './apply.ts'
import { gitForMerging } from './attributes.ts'
import { filteredAmong } from './commits.ts'
import { checkInside } from './confine.ts'
import { labelOf, type Owner, refOf } from './names.ts'
import { recordMerge, withoutChild } from './undo.ts'
import type { Worktree } from './worktree.ts'
import { writeFiles } from './write.ts'

const REFS = 'refs/subagents'
const REF = /^refs\/subagents\/([^/]+)\/(work|base|branch|stash|undone)(?:-\w+)?$/

export interface SavedWork {
  ref: string
  /** Its difference from its first parent is the work. */
  commit: string
  kind: 'work' | 'branch' | 'stash' | 'undone'
  /** The child's. */
  name: string
  /** Of a branch's or a stash's newest commit. */
  subject?: string
  /** Epoch milliseconds. */
  at: number
}

function nameIn(body: string): string | undefined {
  try {
    return String((JSON.parse(body) as { name?: string }).name ?? '') || undefined
  } catch {
    // An earlier release stored no name.
    return undefined
  }
}

/** Newest first. Some may change no file, as does the `work` of a child that left only a stash. */
async function readRefs(repository: Repository): Promise<(SavedWork & { label: string; isEmpty: boolean })[]> {
  const git = gitOf(repository)
  const format = ['refname', 'objectname', 'tree', 'committerdate:unix', 'contents:subject', 'contents:body']
  const fields = await git.list(['for-each-ref', `--format=${format.map(name => `%(${name})%00`).join('')}`, REFS])
  const refs = Array.from({ length: Math.floor(fields.length / format.length) }, (_, index) => {
    const [ref = '', id = '', tree, seconds, subject, body = ''] = fields.slice(
      index * format.length,
      (index + 1) * format.length,
    )
    const [, label = '', kind] = REF.exec(ref.trim()) ?? []
    return { ref: ref.trim(), commit: id, tree, label, kind, subject, name: nameIn(body), at: Number(seconds) * 1000 }
  })
  // A worktree has a `base` for as long as it exists.
  const living = new Set(refs.filter(({ kind }) => kind === 'base').map(({ label }) => label))
  const saved = refs.filter(({ kind, label }) => kind === 'undone' || (kind && !living.has(label)))
  if (saved.length === 0) return []
  const input = lines(saved.map(each => `${each.commit}~^{tree}`))
  const startingTrees = (await git.text(['cat-file', '--batch-check=%(objectname)'], { input })).split('\n')
  const names = new Map(refs.filter(({ name }) => name).map(({ label, name }) => [label, name]))
  return saved
    .map(({ tree, kind, subject, ...each }, index) => ({
      ...each,
      kind: kind as SavedWork['kind'],
      name: names.get(each.label) ?? each.label,
      subject: kind === 'branch' || kind === 'stash' ? subject : undefined,
      isEmpty: tree === startingTrees[index],
    }))
    .toSorted((one, other) => other.at - one.at)
}

export const savedWorkIn = async (repository: Repository): Promise<SavedWork[]> =>
  (await readRefs(repository)).filter(({ isEmpty }) => !isEmpty)

export async function findSaved(repository: Repository, ref: string): Promise<SavedWork> {
  const saved = (await savedWorkIn(repository)).find(each => each.ref === ref)
  if (!saved) throw refusal(`${ref} holds no saved work.`, 'NO_SAVED_WORK', { reason: 'not-saved' })
  return saved
}

/** With the last of a child's work goes the empty ref beside it, which would keep its commits in the repository. */
export async function dropSaved(repository: Repository, { ref }: SavedWork): Promise<void> {
  const others = (await readRefs(repository)).filter(each => each.label === REF.exec(ref)?.[1] && each.ref !== ref)
  const going = [ref, ...(others.every(({ isEmpty }) => isEmpty) ? others.map(each => each.ref) : [])]
  await gitOf(repository).run(['update-ref', '--stdin'], { input: lines(going.map(each => `delete ${each}`)) })
}

/** For a deleted child whose folder was removed by hand, so that the work of its last turn counts as saved. */
export async function dropBase(repository: Repository, owner: Owner): Promise<void> {
  const git = gitOf(repository)
  const [work, base] = [refOf(labelOf(owner), 'work'), refOf(labelOf(owner), 'base')]
  const isUnmerged = (await git.text(['rev-list', '-1', '--ignore-missing', work, `^${base}`])) !== ''
  await git.run(['update-ref', '--stdin'], {
    input: lines((isUnmerged ? [base] : [work, base]).map(ref => `delete ${ref}`)),
  })
}

/** The child's own git made these commits, so they hold what a filter stores, such as an LFS pointer. */
async function refuseFiltered(worktree: Worktree, { kind, ref }: SavedWork, paths: readonly string[]): Promise<void> {
  if ((kind !== 'branch' && kind !== 'stash') || worktree.parent.untrusted) return
  const filtered = await filteredAmong(worktree, paths)
  if (filtered.length > 0)
    throw refusal(`Only your own git can restore ${ref}.`, 'FILTERED', {
      reason: 'restore-filtered',
      subject: filtered,
    })
}

export type Restored = { files: FileChange[] } | { conflicts: string[] }

/** Merges saved work into a session's files, all or none, as a merge that can be undone. After a kill, run it again. */
export function restoreSaved(
  source: Source,
  saved: SavedWork,
  { parentId, within }: { parentId?: string; within?: string },
): Promise<Restored> {
  const owner = { id: saved.commit, name: saved.name }
  const start = `${saved.commit}~`
  return withoutChild(source, labelOf(owner), worktree =>
    worktree.scan('parent', async (scan): Promise<Restored> => {
      const { git } = worktree
      const touched = await changedPaths(git, start, saved.commit)
      await refuseFiltered(worktree, saved, touched)
      const [before, merging] = await Promise.all([snapshot(scan, touched), gitForMerging(worktree, scan, touched)])
      const {
        tree: after,
        clean,
        conflicts,
      } = await mergeTrees(merging, start, { child: saved.commit, parent: before })
      if (!clean) return { conflicts }
      checkInside(source.root, await differences(git, before, after), within)
      const earlier = await commit(git, before, [], "The parent's files before a merge")
      const record = await recordMerge(worktree, { ...owner, parentId }, { before: earlier, after, work: saved.commit })
      try {
        await writeFiles(worktree, scan, before, after)
      } catch (error) {
        await converge(worktree, { side: 'parent', before, after }, 'before')
        throw writeFailed('The files are as they were.', error)
      }
      if (before !== after) await gitOf(source.repository).run(['update-ref', record.ref, record.commit])
      await dropSaved(source.repository, saved)
      return { files: await summarize(git, before, after) }
    }),
  )
}
