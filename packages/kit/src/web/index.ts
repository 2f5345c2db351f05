// Routes for a view's data, and pushes to open pages.
export { whenServing } from '@dsh-subagent-suite/host/web'
export { broadcastAt } from './broadcast.ts'
export { httpFailure, type JsonAnswer, type JsonRoute, serveJson } from './routes.ts'
export { type CallHandler, serveCalls } from './rpc.ts'
export { listIn, type PanelPlugin, servePanel, type SubagentPanel, textIn } from './panel.ts'
