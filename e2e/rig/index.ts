export { type Host, type HostOptions, startHost, writeFiles } from './host.ts'
export { call, forever, type ModelRequest, type Reply, type Script } from './model.ts'
