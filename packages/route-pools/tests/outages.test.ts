import { expect, it } from 'vitest'
import { failureOf } from '../../host/src/agents/failures.ts'
import { diagnose } from '../src/outages.ts'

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
  expect(diagnose(failureOf({ code, message })) !== undefined).toBe(expected)
})

it.each([
  ['Please try again in 20ms.', 1000],
  ['Please try again in 1h2m3.5s.', 3_723_500],
  ['Please retry in 20.5s.', 20_500],
  ['Try again in ~5 min.', 300_000],
  ['"quotaId": "DailyLimit", "retryDelay": "5s"', 86_400_000],
  ['Quota exceeded for metric: a.b/free_tier_requests, limit: 0\nPlease retry in 5s.', 86_400_000],
  ['Quota exceeded for metric: a.b/free_tier_requests, limit: 10\nPlease retry in 5s.', 5000],
  ['Try again in a while.', undefined],
])('reads the time to wait in %j', (message, ms) => {
  expect(diagnose(failureOf({ code: 'RATE_LIMIT', message })).retryAfterMs).toBe(ms)
})
