// Changes the files of one side, all or none. If DSH is killed partway, the journal says how to go on or back.
import { HarnessError, warn } from '@dsh-subagent-suite/kit/plugin'
import { gitOf } from '../git/repository.ts'
import { type Scan, snapshot } from '../git/snapshot.ts'
import { commit, type Difference, differences, differencesByPath, isSame } from '../git/trees.ts'
import { writeFailed } from '../refusal.ts'
import { moveBranch } from './branch.ts'
import { moveHead } from './clone.ts'
import { type Journal, syncOf, type Worktree } from './worktree.ts'
import { removeSpares, writeFiles } from './write.ts'

/** After this long, a process with the writer's id is taken to be another program. */
const LONGEST_WRITE_MS = 10 * 60 * 1000

export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0)
  } catch {
    return false
  }
}

/** The scan's index must hold `journal.before`. If one of the files changes meanwhile, the others are put back. */
export async function apply(worktree: Worktree, scan: Scan, journal: Journal): Promise<void> {
  const { before, after, next, record } = journal
  // Keeps all that the journal names from git's garbage collection.
  const held = [next.base, before, after, record?.commit]
  await worktree.setRef('base', await commit(worktree.git, `${next.base}^{tree}`, held, 'Sync'))
  await worktree.save({ journal: { ...journal, writer: { pid: process.pid, since: Date.now() } } })
  try {
    await writeFiles(worktree, scan, before, after)
    if (journal.move) await moveBranch(worktree, journal.move)
  } catch (error) {
    await rollBack(worktree, journal)
    throw writeFailed('The files could not be written, and are as they were.', error)
  }
  await finish(worktree, journal)
}

/** Completes the change that a kill cut short, if there is one. If that would overwrite an edit, it goes back. */
export async function recover(worktree: Worktree): Promise<void> {
  const { journal } = worktree.state
  if (!journal) return
  const { pid = 0, since = 0 } = journal.writer ?? {}
  if (pid !== process.pid && isRunning(pid) && Date.now() < since + LONGEST_WRITE_MS) {
    throw new HarnessError(`An earlier merge is still writing, in process ${pid}. Try again later.`, 'STILL_WRITING')
  }
  try {
    await converge(worktree, journal, 'after')
    if (journal.move) await moveBranch(worktree, journal.move)
  } catch (error) {
    warn(`took back a merge that was cut short in ${worktree.parent.root}`, error)
    return rollBack(worktree, journal)
  }
  await finish(worktree, journal)
}

async function finish(worktree: Worktree, { side, after, next, record }: Journal): Promise<void> {
  if (side === 'child') {
    // Its files are what counts, so a clone that the child has broken does not fail the update.
    await moveHead(worktree, after).catch((error: unknown) => warn(`could not commit in ${worktree.checkout}`, error))
  }
  if (record) await gitOf(worktree.repository).run(['update-ref', record.ref, record.commit])
  await worktree.save({ ...syncOf(next), journal: undefined })
}

async function rollBack(worktree: Worktree, journal: Journal): Promise<void> {
  await converge(worktree, journal, 'before')
  await worktree.save({ journal: undefined })
}

/** Brings half-written files to one end of the journal. One that somebody has edited stays, and bars the way forward. */
export async function converge(
  worktree: Worktree,
  { side, before, after }: Pick<Journal, 'side' | 'before' | 'after'>,
  end: 'before' | 'after',
): Promise<void> {
  const planned = await differences(worktree.git, before, after)
  const paths = planned.map(({ path }) => path)
  await worktree.scan(side, async scan => {
    await removeSpares(worktree, scan.root, paths)
    const now = await snapshot(scan, paths)
    const changed = await differencesByPath(scan.git, before, now)
    const changes: Difference[] = []
    for (const plan of planned) {
      const { path } = plan
      const found = changed.has(path) ? changed.get(path)?.after : plan.before
      if (isSame(found, plan[end])) continue
      // A kill can come while a file is moved aside.
      if (!found || isSame(found, plan.before) || isSame(found, plan.after)) {
        changes.push({ path, before: found, after: plan[end] })
      } else if (end === 'after') throw new Error(`${path} has been edited since`)
    }
    await writeFiles(worktree, scan, now, await worktree.overlay(now, changes))
  })
}
