// Each merge leaves a commit whose difference from its first parent is that merge. Its message says whose it was, so
// that an undo needs nothing of the child, which may be deleted by then.
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import type { Undone } from '../api.ts'
import { textOf } from '../files.ts'
import { gitOf, type Repository, type Source } from '../git/repository.ts'
import { snapshot } from '../git/snapshot.ts'
import { changedPaths, commit, differences, isAncestor, mergeTrees, summarize } from '../git/trees.ts'
import { type Cause, refusal, writeFailed } from '../refusal.ts'
import { converge } from './apply.ts'
import { headOf, moveBranch, unstage } from './branch.ts'
import { checkInside } from './confine.ts'
import { MERGES, type Signature } from './names.ts'
import { makeOwnGitDir } from './own-git.ts'
import { type MergeRecord, type Move, Worktree } from './worktree.ts'
import { writeFiles } from './write.ts'

/** Stored as JSON in the body of the commit's message. Add only optional fields. */
interface Note extends Signature {
  /** The working tree that it went into. */
  root: string
  move?: Move
  /** Epoch milliseconds. */
  at: number
}

export interface PastMerge extends Note {
  ref: string
  commit: string
}

export async function recordMerge(
  worktree: Worktree,
  { id, name, parentId, topId }: Signature,
  { before, after, move, work }: { before: string; after: string; move?: Move; work: string },
): Promise<MergeRecord> {
  const note: Note = { id, name, parentId, topId, root: worktree.parent.root, move, at: Date.now() }
  const message = `Merge of subagent ${worktree.state.label}\n\n${JSON.stringify(note)}`
  const made = await commit(worktree.git, `${after}^{tree}`, [before, work, move?.to], message)
  return { ref: `${MERGES}/${worktree.state.label}/${made.slice(0, 8)}`, commit: made }
}

const isId = (text: string | undefined): boolean => text === undefined || /^[\da-f]+$/.test(text)

/** The merges that can be undone, newest first. */
export async function pastMerges(repository: Repository): Promise<PastMerge[]> {
  const format = '--format=%(refname)%00%(objectname)%00%(contents:body)%00'
  const fields = await gitOf(repository).list(['for-each-ref', format, MERGES])
  const merges: PastMerge[] = []
  for (let index = 0; index + 2 < fields.length; index += 3) {
    const [ref = '', id = '', body = ''] = fields.slice(index, index + 3)
    try {
      merges.push({ ...(JSON.parse(body) as Note), ref: ref.trim(), commit: id })
    } catch {
      // Somebody else's ref.
    }
  }
  return merges.filter(({ move }) => isId(move?.from) && isId(move?.to)).toSorted((one, other) => other.at - one.at)
}

/** Runs a job with a worktree that has no child, only the git directory through which the parent is read. */
export async function withoutChild<T>(
  source: Source,
  label: string,
  job: (worktree: Worktree) => Promise<T>,
): Promise<T> {
  const home = await mkdtemp(join(tmpdir(), 'dsh-undo-'))
  try {
    const worktree = new Worktree(home, {
      label,
      folderName: '',
      source,
      base: '',
      conflicts: [],
      inherited: [],
    })
    await makeOwnGitDir(worktree, await textOf(join(source.repository.gitDir, 'info/exclude')))
    return await job(worktree)
  } finally {
    await rm(home, { recursive: true, force: true })
  }
}

/** The move that takes the merge's commits off the branch. Undefined if they are off it already. */
async function moveBack({ git, parent, repository }: Worktree, move: Move): Promise<Partial<Move> | undefined> {
  const head = await headOf(parent.root)
  const firstWithCommits = (refs: string): Promise<string> =>
    gitOf(repository).text(['for-each-ref', '--count=1', '--format=%(refname:short)', '--contains', move.to, refs])
  if (head === move.from) {
    const branch = await firstWithCommits('refs/heads')
    if (!branch) return undefined
    throw refusal(`Its commits are on the branch ${JSON.stringify(branch)}. Undo it there.`, 'CANNOT_UNDO', {
      reason: 'undo-on-branch',
      subject: branch,
    })
  }
  const range = [move.from, move.to].flatMap(id => id?.slice(0, 12) ?? []).join('..')
  const refuse = (problem: string, reason: Cause['reason'] = 'undo-moved'): HarnessError =>
    refusal(`${problem} To add commits that take it back, with nothing staged: git revert ${range}`, 'CANNOT_UNDO', {
      reason,
      subject: `git revert ${range}`,
    })
  if (head !== move.to) {
    if (head && (await isAncestor(git, move.to, head))) {
      throw refuse('Your branch has newer commits on top of it. If those are merges too, undo them first.')
    }
    throw refuse('Your branch no longer ends in its commits.')
  }
  if (await firstWithCommits('refs/remotes')) throw refuse('Its commits have been pushed.', 'undo-pushed')
  return { from: move.to, to: move.from }
}

/** Merges the reverse of a merge into the parent's files. After a kill, running it again completes it. */
export function takeBack(source: Source, merge: PastMerge, within: string | undefined): Promise<Undone> {
  if (merge.root !== source.root) {
    throw refusal(`It was merged into ${merge.root}. Undo it from that folder.`, 'CANNOT_UNDO', {
      reason: 'undo-in-folder',
      subject: merge.root,
    })
  }
  return withoutChild(source, 'undo', async worktree => {
    const { git } = worktree
    const move = merge.move && !source.untrusted ? await moveBack(worktree, merge.move) : undefined
    const earlier = `${merge.commit}~`
    return worktree.scan('parent', async scan => {
      const before = await snapshot(scan, await changedPaths(git, earlier, merge.commit))
      const { tree: after, clean, conflicts } = await mergeTrees(git, merge.commit, { child: earlier, parent: before })
      if (!clean) {
        const problem = `What it merged has been changed since, in ${JSON.stringify(conflicts.slice(0, 10))}.`
        const nextMove = `Undo any later merge first, or take it back by hand: git diff ${merge.ref} ${merge.ref}~`
        throw refusal(`${problem} ${nextMove}`, 'CANNOT_UNDO', { reason: 'undo-changed', subject: conflicts })
      }
      checkInside(source.root, await differences(git, before, after), within)
      try {
        await writeFiles(worktree, scan, before, after)
        if (move) await moveBranch(worktree, move)
        else if (!source.untrusted) await unstage(worktree, merge.commit)
      } catch (error) {
        await converge(worktree, { side: 'parent', before, after }, 'before')
        throw writeFailed('The files are as they were.', error)
      }
      return { files: await summarize(git, before, after), uncommitted: move !== undefined }
    })
  })
}
