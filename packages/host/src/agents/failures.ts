import { isQuotaExceededError, type LlmFailure } from '@deepseek-ai/dsh-llm'
import { STALLED } from './deadlines.ts'

const QUOTA_CODES = ['QUOTA', 'ACCOUNT_QUOTA', 'HTTP_402']
const OUTAGE_CODES = [
  'RATE_LIMIT',
  'SERVER',
  'TIMEOUT',
  'HTTP_408',
  'TRANSPORT',
  'STREAM_CLOSED',
  'NO_ADAPTER',
  STALLED,
]

export interface RequestFailure {
  message: string
  /** DSH's verdict. For other providers than DeepSeek it is a guess from words and numbers in the message. */
  cause: 'quota' | 'outage' | 'unknown' | 'request'
  /** The message says that a balance or a plan is used up. */
  saysUsedUp: boolean
  /** From the provider's `Retry-After`. */
  retryAfterMs: number | undefined
}

export function failureOf({ code, message, providerRetryAfterMs: retryAfterMs }: LlmFailure): RequestFailure {
  const failure = { message, retryAfterMs, saysUsedUp: isQuotaExceededError(message) }
  if (QUOTA_CODES.includes(code) || (code === 'AUTH' && failure.saysUsedUp)) return { ...failure, cause: 'quota' }
  if (OUTAGE_CODES.includes(code)) return { ...failure, cause: 'outage' }
  return { ...failure, cause: code === 'PI_AI_ERROR' ? 'unknown' : 'request' }
}
