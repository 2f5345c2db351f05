// Parents put their own absolute paths in prompts, and a child that follows one edits or tests the wrong checkout.
// This catches that mistake. It is no sandbox: a command can still work a path out for itself.
import { realpath } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { isInside, statOf } from './files.ts'
import { mentionsOf } from './worktree/relocate.ts'

export interface Bounds {
  checkout: string
  /** The checkouts of its parent and of those above, in each way that they are spelled. */
  outer: readonly string[]
}

/** By tool, the argument that names a file to write or a folder to work in. */
const PATHS: Record<string, string> = {
  write: 'file_path',
  edit: 'file_path',
  str_replace_editor: 'path',
  bash: 'workdir',
  pwsh: 'workdir',
  terminal_open: 'cwd',
  working_directory: 'cd',
}

const COMMANDS: Record<string, string> = { bash: 'command', pwsh: 'command', terminal_send: 'text' }

/** Like `realpath`, for a file that need not exist yet. */
const withoutLinks = (path: string): Promise<string> =>
  realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await withoutLinks(dirname(path)), basename(path)),
  )

const withHome = (text: string): string => text.replaceAll(/(?<![\w/])~(?=\/)|\$HOME\b|\$\{HOME\}/g, () => homedir())

interface Stray {
  path: string
  /** The same path in the child's checkout. */
  own: string
}

function strayOf({ checkout, outer }: Bounds, path: string): Stray | undefined {
  const root = isInside(checkout, path) ? undefined : outer.find(each => isInside(each, path))
  return root === undefined ? undefined : { path, own: join(checkout, relative(root, path)) }
}

const REDIRECTS = />\s*["']?$/
const CHANGES_ANY =
  /(?:^|[\s"'`/])(?:(?:cd|pushd|tee|rm|mv|touch|truncate|chmod) |(?:sed|perl) (?:.* )?(?:-[Enpr]*i|--in-place))/
const CHANGES_LAST = /(?:^|[\s"'`/])(?:cp|rsync) (?!(?:.* )?-t )/
const IS_LAST = /^[^\s;&|)]*[ \t]*(?:$|[\n;&|)]|\d?>)/

/** Whether a path is one that its command changes or enters, by the text before it and the text after its root. */
function isTarget(before: string, after: string): boolean {
  const command =
    before
      .slice(-500)
      .replaceAll('\\\n', ' ')
      .split(/[\n;&|(]/)
      .at(-1) ?? ''
  return REDIRECTS.test(command) || CHANGES_ANY.test(command) || (CHANGES_LAST.test(command) && IS_LAST.test(after))
}

/** A command may read what the checkout lacks, such as a large ignored data set or a toolchain. */
export async function strayIn(bounds: Bounds, command: string): Promise<Stray | undefined> {
  const text = withHome(command).replaceAll('\\ ', ' ')
  for (const root of bounds.outer) {
    for (const at of mentionsOf(text, root)) {
      if (text.startsWith(bounds.checkout, at)) continue
      const rest = /^["']?(\/[^\s"'`;&|<>():*?]*)/.exec(text.slice(at + root.length))?.[1] ?? ''
      const stray = strayOf(bounds, resolve(root + rest))
      if (!stray) continue
      const writes = isTarget(text.slice(0, at), text.slice(at + root.length))
      const [theirs, own] = await Promise.all([stray.path, stray.own].map(statOf))
      if (writes || own || !theirs || rest.startsWith('/.git/')) return stray
    }
  }
  return undefined
}

/** Why a call must not run, if it leads into the parent's checkout. `cwd` is where its relative paths start. */
export async function objectionTo(
  bounds: Bounds,
  { tool, args, cwd }: { tool: string; args: Record<string, unknown>; cwd: string },
): Promise<string | undefined> {
  if (tool === 'str_replace_editor' && args.command === 'view') return undefined
  const [path, command] = [PATHS, COMMANDS].map(table => args[table[tool] ?? ''])
  const stray =
    (typeof path === 'string' ? strayOf(bounds, await withoutLinks(resolve(cwd, withHome(path)))) : undefined) ??
    (typeof command === 'string' ? await strayIn(bounds, command) : undefined)
  if (!stray) return undefined
  const [theirs, own] = [stray.path, stray.own].map(each => JSON.stringify(each))
  return `${theirs} is in your parent's checkout, so nothing was done. You work in your own: use ${own}, or a relative path.`
}
