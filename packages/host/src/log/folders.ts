import { readdir } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { PATCHES } from '../patches/index.ts'

/** Paths by folder name, which is the session's id. They come from reading the disk, never from an id. */
export type SessionFolders = ReadonlyMap<string, readonly string[]>

async function foldersIn(path: string): Promise<string[]> {
  try {
    return (await readdir(path, { withFileTypes: true })).filter(entry => entry.isDirectory()).map(({ name }) => name)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return []
    throw error
  }
}

/** Scans `<root>/<project>/<session>`. Undefined if the store keeps sessions in some other way. */
export async function findSessionFolders(ctx: Context): Promise<SessionFolders | undefined> {
  const log = PATCHES.logPath.use(ctx)
  if (!log) return undefined
  const root = resolve(log, '../../..')
  const folders = new Map<string, string[]>()
  for (const project of await foldersIn(root)) {
    for (const name of await foldersIn(join(root, project))) {
      folders.set(name, [...(folders.get(name) ?? []), join(root, project, name)])
    }
  }
  return folders
}
