import type { Stats } from 'node:fs'
import { copyFile, lstat, readdir, readFile, rename, stat, utimes } from 'node:fs/promises'
import { dirname, isAbsolute, join, relative, sep } from 'node:path'

/** A `catch` handler that turns "no such file" into undefined. */
export function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error
}

export const statOf = (path: string): Promise<Stats | undefined> => lstat(path).catch(ifMissing)

export const textOf = async (path: string): Promise<string> => (await readFile(path, 'utf8').catch(ifMissing)) ?? ''

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

/** Copies a git index with its date, by which git knows which entries it must not trust. */
export async function copyIndex(from: string, to: string): Promise<void> {
  const original = await stat(from).catch(ifMissing)
  if (!original) return
  await copyFile(from, to)
  await utimes(to, original.atime, Math.floor(original.mtimeMs / 1000))
}

/** The files and links under `root/folder`, as paths from `root`. It follows no link. */
export async function filesUnder(
  root: string,
  folder: string,
  skip?: (path: string, isFolder: boolean) => boolean | Promise<boolean>,
): Promise<string[]> {
  const found: string[][] = []
  for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
    const path = folder ? `${folder}/${entry.name}` : entry.name
    if (await skip?.(path, entry.isDirectory())) continue
    if (entry.isDirectory()) found.push(await filesUnder(root, path, skip))
    else if (entry.isFile() || entry.isSymbolicLink()) found.push([path])
  }
  return found.flat()
}

/** The folders on the way to each of these paths. */
export function foldersOf(paths: Iterable<string>): Set<string> {
  const folders = new Set<string>()
  for (const path of paths) {
    for (let folder = dirname(path); folder !== '.' && !folders.has(folder); folder = dirname(folder))
      folders.add(folder)
  }
  return folders
}

/** Moves what `from` holds into `to`. It replaces nothing, and follows no link. */
export async function moveInto(from: string, to: string): Promise<void> {
  for (const entry of await readdir(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)]
    const found = await statOf(target)
    if (!found) await rename(source, target)
    else if (found.isDirectory() && entry.isDirectory()) await moveInto(source, target)
  }
}
