import { include, shareHost } from '../rig/shared.ts'

shareHost({ packages: ['agent-files'] })
include(import.meta.glob('./agents/*.ts'))
