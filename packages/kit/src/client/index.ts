// The browser half of a plugin.
export {
  addAboveComposer,
  addHeaderAction,
  addPreference,
  addSettingsCard,
  addWording,
  currentDirectory,
  givenTitle,
  type SectionState,
  select,
  type SessionProps,
  sessionTitle,
  type SettingsCardOptions,
  showSession,
  type Store,
  type Translate,
  type Wording,
} from '@dsh-subagent-suite/host/client'
// Only the suite's own features need these, so any release may change them.
export {
  addDock,
  type Answer,
  type ApprovalRequest,
  type ChatMessage,
  type Dock,
  type DockProps,
  drawMessages,
  drawToolCalls,
  dropSessions,
  hideErasedSubagents,
  keepNewChatsFromChildren,
  type Question,
  type QuestionRequest,
  type TakenCommand,
  takeSlashCommand,
  type ToolCall,
  type ToolResult,
  type UserRequest,
  watchUserRequests,
} from '@dsh-subagent-suite/host/client'
export { respell } from '../common/spellings.ts'
export { listenAt } from './broadcast.ts'
export { callHost } from './rpc.ts'
export type { Choice, Provider, Row, RowState, Tree } from '../common/panel.ts'
export * from './action.ts'
export * from './download.ts'
export * from './drafts.ts'
export * from './format.ts'
export * from './frame.ts'
export * from './keep-focus.ts'
export * from './loaded.ts'
export * from './options.ts'
export * from './panel.ts'
export * from './settings.ts'
export * from './slots.ts'
export * from './store.ts'
export * from './styles.ts'
export * from './wording.ts'
