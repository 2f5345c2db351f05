// Receipts as text: the line that the parent's model reads, and CSV. Nothing here touches the host.
import type { Cost, PriceBasis, Receipt, Spending } from './api.ts'
import { noTokens, sumOf, type Work } from './entries.ts'

const MAX_FILES = 5

/** Making a format is slow, so it waits for its first use and is then kept. */
function formatter(options: Intl.NumberFormatOptions): (value: number) => string {
  let format: Intl.NumberFormat | undefined
  return value => (format ??= new Intl.NumberFormat('en', options)).format(value)
}

const compact = formatter({ notation: 'compact' })
const twoDigits = formatter({ maximumSignificantDigits: 2 })

/** Small sums keep two digits that count, so that nothing that cost money reads as $0.00. */
export const showDollars = (dollars: number): string =>
  `$${dollars >= 0.1 || dollars === 0 ? dollars.toFixed(2) : twoDigits(dollars)}`

const BASES: Record<PriceBasis, string> = {
  list: 'at list prices',
  local: 'local models are free',
  subscription: 'subscription not counted',
}

export function showCost({ dollars, atLeast, bases }: Cost): string {
  if (dollars === undefined) return 'cost unknown'
  const note = bases ? ` (${bases.map(basis => BASES[basis]).join(', ')})` : ''
  return `${atLeast ? 'at least' : 'about'} ${showDollars(dollars)}${note}`
}

const showTime = (ms: number): string =>
  ms < 120_000 ? `${Math.round(ms / 1000)} s` : `${Math.round(ms / 60_000)} min`

export function receiptLine({ ms, steps, files }: Work, { tokens, cost }: Spending): string {
  const more = files.length > MAX_FILES ? ` and ${files.length - MAX_FILES} more` : ''
  const wrote =
    files.length > 0
      ? `, wrote ${files
          .slice(0, MAX_FILES)
          .map(file => JSON.stringify(file))
          .join(', ')}${more}`
      : ''
  return `Receipt: ${showTime(ms)}, ${steps} ${steps === 1 ? 'step' : 'steps'}, ${compact(sumOf(tokens))} tokens, ${showCost(cost)}${wrote}`
}

/** A spreadsheet would run a cell that starts like a formula. The apostrophe is its own mark for text. */
function cell(value: string | number | boolean | undefined): string {
  if (typeof value !== 'string') return String(value ?? '')
  return `"${(/^\s*[=+\-@]|^[\t\r']/.test(value) ? `'${value}` : value).replaceAll('"', '""')}"`
}

const COLUMNS =
  'name,kind,deleted,seconds,steps,files,provider,model,input,output,cache_read,cache_write,estimated_usd,id,parent_id,price_basis'

/** A receipt's time, steps and files stand in its first row only, so that every column can be summed. */
export function csvOf(receipts: readonly Receipt[]): string {
  const rows = receipts.flatMap(({ name, kind, deleted, ms, steps, files, models, id, parentId }) =>
    (models.length > 0 ? models : [{ provider: '', model: '', dollars: 0, ...noTokens() }]).map((usage, index) => {
      const work = index === 0 ? [ms / 1000, steps, files.join('\n')] : [undefined, undefined, undefined]
      const { provider, model, input, output, cacheRead, cacheWrite, dollars } = usage
      return [
        name,
        kind,
        deleted,
        ...work,
        provider,
        model,
        input,
        output,
        cacheRead,
        cacheWrite,
        dollars === undefined ? 'unknown' : Number(dollars.toFixed(6)),
        id,
        parentId,
        'basis' in usage ? usage.basis : undefined,
      ]
    }),
  )
  // Without the byte order mark, Excel misreads every name that is not ASCII.
  return `\uFEFF${[COLUMNS, ...rows.map(row => row.map(cell).join(','))].join('\r\n')}\r\n`
}
