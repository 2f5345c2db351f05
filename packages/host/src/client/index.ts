export * from './dsh.ts'
