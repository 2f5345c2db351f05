// One line for each patch's file. The table in `index.ts` does not compile without a row for each.
export { adapterStream } from './adapter-stream.ts'
export { childWaits } from './child-waits.ts'
