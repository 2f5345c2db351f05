import { include, shareHost } from '../rig/shared.ts'

// The adapter for ChatGPT reads an account out of its key.
const claims = btoa(JSON.stringify({ 'https://api.openai.com/auth': { chatgpt_account_id: 'scripted' } }))

shareHost({ packages: ['route-pools'], env: { GATEWAY_KEY: 'scripted', SCRIPTED_KEY: `a.${claims}.c` } })
include(import.meta.glob('./routes/*.ts'))
