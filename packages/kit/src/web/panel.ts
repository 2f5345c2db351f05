// The server half of a plugin's views in the panel.
import type { Context } from '@deepseek-ai/cordis'
import { HarnessError } from '@dsh-subagent-suite/host/plugin'
import { whenServing } from '@dsh-subagent-suite/host/web'
import { callsPathOf } from '../common/panel.ts'
import { type CallHandler, serveCalls } from './rpc.ts'

export interface PanelPlugin {
  /** The same as in `addViews`. */
  id: string
  /** What the views can ask for with `callsOf`. */
  calls?: Record<string, CallHandler>
  /** JSON for the views of one row. It is asked for each row at each change, so answer from memory. */
  rowData?(this: void, childId: string): unknown
  /** JSON for all views of a tree. It is asked while the panel is open, at most once a second. */
  treeData?(this: void, topId: string): unknown
  /** Those of the plugin's own `addFacts` that its views draw, so that the row does not repeat them as text. */
  drawnFacts?(this: void, childId: string): readonly { label: string; text: string }[]
  /** Keeps a child from "Clear finished". Answer from memory. If this or `refresh` throws, the child stays. */
  keeps?(this: void, childId: string): boolean
  /** Brings `keeps` up to date, before a child is cleared. */
  refresh?(this: void, childId: string): Promise<unknown>
  /** The tools that it lends to agents. DSH does not list those, and the template editor checks names. */
  tools?: readonly string[]
}

export interface SubagentPanel {
  add(plugin: PanelPlugin): () => void
  changed(sessionId: string): void
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    subagentPanel: SubagentPanel
  }
}

/**
 * Serves a plugin's views whenever the panel is loaded. Call the returned function when `rowData` or `treeData` has
 * changed in a session's tree, and every open page fetches them again.
 */
export function servePanel(ctx: Context, plugin: PanelPlugin): (sessionId: string) => void {
  ctx.inject(['subagentPanel'], scope => {
    scope.effect(() => scope.subagentPanel.add(plugin))
  })
  whenServing(ctx, web => serveCalls(web, callsPathOf(plugin.id), plugin.calls ?? {}))
  return sessionId => ctx.get('subagentPanel')?.changed(sessionId)
}

/** Reads a string from the input of a call, or refuses the call. */
export function textIn(input: Record<string, unknown>, key: string): string {
  const value = input[key]
  if (typeof value !== 'string') throw new HarnessError(`Give "${key}" as a string.`, 'bad-request')
  return value
}

export function listIn(input: Record<string, unknown>, key: string): string[] {
  const value = input[key]
  if (!Array.isArray(value)) throw new HarnessError(`Give "${key}" as a list.`, 'bad-request')
  return value.map(String)
}
