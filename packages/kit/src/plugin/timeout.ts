/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1

/** Runs a job whose signal also aborts after a time. Unlike `AbortSignal.timeout`, it leaves no timer behind. */
export async function withTimeout<T>(
  ms: number,
  signal: AbortSignal,
  job: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const timeout = new AbortController()
  const timer = setTimeout(() => timeout.abort(), Math.min(ms, LONGEST_TIMER_MS))
  return job(AbortSignal.any([signal, timeout.signal])).finally(() => clearTimeout(timer))
}
