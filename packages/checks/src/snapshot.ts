// Reads the tests in a folder. Git is no help: the folder may have none, and a child can configure its own to run programs.
import { createHash } from 'node:crypto'
import { constants } from 'node:fs'
import { lstat, readdir, readFile, readlink } from 'node:fs/promises'
import { join } from 'node:path'
import { type Digests, isTestFile, scriptsNamedBy } from './test-files.ts'

const MAX_ENTRIES = 200_000
const MAX_HASHED_BYTES = 1024 * 1024
const READS_AT_ONCE = 64
/** Folders that tools fill. */
const GENERATED =
  /^(?:\..*|node_modules|__pycache__|site-packages|venv|vendor|target|dist|build|coverage|test-results)$/
/** A link or a named pipe may take a file's place at any moment. */
const PLAIN_FILE = { flag: constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK }

async function filesIn(root: string): Promise<string[]> {
  const files: string[] = []
  const folders = ['']
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true }).catch(() => [])) {
      if (!entry.isDirectory()) files.push(folder + entry.name)
      else if (!GENERATED.test(entry.name)) folders.push(`${folder}${entry.name}/`)
    }
    if (files.length + folders.length > MAX_ENTRIES) throw new Error(`${root} has over ${MAX_ENTRIES} files`)
  }
  return files
}

async function digestOf(path: string): Promise<string> {
  const stats = await lstat(path)
  if (stats.isSymbolicLink()) return `link to ${await readlink(path)}`
  if (!stats.isFile() || stats.size > MAX_HASHED_BYTES) return `${stats.size} bytes at ${stats.ctimeMs}`
  return createHash('sha256')
    .update(await readFile(path, PLAIN_FILE))
    .digest('base64')
}

const packageScriptsIn = (root: string): Promise<Record<string, unknown>> =>
  readFile(join(root, 'package.json'), PLAIN_FILE)
    .then(text => (JSON.parse(text.toString()) as { scripts?: Record<string, unknown> }).scripts ?? {})
    .catch(() => ({}))

/** The digests of the tests, their config and the command's scripts. Those in `earlier` are read in any case. */
export async function snapshotOf(root: string, command: string, earlier: Digests = {}): Promise<Digests> {
  const named = scriptsNamedBy(command, await packageScriptsIn(root))
  const paths = (await filesIn(root)).filter(
    path => isTestFile(path) || named.has(path) || Object.hasOwn(earlier, path),
  )
  const read = async (path: string): Promise<[string, string]> => [
    path,
    await digestOf(join(root, path)).catch(() => 'unreadable'),
  ]
  const digests: [string, string][] = []
  for (let at = 0; at < paths.length; at += READS_AT_ONCE) {
    digests.push(...(await Promise.all(paths.slice(at, at + READS_AT_ONCE).map(read))))
  }
  return Object.fromEntries(digests)
}
