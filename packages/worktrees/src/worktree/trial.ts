// A checkout that exists for one job, such as testing a merge before it is applied. No child works in it.
import { randomUUID } from 'node:crypto'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { warn } from '@dsh-subagent-suite/kit/plugin'
import type { Source } from '../git/repository.ts'
import { commit } from '../git/trees.ts'
import { createWorktree, describeWorktree } from './create.ts'
import type { Setup } from './equip.ts'
import { labelOf } from './names.ts'
import { discard } from './remove.ts'
import type { Settings, WorktreeStore } from './store.ts'
import type { Worktree } from './worktree.ts'

export interface Trial {
  /** The worktree whose work is being tried. */
  of: Worktree
  /** The working tree whose ignored files, such as dependencies, it gets. */
  source: Source
  tree: string
  settings: Settings
  setup?: Setup
}

/** Call it with no lock held. After a kill, the store's `resume` discards the checkout like any half-made one. */
export async function inTrial<T>(
  store: WorktreeStore,
  trial: Trial,
  job: (checkout: Worktree) => Promise<T>,
): Promise<T> {
  const { of, source, tree, settings, setup } = trial
  const id = randomUUID()
  const checkout = describeWorktree(
    join(of.home, '../..', `${id}.trial`, 'worktree'),
    labelOf({ id, name: 'trial' }),
    source,
  )
  const base = await commit(of.git, tree, [source.head], 'Files on trial')
  checkout.state = { ...checkout.state, base, endsWith: of.state.endsWith }
  await mkdir(checkout.home, { recursive: true })
  try {
    await createWorktree(checkout, { settings, exclusive: read => store.exclusive(source.root, read) })
    await setup?.(checkout)
    return await job(checkout)
  } finally {
    await discard(checkout, store.trash).catch((error: unknown) => warn(`could not remove ${checkout.home}`, error))
  }
}
