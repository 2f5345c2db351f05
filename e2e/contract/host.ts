// Every subject of `host` under one name, and the few names of the kit that the checks use.
export * from '../../packages/host/src/agents/index.ts'
export * from '../../packages/host/src/erase/index.ts'
export * from '../../packages/host/src/log/index.ts'
export * from '../../packages/host/src/tools/index.ts'
export { openTable } from '../../packages/kit/src/storage/index.ts'
export { objectOf } from '../../packages/kit/src/tools/index.ts'
export { routeWasPicked } from '../../packages/kit/src/unstable/index.ts'
