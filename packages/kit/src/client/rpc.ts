type Answer = { ok: true; value: unknown } | { ok: false; error: string; code: string }

/** Calls a handler of the host's `serveCalls`. It rejects with the host's `code`, or with `unreachable`. */
export async function callHost(path: string, input: object): Promise<unknown> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(input) }
  const answer = await fetch(path, request)
    .then(response => response.json() as Promise<Answer>)
    .catch((): Answer => ({ ok: false, error: 'DSH did not answer.', code: 'unreachable' }))
  if (answer.ok) return answer.value
  throw Object.assign(new Error(answer.error), { code: answer.code })
}
