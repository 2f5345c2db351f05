// Tools for a model.
export { asContent } from '@dsh-subagent-suite/host/log'
export {
  callerOf,
  type ContentBlock,
  defineTool,
  findByName,
  type Lender,
  lendTools,
  type LentTool,
  objectOf,
  type ToolDefinition,
  type ToolRunContext,
} from '@dsh-subagent-suite/host/tools'
