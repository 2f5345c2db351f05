import { join } from 'node:path'
import { HarnessError, messageOf } from '@dsh-subagent-suite/kit/plugin'
import { type Filters, sortFilters } from './filters.ts'
import { checkVersion, Git } from './run.ts'

/** The user's repository. It holds every object and ref that a worktree's work is kept in. */
export interface Repository {
  /** The git directory that all its worktrees share. */
  gitDir: string
  objectFormat: string
  /** The part of its config that describes files and people, and can start no program. */
  settings: Record<string, string>
  /** Set if it has a filter that encrypts files. */
  filters?: Filters
}

/** A working tree that a child starts from, and merges into. */
export interface Source {
  repository: Repository
  root: string
  /** The way from `root` to the parent's folder: empty, or ending in a slash. */
  prefix: string
  /** Its index file, which is only ever copied. */
  index: string
  /** Undefined before the first commit. */
  head?: string
  /** It is another child's checkout, so git must never read its `.git`. */
  untrusted: boolean
}

const SETTINGS =
  '^(core\\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|excludesfile|attributesfile|sharedrepository|longpaths)|user\\.(name|email))$'

export const objectsOf = ({ gitDir }: Repository): string => join(gitDir, 'objects')

export const gitOf = ({ gitDir }: Repository): Git => new Git(gitDir, { GIT_DIR: gitDir })

/** These are only read, and never copied. */
const OTHER_KEYS = '^(filter\\..+|remote\\..+\\.promisor)$'

async function configOf(git: Git): Promise<Record<string, string>> {
  const entries = await git.list(['config', '-z', '--get-regexp', `${SETTINGS}|${OTHER_KEYS}`], { allow: [1] })
  return Object.fromEntries(entries.map(entry => entry.split('\n')).map(([key = '', value = 'true']) => [key, value]))
}

/** A partial clone fetches a file when it is first checked out. We start no fetch, which runs configured programs. */
async function checkFetched(git: Git, head: string): Promise<void> {
  if (!/^\?/m.test(await git.text(['rev-list', '--objects', '--quiet', '--missing=print', '--no-walk', head]))) return
  const problem = 'This partial clone has not fetched the files outside its sparse checkout.'
  throw new HarnessError(`${problem} The user can fetch them with git sparse-checkout disable.`, 'NOT_FETCHED')
}

let versionChecked = false

/** Finds the working tree that holds a folder of the user's. */
export async function findSource(folder: string): Promise<Source> {
  const git = new Git(folder)
  const questions = ['--show-toplevel', '--show-prefix', '--git-common-dir', '--git-dir', '--show-object-format']
  const answers = await git
    .text(['rev-parse', '--path-format=absolute', ...questions, '--verify', '-q', 'HEAD'], { allow: [1] })
    .catch((error: unknown) => {
      if (!/not a git repository|must be run in a work tree/.test(messageOf(error))) throw error
      throw new HarnessError(`${folder} is not in a git repository.`, 'NOT_A_REPOSITORY')
    })
  const [config] = await Promise.all([configOf(git), versionChecked || checkVersion(git)])
  versionChecked = true
  const [root = '', prefix = '', gitDir = '', ownGitDir = '', objectFormat = '', head] = answers.split('\n')
  if (prefix && (await git.run(['check-ignore', '-q', '.'], { allow: [1] })).exitCode === 0) {
    throw new HarnessError(`The git repository at ${root} ignores ${folder}.`, 'NOT_A_REPOSITORY')
  }
  if (head && Object.keys(config).some(key => key.endsWith('.promisor'))) await checkFetched(git, head)
  const settings = Object.fromEntries(Object.entries(config).filter(([key]) => /^(core|user)\./.test(key)))
  const repository = { gitDir, objectFormat, settings, filters: sortFilters(config) }
  return { repository, root, prefix, index: join(ownGitDir, 'index'), head, untrusted: false }
}
