export type * from './api.ts'
export function apply(): void {}
