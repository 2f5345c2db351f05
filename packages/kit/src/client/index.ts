// The browser half of a plugin.
export * from '@dsh-subagent-suite/host/client'
export { respell } from '../common/spellings.ts'
export { listenAt } from './broadcast.ts'
export { callHost } from './rpc.ts'
