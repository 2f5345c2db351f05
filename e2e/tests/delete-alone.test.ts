// The deletion tools, installed without the rest of the suite.
import { it } from 'vitest'
import { host, include, shareHost } from '../rig/shared.ts'
import { expectWorksAlone } from './install-support.ts'

shareHost({ packages: ['delete-tools'], config: { connection: { trustedHosts: ['lan.test'] } } })

it('installs alone, boots and does its job', () => expectWorksAlone(host, 'delete-tools'))

include(import.meta.glob('./delete-alone/*.ts'))
