export * from './broadcast.ts'
export * from './dsh.ts'
export * from './erased.ts'
