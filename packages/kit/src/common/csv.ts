export type CsvCell = string | number | boolean | null | undefined

/** A spreadsheet would run a cell that starts like a formula. The apostrophe is its own mark for text. */
function cell(value: CsvCell): string {
  if (typeof value !== 'string') return String(value ?? '')
  return `"${(/^\s*[=+\-@＝＋－＠]|^[\t\r']/.test(value) ? `'${value}` : value).replaceAll('"', '""')}"`
}

/** A file for spreadsheets, in which no text runs as a formula. */
export function csvOf(columns: readonly string[], rows: readonly (readonly CsvCell[])[]): string {
  const header = columns.map(name => (/^\w+$/.test(name) ? name : cell(name)))
  const lines = [header, ...rows.map(row => row.map(cell))].map(cells => `${cells.join(',')}\r\n`)
  // Without the byte order mark, Excel misreads every text that is not ASCII.
  return `\uFEFF${lines.join('')}`
}
