import { it } from 'vitest'
import { host, include, shareHost } from '../rig/shared.ts'
import { expectWorksAlone } from './install-support.ts'

shareHost({ packages: ['agent-files'] })

it('installs alone, boots and does its job', () => expectWorksAlone(host, 'agent-files'))

include(import.meta.glob('./agents/*.ts'))
