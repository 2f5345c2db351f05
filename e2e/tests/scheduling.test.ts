// When children work and for how long: queues, batches, waits and limits.
import { include, shareHost } from '../rig/shared.ts'

shareHost()
include(import.meta.glob('./scheduling/*.ts'))
