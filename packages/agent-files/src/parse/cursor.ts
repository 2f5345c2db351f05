// What Cursor adds to Claude Code's keys. It reads `.claude/agents` too, so these count in any Markdown file.
import { type Document, flagOf } from './document.ts'

export const isReadOnly = ({ fields }: Document): boolean => flagOf(fields, 'readonly') ?? false

/** Splits `large[effort=high,context=300k]`. Claude Code's `opus[1m]` has no `=`, and is a name as a whole. */
export function splitModel(written: string): { model: string; effort?: string } {
  const [, model, options = ''] = /^([^[]+)\[([^=\]]*=[^\]]*)?\]$/.exec(written) ?? []
  return model ? { model, effort: /\beffort\s*=\s*([\w-]+)/.exec(options)?.[1] } : { model: written }
}
