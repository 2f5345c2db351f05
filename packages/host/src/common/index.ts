// What the server and the browser share. It imports nothing, because DSH's types for the two cannot meet.
export type { Route } from './route.ts'
