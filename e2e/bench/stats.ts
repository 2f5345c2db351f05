export interface Summary {
  median: number
  /** The quartiles. */
  low: number
  high: number
}

export function summarize(samples: readonly number[]): Summary {
  const sorted = samples.toSorted((a, b) => a - b)
  const quantile = (share: number): number => {
    const at = share * (sorted.length - 1)
    return ((sorted[Math.floor(at)] ?? NaN) + (sorted[Math.ceil(at)] ?? NaN)) / 2
  }
  return { median: quantile(0.5), low: quantile(0.25), high: quantile(0.75) }
}

/** Samples each side in turn, with the order rotating, so that drift and noise fall on all alike. */
export async function inTurn<S, T>(
  sides: readonly S[],
  { runs, warmUp }: { runs: number; warmUp: number },
  sample: (side: S) => Promise<T>,
): Promise<T[][]> {
  const entries = sides.map(side => ({ side, samples: [] as T[] }))
  for (let run = 0; run < warmUp + runs; run++) {
    const shift = run % sides.length
    for (const { side, samples } of [...entries.slice(shift), ...entries.slice(0, shift)])
      samples.push(await sample(side))
  }
  return entries.map(({ samples }) => samples.slice(warmUp))
}

export interface Line {
  measure: string
  baseline?: string
  ours: string
  ratio?: number
  /** A line with neither is only for information. */
  target?: string
  met?: boolean
}

const show = ({ median, low, high }: Summary): string =>
  `${median.toFixed(1)} ms (${low.toFixed(1)}–${high.toFixed(1)})`

/** The ratio is taken within each round, because a shared machine speeds up and slows down between them. */
export function compare(measure: string, [baseline = [], ours = []]: readonly number[][], atMost?: number): Line {
  const [theirs, own] = [summarize(baseline), summarize(ours)]
  const ratio = summarize(ours.map((sample, round) => sample / (baseline[round] ?? NaN))).median
  const line = { measure, baseline: show(theirs), ours: show(own), ratio }
  return atMost === undefined ? line : { ...line, target: `≤ ${atMost}×`, met: ratio <= atMost }
}

/** For two figures that were each taken once. */
export function growth(measure: string, unit: string, [baseline, own]: [number, number], atMost: number): Line {
  const shown = (figure: number): string => `${figure.toFixed(1)} ${unit}`
  const ratio = own / baseline
  return { measure, baseline: shown(baseline), ours: shown(own), ratio, target: `≤ ${atMost}×`, met: ratio <= atMost }
}

export const HEADING = '| Measure | Baseline | Suite | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |'

export const render = ({ measure, baseline = '', ours, ratio, target = '', met }: Line): string =>
  `| ${[measure, baseline, ours, ratio?.toFixed(2) ?? '', target, target && (met ? 'yes' : 'no')].join(' | ')} |`
