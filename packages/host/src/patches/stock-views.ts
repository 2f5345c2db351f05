import type { Context } from '@deepseek-ai/cordis'
import type { ComponentType } from 'react'
import type { Disposer } from '../dsh.ts'
import type { Reach } from './patch.ts'

interface Place {
  name: string
  key: string
  /** Of the views for one key, only the one with the lowest priority is drawn. */
  priority: number
}

interface Entry {
  component?: unknown
  options: Partial<Place>
  locale?: string
  inject?: unknown
  children?: unknown
  store?: unknown
}

interface Slots {
  register<P>(options: Place & Pick<Entry, 'locale' | 'inject'>, component: ComponentType<P>): Disposer
  entries(name: string): readonly Entry[]
  subscribe(name: string, listener: () => void): Disposer
}

type Decorate<P> = (Stock: ComponentType<P>) => ComponentType<P>

function decorateView<P>(slots: Slots, place: Place, decorate: Decorate<P>): Disposer {
  let decorated: Entry | undefined
  let undo: Disposer | undefined
  function follow(): void {
    const stock = slots
      .entries(place.name)
      .find(({ options }) => options.key === place.key && (options.priority ?? 0) > place.priority)
    if (stock === decorated) return
    decorated = stock
    undo?.()
    undo = undefined
    // A view that declares slots or state of its own works only when DSH draws it directly.
    if (!stock?.component || stock.children || stock.store) return
    const { component, locale, inject } = stock
    undo = slots.register({ ...place, locale, inject }, decorate(component as ComponentType<P>))
  }
  const unsubscribe = slots.subscribe(place.name, follow)
  follow()
  return () => {
    unsubscribe()
    undo?.()
  }
}

/** Draws a view around the one that is registered for a place, also if that one comes or changes later. */
export const stockViews: Reach<Context, <P>(place: Place, decorate: Decorate<P>) => Disposer> = {
  find(ctx) {
    const slots = ctx.get('slots') as unknown as Slots
    if (typeof slots.entries !== 'function' || typeof slots.subscribe !== 'function') return undefined
    return (place, decorate) => decorateView(slots, place, decorate)
  },
}
