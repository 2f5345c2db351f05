// Places in DSH's page. Its slot types know only the names of one version, so these are untyped here.
import type { Context } from '@deepseek-ai/cordis'
import type { ComponentType } from 'react'

export interface SlotOptions {
  name: string
  id?: string
  key?: string
  order?: number
  /** Of the entries for one key, only the one with the lowest priority is drawn. */
  priority?: number
}

export interface Slots {
  /** Runs `fill` for as long as the page has such a slot. */
  inject(name: string, fill: () => () => void): () => void
  register<P>(options: SlotOptions, component: ComponentType<P>): () => void
}

export interface SessionProps {
  sessionId: string
}

export const slotsOf = (ctx: Context): Slots => ctx.slots as unknown as Slots

export function fillSlot<P>(ctx: Context, options: SlotOptions, component: ComponentType<P>): () => void {
  const slots = slotsOf(ctx)
  return slots.inject(options.name, () => slots.register(options, component))
}

export function addHeaderAction(ctx: Context, id: string, order: number, action: ComponentType<SessionProps>): void {
  fillSlot(ctx, { name: 'conversation.session.header.actions', id, order }, action)
}
