/** A comma only ever groups thousands. `1,5` may mean one and a half, so it is no sum. */
const SUM = /^(?:US)?\$?\s*((?:[1-9]\d{0,2}(?:[, ]\d{3})+|\d+)(?:\.\d*)?|\.\d+)$/i

/** Reads a sum as people type it, also on a Chinese keyboard. */
export function parseDollars(typed: string): number | undefined {
  const digits = SUM.exec(typed.normalize('NFKC').replaceAll('。', '.').trim())?.[1]
  const dollars = Number(digits?.replaceAll(/[, ]/g, ''))
  return Number.isFinite(dollars) ? dollars : undefined
}
