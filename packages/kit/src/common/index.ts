// What the server and the browser share.
export type { Route } from '@dsh-subagent-suite/host/common'
export type { Card, Note } from './card.ts'
export { type CsvCell, csvOf } from './csv.ts'
export type { Choice, Provider, Row, RowState, Tree } from './panel.ts'
export type * from './options.ts'
export { type UserReason, userReasonOf, withUserReason } from './user-reason.ts'
