// The deletion tools, installed without the rest of the suite.
import { include, shareHost } from '../rig/shared.ts'

shareHost({ packages: ['delete-tools'], config: { connection: { trustedHosts: ['lan.test'] } } })
include(import.meta.glob('./delete-alone/*.ts'))
