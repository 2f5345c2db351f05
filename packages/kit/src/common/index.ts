// Types that the server and the browser share.
export type { Card, Note, Route } from '@dsh-subagent-suite/host/common'
