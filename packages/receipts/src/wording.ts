// Receipts as text: the line that the parent's model reads, and CSV. Nothing here touches the host.
import { csvOf as writeCsv } from '@dsh-subagent-suite/kit/common'
import type { CommandRun, Cost, PriceBasis, Receipt, ReceiptFact } from './api.ts'
import { hasFailed, mostTelling, shorten } from './commands.ts'
import { noTokens, sumOf } from './entries.ts'

const MAX_FILES = 5
const MAX_COMMANDS = 3
const MAX_COMMAND_CHARS = 60
/** Models often begin with a change to a folder whose path would fill the room. */
const LEADING_CD = /^cd \S+ && /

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

function showFiles({ total, listed }: ReceiptFact['files']): string {
  const names = listed.slice(0, MAX_FILES).map(file => JSON.stringify(file))
  return `wrote ${names.join(', ')}${total > names.length ? ` and ${total - names.length} more` : ''}`
}

const ENDS = { timeout: 'timed out', killed: 'killed', error: 'call failed' }

function showRun({ command, end }: CommandRun): string {
  const how = end === undefined ? 'end not seen' : typeof end === 'number' ? `exit ${end}` : ENDS[end]
  return `${JSON.stringify(shorten(command.replace(LEADING_CD, '…'), MAX_COMMAND_CHARS))} (${how})`
}

function showCommands({ total, failed, listed }: ReceiptFact['commands']): string {
  if (total === 0) return 'ran no command'
  const shown = mostTelling(listed, MAX_COMMANDS)
  const more = total - shown.length
  const moreFailed = failed - shown.filter(hasFailed).length
  const failures = moreFailed > 0 ? ` (${moreFailed} failed)` : ''
  if (shown.length === 0) return `ran ${total} ${total === 1 ? 'command' : 'commands'}${failures}`
  return `ran ${shown.map(showRun).join(', ')}${more > 0 ? ` and ${more} more${failures}` : ''}`
}

export function receiptLine({ ms, steps, tokens, cost, files, commands }: ReceiptFact): string {
  const parts = [
    showTime(ms),
    `${steps} ${steps === 1 ? 'step' : 'steps'}`,
    `${compact(sumOf(tokens))} tokens`,
    showCost(cost),
    ...(files.total > 0 ? [showFiles(files)] : []),
    showCommands(commands),
  ]
  return `Receipt: ${parts.join(', ')}`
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
  return writeCsv(COLUMNS.split(','), rows)
}
