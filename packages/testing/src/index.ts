export { dshPlugin, install, type Profile, shareInstalls } from './dsh/install.ts'
export { type Dsh, launch, type Launch } from './dsh/process.ts'
export { DSH_VERSIONS, type DshLine, fetchDsh, lineOf, type Release } from './dsh/release.ts'
export { writeFiles } from './files.ts'
export { type Host, type HostOptions, startHost } from './host.ts'
export {
  call,
  forever,
  type Model,
  type ModelRequest,
  type Reply,
  type Script,
  startModel,
  type ToolCall,
} from './model/model.ts'
export { PATIENCE_MS } from './patience.ts'
export { delegate, type Line, play, type Stage, startStage, use } from './stage.ts'
export { type LogEvent, logIn, type Login, type WebApi, webApi } from './web-api.ts'
