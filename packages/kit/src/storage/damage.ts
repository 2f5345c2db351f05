// What is done with a stored file that cannot be read.
import { readFile, rename } from 'node:fs/promises'
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-subagent-suite/host/plugin'
import { wholeRowsIn } from '@dsh-subagent-suite/host/storage'
import { reportProblem } from '../plugin/problems.ts'

/** What a file was like at this start. */
export type FileState = 'sound' | 'absent' | 'damaged'

/** Where to move a damaged file: beside its path, with a timestamp. */
export const asidePathOf = (path: string): string => `${path}.damaged-${new Date().toISOString().replace(/\D/g, '')}`

/** Moves the file out of the way, and gives the rows that can still be read in it. */
export async function setAside(file: string): Promise<{ aside: string; rows: [string, unknown][] }> {
  const aside = asidePathOf(file)
  const rows = wholeRowsIn(await readFile(file, 'utf8'))
  await rename(file, aside)
  return { aside, rows }
}

export function reportDamaged(
  ctx: Context,
  location: string,
  { aside, kept, consequence }: { aside: string; kept: number; consequence: string },
): void {
  const message = `It was damaged, and is now ${aside}. Whole rows kept: ${kept}. ${consequence}`
  reportProblem(ctx, { location, message })
}

export function reportUnopened(ctx: Context, location: string, error: unknown): void {
  const message = `It cannot be opened (${messageOf(error)}), so no subagent starts. Put that right, and restart DSH.`
  reportProblem(ctx, { location, message, blocking: true })
}
