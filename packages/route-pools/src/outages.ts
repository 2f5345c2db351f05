// Whether a failed request is its route's fault. DSH only guesses the cause, so the providers' wordings are read first.
import type { FailedAttempt, RequestFailure } from '@dsh-subagent-suite/kit/unstable'

/** The account has nothing left to spend, whatever the status was. */
const EMPTY_ACCOUNT = [
  // Anthropic
  /credit balance is too low|reached your specified (?:workspace )?API usage limits|billing_error/i,
  // Anthropic and OpenAI
  /spend_limit_(?:reached|exceeded)/,
  // A ChatGPT plan. The adapter words every 429 as a usage limit, and names the plan or a time only for a real one.
  /ChatGPT usage limit(?: \(|\. Try again)|usage limit has been reached/,
  // Gemini
  /prepayment credits are depleted/i,
  // Alibaba Cloud
  /Arrearage|make sure your account is in good standing/,
  // HTTP's "Payment Required", as the adapter's clients word a status
  /^402\b|API error \(402\)|"code":402\b/,
]

/** Gemini and Alibaba Cloud word a limit on one model just as OpenAI words an empty account. */
const QUOTA_OF_ONE_MODEL = /RESOURCE_EXHAUSTED|error-code#token-limit/

/** A limit on one model. DSH takes a `403` in its text for `AUTH`. */
const RATE_LIMIT = /rate_limit_(?:exceeded|error)|rate limit reached|ChatGPT usage limit/i

/** Gemini's quotas for a day, and those of zero. Their errors still ask for a retry within a minute. */
const DAILY_LIMIT = /PerDay|quotaId\W{1,8}[\w-]{0,100}Daily|for metric: [\w./]{1,200}, limit: 0\b/
const DAY_MS = 86_400_000

/** An error inside a stream has no status, so DSH gives it no code of its own. */
const SERVER_FAULT =
  /overloaded|(?:server|api)[ _]error|server had an error|error occurred while processing|provider returned error/i

const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 }

/** Reads `try again in 1m10.4s`, `Try again in ~5 min` and `"retryDelay": "26s"`. */
function retryAfterIn(message: string): number | undefined {
  const [, time] =
    /(?:(?:try again|retry) in ~?|retryDelay\W{1,8})((?:[\d.]{1,20} ?(?:ms|[smh])){1,3})/i.exec(message) ?? []
  if (!time) return undefined
  const parts = Array.from(time.toLowerCase().matchAll(/([\d.]{1,20}) ?(ms|[smh])/g))
  const ms = parts.reduce((sum, [, count, unit]) => sum + Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS], 0)
  // A shorter rest would not outlast the requests that are already on their way.
  return Number.isNaN(ms) ? undefined : Math.max(ms, 1000)
}

export interface Diagnosis {
  /** How long the provider asked to be left alone. */
  retryAfterMs: number | undefined
  /** It holds for every model of the provider. */
  outOfQuota: boolean
}

export type Outage = FailedAttempt & Diagnosis

/** Undefined if the request or the credentials are at fault, so that another route would be no cure. */
export function diagnose(failure: RequestFailure): Diagnosis | undefined {
  const { message, cause, saysUsedUp } = failure
  const retryAfterMs = DAILY_LIMIT.test(message) ? DAY_MS : (failure.retryAfterMs ?? retryAfterIn(message))
  const outage = (outOfQuota: boolean): Diagnosis => ({ retryAfterMs, outOfQuota })
  if (EMPTY_ACCOUNT.some(wording => wording.test(message))) return outage(true)
  if (QUOTA_OF_ONE_MODEL.test(message)) return outage(false)
  // Some providers say that a balance or a plan is used up under the type of a rate limit, or with a 403.
  if (RATE_LIMIT.test(message) && !saysUsedUp) return outage(false)
  if (cause === 'quota') return outage(true)
  const isDown = cause === 'outage' || (cause === 'unknown' && SERVER_FAULT.test(message))
  return isDown ? outage(false) : undefined
}
