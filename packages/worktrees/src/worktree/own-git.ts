import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { textOf } from '../files.ts'
import { linkKeys, ownFilterSettings } from '../git/filters.ts'
import { makeGitDir } from '../git/git-dir.ts'
import type { Worktree } from './worktree.ts'

/** These win over the user's global config. */
const OWN_SETTINGS = {
  'core.splitindex': 'false',
  'core.sparsecheckout': 'false',
  'core.ignorestat': 'false',
  'core.safecrlf': 'false',
  'core.quotepath': 'false',
  'checkout.workers': String(Math.min(8, availableParallelism())),
  'merge.renames': 'true',
  // Otherwise a file that the child adds to a folder that the parent renamed is a conflict that no file shows.
  'merge.directoryrenames': 'false',
}

/** Makes the git directory through which the files of both sides are read and written. */
export async function makeOwnGitDir({ ownGitDir, repository }: Worktree, excludes: string): Promise<void> {
  const attributes = await textOf(join(repository.gitDir, 'info/attributes'))
  const { filters } = repository
  await makeGitDir(ownGitDir, repository, {
    settings: { ...repository.settings, ...OWN_SETTINGS, ...(filters && ownFilterSettings(filters)) },
    // This outranks every `.gitattributes`, so no file can name a filter for git to run.
    files: { 'info/attributes': filters ? attributes : `${attributes}\n* -filter\n`, 'info/exclude': excludes },
  })
  await linkKeys(ownGitDir, repository)
}
