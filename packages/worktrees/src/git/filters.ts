// Filters that keep a file's content out of the repository. A filter is a command from the config, which a sandboxed
// session can write, so we never run the one that is configured.
import { symlink } from 'node:fs/promises'
import { join } from 'node:path'

/** Names of filters, by what we do with their files. Stored with a worktree. */
export interface Filters {
  /** We run git-crypt ourselves, so these files are stored encrypted. */
  gitCrypt: string[]
  /** These may encrypt too. Their files are treated as ignored ones, which are copied but never stored. */
  withheld: string[]
  /** These files are taken as they are on the disk. */
  off: string[]
}

const GIT_CRYPT = /^git-crypt(?:-([\w-]+))?$/

/** Undefined if no filter hides content. `config` has the repository's `filter.*` keys. */
export function sortFilters(config: Record<string, string>): Filters | undefined {
  const names = new Set(Object.keys(config).flatMap(key => /^filter\.(.+)\.\w+$/.exec(key)?.[1] ?? []))
  const filters: Filters = { gitCrypt: [], withheld: [], off: [] }
  for (const name of names) {
    const [smudge = 'cat', process, required = ''] = ['smudge', 'process', 'required'].map(
      key => config[`filter.${name}.${key}`],
    )
    // gitattributes(5): a filter is "required" if what the repository holds is a pointer, or is encrypted.
    const hides = /^(true|yes|on|1)$/i.test(required) && (smudge !== 'cat' || process) && name !== 'lfs'
    filters[GIT_CRYPT.test(name) ? 'gitCrypt' : hides ? 'withheld' : 'off'].push(name)
  }
  return filters.gitCrypt.length + filters.withheld.length > 0 ? filters : undefined
}

type Settings = Record<string, string>

const driver = (name: string, keys: Settings): [string, string][] =>
  Object.entries(keys).map(([key, value]) => [`filter.${name}.${key}`, value])

function gitCryptDriver(name: string): [string, string][] {
  const key = GIT_CRYPT.exec(name)?.[1]
  const flag = key ? ` --key-name=${key}` : ''
  return driver(name, { clean: `git-crypt clean${flag}`, smudge: `git-crypt smudge${flag}`, required: 'true' })
}

/** For our git directory. An empty command turns off a filter of the global config. */
export function ownFilterSettings({ gitCrypt, withheld, off }: Filters): Settings {
  const none = { clean: '', smudge: '', process: '', required: 'false' }
  return Object.fromEntries([
    ...gitCrypt.flatMap(gitCryptDriver),
    ...[...withheld, ...off].flatMap(name => driver(name, none)),
  ])
}

/** For the child's clone, whose commits are copied to the repository. It cannot commit a withheld file. */
export function cloneFilterSettings({ gitCrypt, withheld }: Filters): Settings {
  const refusing = { clean: 'echo Leave this file out of your commits. >&2; false', smudge: 'cat', required: 'true' }
  return Object.fromEntries([...gitCrypt.flatMap(gitCryptDriver), ...withheld.flatMap(name => driver(name, refusing))])
}

/** git-crypt looks for its keys in the git directory. A link leaves them where `git-crypt lock` removes them. */
export async function linkKeys(gitDir: string, repository: { gitDir: string; filters?: Filters }): Promise<void> {
  if (!repository.filters?.gitCrypt.length) return
  await symlink(join(repository.gitDir, 'git-crypt'), join(gitDir, 'git-crypt'), 'junction')
}
