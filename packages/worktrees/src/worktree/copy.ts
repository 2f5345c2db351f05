// Ignored files are copied, never linked, so that no write of the child's reaches the parent's.
import { constants } from 'node:fs'
import { copyFile, lstat, mkdir, readdir, readFile, readlink, symlink, utimes, writeFile } from 'node:fs/promises'
import { dirname, isAbsolute, join, relative, resolve } from 'node:path'
import { ifMissing, isInside } from '../files.ts'
import { isStaleBytecode, mayNameProject, relocate, type Roots } from './relocate.ts'

/** Node has four threads for files. A longer queue would only hold up DSH's own reads. */
const COPIES_AT_ONCE = 8

interface Route extends Roots {
  /** Where the copies are written. They work once they have been moved to `to`. */
  draft: string
}

/** A link into the project leads into the copy. One that leaves the project leads where it did. */
async function copyLink({ from, to, draft }: Route, path: string): Promise<void> {
  const written = await readlink(join(from, path))
  const target = resolve(from, dirname(path), written)
  const inCopy = isAbsolute(written) ? join(to, relative(from, target)) : written
  await symlink(isInside(from, target) ? inCopy : target, join(draft, path), 'junction')
}

/** Copies one entry, and returns those inside it. */
async function copyEntry(route: Route, path: string): Promise<string[]> {
  const [from, to] = [join(route.from, path), join(route.draft, path)]
  const found = await lstat(from)
  if (found.isDirectory()) {
    await mkdir(to, { recursive: true })
    return (await readdir(from)).map(name => `${path}/${name}`)
  }
  if (found.isSymbolicLink()) await copyLink(route, path)
  else if (found.isFile() && !isStaleBytecode(path)) {
    const relocated = mayNameProject(path, found.size) && relocate(path, await readFile(from), route)
    if (relocated) await writeFile(to, relocated, { mode: found.mode })
    else await copyFile(from, to, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL)
    await utimes(to, found.atimeMs / 1000, found.mtimeMs / 1000)
  }
  return []
}

export async function copyPaths(route: Route, paths: readonly string[]): Promise<void> {
  for (const folder of new Set(paths.map(dirname))) await mkdir(join(route.draft, folder), { recursive: true })
  const queue = [...paths]
  while (queue.length > 0) {
    // A file may vanish meanwhile, as a cache's do. A failure waits for the other copies, so that clean-up can follow.
    const batch = queue.splice(-COPIES_AT_ONCE).map(path => copyEntry(route, path).catch(ifMissing))
    await Promise.allSettled(batch)
    for (const inside of await Promise.all(batch)) for (const path of inside ?? []) queue.push(path)
  }
}
