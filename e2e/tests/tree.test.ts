import { include, shareHost } from '../rig/shared.ts'

shareHost()
include(import.meta.glob('./tree/*.ts'))
