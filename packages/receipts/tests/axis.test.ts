import { expect, it } from 'vitest'
import { axisOf } from '../src/client/axis.ts'

it('keeps overlaps on the timeline, and leaves out the time in which nobody was busy', () => {
  const span = (from: number, to?: number) => ({ phase: 'working' as const, from, to })
  const spans = [span(9000), span(100, 150), span(110, 120), span(140, 200)]
  const { length, placeOf } = axisOf(spans, 9030)
  expect([length, spans.map(placeOf)]).toEqual([130, [100, 0, 10, 40]])
})
