import type { Context } from '@deepseek-ai/cordis'
import type { ComponentType } from 'react'
import { fillSlot, type SessionProps } from './slots.ts'

/** DSH hides the view, with the composer, while the session itself waits for an approval or an answer. */
export function addAboveComposer(ctx: Context, id: string, View: ComponentType<SessionProps>): void {
  // The low order puts the view above DSH's queue of messages, which looks like a part of the composer.
  fillSlot(ctx, { name: 'conversation.input.dock', id, order: -100 }, View)
}

/** A row in DSH's General settings, for a preference of this browser. */
export function addPreference(ctx: Context, id: string, View: ComponentType): void {
  fillSlot(ctx, { name: 'settings.general.item', id, order: 50 }, View)
}
