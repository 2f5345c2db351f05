// Tools write the project's absolute path into their files. A copy of those would run the parent's code.
import { basename } from 'node:path'
import { pathToFileURL } from 'node:url'

export interface Roots {
  from: string
  to: string
}

const MAX_BYTES = 2 ** 20

/** If what pnpm has recorded is wrong, it installs afresh before it runs a script. */
const IN_NODE_MODULES = /(^|\/)node_modules\/(\.bin\/[^/]+|\.pnpm-workspace-state[^/]*\.json)$/
/** What editable installs leave: paths for `site`, import hooks, and the record that pip and uv compare. */
const IN_SITE_PACKAGES = /\.pth$|\.egg-link$|^direct_url\.json$|editable.*\.py$/

/** Packages are too many to read, so in their folders only the files that are known for it count. */
export function mayNameProject(path: string, bytes: number): boolean {
  if (/(^|\/)node_modules\//.test(path)) return IN_NODE_MODULES.test(path)
  return path.includes('/site-packages/') ? IN_SITE_PACKAGES.test(basename(path)) : bytes <= MAX_BYTES
}

/** The compiled form of an import hook has the old path in it. */
export const isStaleBytecode = (path: string): boolean => /\/site-packages\/__pycache__\/[^/]*editable/.test(path)

const IN_NAME = /[\w.@+%\u0080-\uFFFF-]/

/** Where the text names this folder itself or a path in it, rather than a longer name that begins or ends alike. */
export function mentionsOf(text: string, folder: string): number[] {
  const found: number[] = []
  for (let at = text.indexOf(folder); at >= 0; at = text.indexOf(folder, at + folder.length)) {
    if (!IN_NAME.test(text.charAt(at - 1) + text.charAt(at + folder.length))) found.push(at)
  }
  return found
}

export function replaceFolder(text: string, { from, to }: Roots): string {
  const starts = mentionsOf(text, from)
  const ends = [0, ...starts.map(at => at + from.length)]
  return ends.map((end, index) => text.slice(end, starts[index])).join(to)
}

/** The shortest limit of any kernel on a `#!` line. */
const MAX_SHEBANG = 127

/** A `#!` line takes neither a space nor a long path. These three lines are valid as both shell and Python. */
function mendShebang(script: string, folder: string): string {
  const [line = '', python = '', flags = ''] = /^#!(.*\/(?:python|pypy)[\d.t]*)( -\w+)?(?=\r?\n)/.exec(script) ?? []
  if (!python.startsWith(folder) || (line.length <= MAX_SHEBANG && !python.includes(' '))) return script
  const quoted = `"${python.replaceAll(/["$`]/g, '\\$&')}"`
  return `#!/bin/sh\n'''exec' ${quoted}${flags} "$0" "$@"\n' '''${script.slice(line.length)}`
}

/** `venv` quotes the path in `activate` only if it needs quotes, and the new one may. */
const quoteActivation = (script: string): string => script.replace(/(?<=^\s*export VIRTUAL_ENV=)\/.* .*$/gm, '"$&"')

/** Latin-1 maps each byte to one character, so text in any encoding survives. */
const asBytes = (text: string): string => Buffer.from(text).toString('latin1')

/** The content with the copy's folder in place of the project's. Undefined if nothing changes. */
export function relocate(path: string, content: Buffer, roots: Roots): Buffer | undefined {
  if (content.includes(0)) return undefined
  const spell = basename(path) === 'direct_url.json' ? (root: string) => pathToFileURL(root).href : asBytes
  const [before, to] = [content.toString('latin1'), spell(roots.to)]
  const after = replaceFolder(before, { from: spell(roots.from), to })
  if (after === before) return undefined
  return Buffer.from(basename(path) === 'activate' ? quoteActivation(after) : mendShebang(after, to), 'latin1')
}
