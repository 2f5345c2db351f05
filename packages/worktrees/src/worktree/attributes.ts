import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type Git, records } from '../git/run.ts'
import type { Scan } from '../git/snapshot.ts'
import type { Worktree } from './worktree.ts'

/** The values of the `merge` attribute that need no program. */
const BUILT_IN: Record<string, string> = { union: 'merge=union', binary: '-merge', unset: '-merge' }

/** Git for merging these paths as the parent's `merge` attributes say. A custom driver is never run. */
export async function gitForMerging(worktree: Worktree, parent: Scan, paths: readonly string[]): Promise<Git> {
  const fields = await parent.git.list(['check-attr', '-z', '--stdin', 'merge'], { input: records(paths) })
  const rules = paths.flatMap((path, index) => {
    const value = fields[3 * index + 2] ?? ''
    const pattern = path.replaceAll(/[\\*?[]/g, '\\$&').replaceAll(/\s/g, '[[:space:]]')
    return Object.hasOwn(BUILT_IN, value) ? [`/${pattern} ${BUILT_IN[value]}\n`] : []
  })
  const folder = join(worktree.ownGitDir, 'merging')
  await mkdir(folder, { recursive: true })
  await writeFile(join(folder, '.gitattributes'), rules.join(''))
  return worktree.git.with({ GIT_WORK_TREE: folder }, folder)
}
