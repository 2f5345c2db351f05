// The folders that hold deleted children's ignored files. A note beside each says whose they were.
import { readdir, rm, rmdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { replaceFile } from '@dsh-subagent-suite/kit/storage'
import { ifMissing, statOf, textOf } from '../files.ts'
import type { Repository } from '../git/repository.ts'
import type { Worktree } from './worktree.ts'

const NOTE = '.kept.json'

export interface Kept {
  folder: string
  name: string
  /** Of the repository that the child worked on. */
  gitDir: string
  /** Epoch milliseconds. */
  at: number
}

export const keptFolderOf = ({ home }: Worktree): string => join(dirname(home), 'kept')

export function noteKept({ home, state, repository }: Worktree): Promise<void> {
  const note = { name: state.name ?? state.label, gitDir: repository.gitDir, at: Date.now() }
  return replaceFile(join(dirname(home), NOTE), JSON.stringify(note))
}

/** `folders` holds a folder for each child. */
export async function keptIn(folders: string, { gitDir }: Repository): Promise<Kept[]> {
  const found: Kept[] = []
  for (const id of (await readdir(folders).catch(ifMissing)) ?? []) {
    const folder = join(folders, id, 'kept')
    const text = (await statOf(folder)) && (await textOf(join(folders, id, NOTE)))
    if (text) found.push({ ...(JSON.parse(text) as Omit<Kept, 'folder'>), folder })
  }
  return found.filter(kept => kept.gitDir === gitDir)
}

export async function dropKept({ folder }: Kept): Promise<void> {
  await rm(folder, { recursive: true, force: true })
  await rm(join(dirname(folder), NOTE), { force: true })
  await rmdir(dirname(folder)).catch(() => {})
}
