// Real repositories in temporary folders, and a store beside them.
import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { devNull, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { Merger } from '../src/worktree/merger.ts'
import { labelOf } from '../src/worktree/names.ts'
import { WorktreeStore } from '../src/worktree/store.ts'

export type Files = Record<string, string | Uint8Array | null>

/** Lines far enough apart for git to merge edits to each. */
export const lines = (first = 'first', last = 'last') => `${first}\n2\n3\n4\n5\n6\n7\n${last}\n`

export class Folder {
  readonly path: string

  constructor(path: string) {
    this.path = path
  }

  at = (path: string) => join(this.path, path)
  has = (path: string) => existsSync(this.at(path))
  read = (path: string) => readFileSync(this.at(path), 'utf8')
  sh = (command: string) => execFileSync('sh', ['-ec', command], { cwd: this.path, stdio: 'pipe' }).toString().trimEnd()
  commit = (message = 'change') => this.sh(`git add -A; git commit -qm '${message}'`)

  /** `null` deletes. */
  write(files: Files) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(this.at(path)), { recursive: true })
      if (content === null) rmSync(this.at(path), { recursive: true })
      else writeFileSync(this.at(path), content)
    }
    return this
  }
}

/** A repository with these files committed, or with no commit if there are none. */
export function setUp(files: Files = { 'a.txt': lines(), 'b.txt': 'b\n' }, init = '') {
  // On Linux a repository in /tmp takes a path of its own, which one test covers.
  const base = process.platform === 'linux' && !init.includes('#tmp') ? '/var/tmp' : tmpdir()
  const top = new Folder(realpathSync(mkdtempSync(join(base, 'work trees-'))))
  onTestFinished(() => rmSync(top.path, { recursive: true, force: true }))
  top.write({ gitconfig: '[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n' })
  vi.stubEnv('GIT_CONFIG_GLOBAL', top.at('gitconfig'))
  vi.stubEnv('GIT_CONFIG_SYSTEM', devNull)
  onTestFinished(() => void vi.unstubAllEnvs())

  top.sh(`git init -q 'my project' ${init}`)
  const parent = new Folder(top.at('my project')).write(files)
  if (Object.keys(files).length > 0) parent.commit('start')
  const settings = { include: ['node_modules', '.env'], disposable: ['node_modules'] }
  /** The store, with its merger's methods beside its own. */
  function reopen() {
    const opened = new WorktreeStore(top.at('store'), () => settings)
    const merger = new Merger(opened, () => settings)
    return Object.assign(opened, {
      merger,
      changes: merger.changes.bind(merger),
      diff: merger.diff.bind(merger),
      merge: merger.merge.bind(merger),
      update: merger.update.bind(merger),
    })
  }
  const store = reopen()

  async function start(from = parent.path, name = 'Child') {
    const owner = { id: randomUUID(), name }
    const folder = new Folder(await store.create(owner, from))
    return Object.assign(folder, owner, { label: labelOf(owner), home: top.at(`store/${owner.id}/worktree`) })
  }
  return { top, parent, settings, store, reopen, start }
}
