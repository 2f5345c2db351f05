import { useState } from 'react'
import { useApp } from '../app.tsx'
import type { Place } from './shape.ts'

export const PAGE = 100

const START: Place = { query: '', filter: 'all', shown: PAGE, unfolded: [], scrollTop: 0 }

export function usePlace(topId: string): [Place, (change: Partial<Place>) => void] {
  const { places } = useApp()
  const [, redraw] = useState<object>()
  const place = places.get(topId) ?? { ...START }
  places.set(topId, place)
  function move(change: Partial<Place>): void {
    Object.assign(place, change)
    redraw({})
  }
  return [place, move]
}
