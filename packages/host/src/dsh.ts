// The part of DSH's published API that plugins use as it is. The empty imports add services and events to `Context`.
import type {} from '@deepseek-ai/cordis-plugin-loader'
import type {} from '@deepseek-ai/dsh-agent-presets'
import type {} from '@deepseek-ai/dsh-agent-presets/types'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type {} from '@deepseek-ai/dsh-session-persistence'
import type {} from '@deepseek-ai/dsh-session-title'
import type {} from '@deepseek-ai/dsh-spill'
import type {} from '@deepseek-ai/dsh-storage-domain'
import type {} from '@deepseek-ai/dsh-subagent'
import type {} from '@deepseek-ai/dsh-user-approval'
import type {} from '@deepseek-ai/dsh-workspace'

export type { Agent } from '@deepseek-ai/dsh-agent'
export { dshHomePath, expandHomePath } from '@deepseek-ai/dsh-home-paths'
export { HarnessError } from '@deepseek-ai/dsh-llm'
export type { ContentBlock, UserMessage } from '@deepseek-ai/dsh-llm'
export type { Session, SessionEvent, TurnEndReason } from '@deepseek-ai/dsh-session'
export { defineTool } from '@deepseek-ai/dsh-tools'
export type { InferValue, ToolDefinition, ToolRunContext } from '@deepseek-ai/dsh-tools'
export type { Route } from './common/route.ts'

export type Disposer = () => void
