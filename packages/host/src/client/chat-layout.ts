// Where rows stand in the chat of DSH 0.2, which folds a turn's work into groups. DSH 0.1 shows every row.
import type { Context } from '@deepseek-ai/cordis'
import type { ChatRow } from '../patches/chat-rows.ts'
import { PATCHES } from '../patches/index.ts'
import { keepInstalled } from '../patches/patch.ts'

/** Passes each row of one kind through `adjust`, until the returned function is called. */
export function adjustRows(ctx: Context, kind: string, adjust: (row: ChatRow) => ChatRow): () => void {
  const fiber = keepInstalled(ctx, 'uiConversation', PATCHES.chatRows, install => install(kind, adjust))
  return () => void fiber.dispose()
}
