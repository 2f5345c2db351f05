// Versions of one text file, compared and merged line by line. Latin-1 keeps every byte as it is.
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Git } from './run.ts'
import type { Entry } from './trees.ts'

/** Undefined for a missing or binary file, a link or a submodule. */
export async function readText(git: Git, entry: Entry | undefined): Promise<string | undefined> {
  if (!entry?.mode.startsWith('100')) return undefined
  const { output } = await git.run(['cat-file', 'blob', entry.id])
  return output.includes(0) ? undefined : output.toString('latin1')
}

export const storeText = (git: Git, text: string): Promise<string> =>
  git.text(['hash-object', '-w', '--stdin'], { input: Buffer.from(text, 'latin1') })

/** How many words only one of the two has. */
export function distance(one: string, other: string): number {
  const surplus = new Map<string, number>()
  for (const [text, weight] of [[one, 1] as const, [other, -1] as const]) {
    for (const word of text.match(/\w+|\S/g) ?? []) surplus.set(word, (surplus.get(word) ?? 0) + weight)
  }
  return [...surplus.values()].reduce((sum, count) => sum + Math.abs(count), 0)
}

/** `git merge-file` exits with the number of conflicts, up to this. */
const MAX_CONFLICTS = 127

/**
 * Makes in `text` the changes that lead `from` one version `to` another. Undefined on a conflict, unless `textWins`.
 * `scratch` is a path that it may use for a folder.
 */
export async function mergeTexts(
  git: Git,
  versions: { text: string; from: string; to: string },
  { scratch, textWins = false }: { scratch: string; textWins?: boolean },
): Promise<string | undefined> {
  await mkdir(scratch)
  try {
    for (const [name, text] of Object.entries(versions)) await writeFile(join(scratch, name), text, 'latin1')
    const args = ['merge-file', '--stdout', ...(textWins ? ['--ours'] : []), 'text', 'from', 'to']
    const allow = Array.from({ length: MAX_CONFLICTS }, (_, index) => index + 1)
    const { output, exitCode } = await git.with({}, scratch).run(args, { allow })
    return exitCode === 0 ? output.toString('latin1') : undefined
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}
