import { expect, it } from 'vitest'
import { isOutage } from '../src/agents/failover.ts'

it.each([
  ['RATE_LIMIT', 'slow down', true],
  ['QUOTA', 'Insufficient Balance', true],
  ['SERVER', 'bad gateway', true],
  ['TRANSPORT', 'fetch failed', true],
  ['AUTH', 'Usage limit reached for this plan', true],
  ['PI_AI_ERROR', '402 Payment Required', true],
  ['PI_AI_ERROR', '{"type":"overloaded_error"}', true],
  ['PI_AI_ERROR', '404 no such model', false],
  ['AUTH', 'wrong key', false],
  ['INVALID_REQUEST', 'bad schema', false],
  ['CONTEXT_WINDOW_EXCEEDED', 'too long', false],
  ['EMPTY_RESPONSE', 'nothing', false],
])('%s with %j is an outage: %s', (code, message, expected) => {
  expect(isOutage({ code, message })).toBe(expected)
})
