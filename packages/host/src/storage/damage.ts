// What is done with a stored file that cannot be read.
import { readFile, rename } from 'node:fs/promises'
import type { Context } from '@deepseek-ai/cordis'
import { reportProblem } from '../plugin/problems.ts'
import { messageOf } from '../plugin/warnings.ts'

/** What a file was like at this start. */
export type FileState = 'sound' | 'absent' | 'damaged'

/** DSH indents a row by six spaces. A row is whole if a comma, or the end of the table, follows it. */
const ROW_START = /^(?= {6}")/m
const ROW_END = /,\s*$|\r?\n {4}\}[^]*/

export function wholeRowsIn(text: string): [string, unknown][] {
  const [, ...rows] = text.split(ROW_START)
  return rows
    .filter(row => ROW_END.test(row))
    .flatMap(row => {
      try {
        return Object.entries(JSON.parse(`{${row.replace(ROW_END, '')}}`) as object)
      } catch {
        return []
      }
    })
}

/** A name beside the path that nothing will write to again. */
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
