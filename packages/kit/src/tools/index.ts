// What a model is given: tools, and text in its context.
export { asContent } from '@dsh-subagent-suite/host/log'
export {
  addContext,
  beforeRequest,
  callerOf,
  type ContentBlock,
  defineTool,
  findByName,
  gateCalls,
  keepNote,
  keyOfCall,
  type Lender,
  lendTools,
  type LentTool,
  type Objection,
  objectOf,
  type ToolDefinition,
  type ToolRunContext,
} from '@dsh-subagent-suite/host/tools'
