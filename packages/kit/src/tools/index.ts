// What a model is given: tools, and text in its context.
export { asContent } from '@dsh-subagent-suite/host/log'
export {
  addContext,
  beforeRequest,
  type ContentBlock,
  defineTool,
  gateCalls,
  type InferValue,
  keepNote,
  type Lender,
  type Objection,
  spill,
  type ToolDefinition,
  type ToolRunContext,
} from '@dsh-subagent-suite/host/tools'
export { findByName } from './arguments.ts'
export { callerOf, keyOfCall } from './calls.ts'
export { lendTools, type LentTool, objectOf } from './lending.ts'
