const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 })

export const formatTokens = (tokens: number): string => COMPACT.format(tokens)

/** As on a stopwatch, which needs no translation. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000))
  const two = (count: number): string => String(count % 60).padStart(2, '0')
  const minutes = Math.floor(seconds / 60)
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`
}

/** Small sums keep two digits that count, so that nothing that cost money reads as $0.00. */
export const formatDollars = (dollars: number): string =>
  `$${dollars >= 0.1 || dollars === 0 ? dollars.toFixed(2) : dollars.toLocaleString('en', { maximumSignificantDigits: 2 })}`
