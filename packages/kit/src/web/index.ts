// Routes for a view's data, and pushes to open pages.
export { broadcastAt, type CallHandler, serveCalls, whenServing } from '@dsh-subagent-suite/host/web'
