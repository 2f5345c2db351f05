import { it } from 'vitest'
import { host, include, shareHost } from '../rig/shared.ts'
import { expectWorksAlone } from './install-support.ts'

// The adapter for ChatGPT reads an account out of its key.
const claims = btoa(JSON.stringify({ 'https://api.openai.com/auth': { chatgpt_account_id: 'scripted' } }))

shareHost({ packages: ['route-pools'], env: { GATEWAY_KEY: 'scripted', SCRIPTED_KEY: `a.${claims}.c` } })

it('installs alone, boots and does its job', () => expectWorksAlone(host, 'route-pools'))

include(import.meta.glob('./routes/*.ts'))
