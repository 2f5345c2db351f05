import type { Span } from '../api.ts'

export interface Axis {
  /** In milliseconds, like the places. */
  length: number
  placeOf(this: void, span: Span): number
}

/** Leaves out the time in which nobody was busy, or a night between two tasks would shrink every bar to a dot. */
export function axisOf(spans: readonly Span[], now: number): Axis {
  const places = new Map<Span, number>()
  let length = 0
  let end = -Infinity
  for (const span of spans.toSorted((a, b) => a.from - b.from)) {
    const { from, to = now } = span
    end = Math.max(end, from)
    places.set(span, length - (end - from))
    length += Math.max(0, to - end)
    end = Math.max(end, to)
  }
  return { length, placeOf: span => places.get(span) ?? 0 }
}
