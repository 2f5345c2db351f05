// Git LFS keeps a file's content beside the objects, so a commit that is copied without it holds only a pointer.
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { copyFile, mkdir, open, realpath, rename, rm } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { filesUnder, ifMissing, statOf } from '../files.ts'
import { gitOf } from '../git/repository.ts'
import type { Worktree } from './worktree.ts'

async function sha256Of(path: string): Promise<string> {
  const hash = createHash('sha256')
  await pipeline(createReadStream(path), hash)
  return hash.digest('hex')
}

/** Copies the clone's LFS content into the repository. The child could write anything there, so each file is hashed. */
export async function importLfsObjects({ checkout, clonePath, repository }: Worktree): Promise<void> {
  const own = join(checkout, clonePath, 'lfs/objects')
  if ((await realpath(own).catch(ifMissing)) !== own) return
  const storage = await gitOf(repository).text(['config', '--default=lfs', '--get', 'lfs.storage'])
  for (const path of await filesUnder(own, '')) {
    const id = basename(path)
    const target = resolve(repository.gitDir, storage, 'objects', id.slice(0, 2), id.slice(2, 4), id)
    if (!/^[\da-f]{64}$/.test(id) || !(await statOf(join(own, path)))?.isFile() || (await statOf(target))) continue
    const draft = `${target}.${process.pid}.tmp`
    await mkdir(dirname(target), { recursive: true })
    await copyFile(join(own, path), draft)
    // The clone is deleted next, so the copy must have reached the disk.
    const file = await open(draft)
    await file.sync().finally(() => file.close())
    await ((await sha256Of(draft)) === id ? rename(draft, target) : rm(draft))
  }
}
