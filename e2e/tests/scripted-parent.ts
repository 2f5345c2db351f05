// A parent that makes the tool calls that a test gives it, for tests that script only the children.
import type { Host, ModelRequest, Reply, Script } from '../rig/index.ts'

const ORDER = 'Make these calls: '

/** Hands every request that is not a top session's to `child`. */
export function withParent(child: Script = () => 'Done.'): Script {
  return request => {
    if (!request.sessionId.startsWith('session-')) return child(request)
    const order = request.inputs.find(input => input.startsWith(ORDER))
    return order ? { calls: JSON.parse(order.slice(ORDER.length)) } : 'Noted.'
  }
}

export const requestsOf = (host: Host, sessionId: string): ModelRequest[] =>
  host.model.requests.filter(request => request.sessionId === sessionId)

/** Has the parent make these calls in one step, and gives what they returned. */
export async function callTools(host: Host, parentId: string, calls: Reply['calls']): Promise<string[]> {
  const earlier = new Set(host.model.requests)
  await host.prompt(parentId, ORDER + JSON.stringify(calls))
  const { results } = await host.model.waitFor(
    request => !earlier.has(request) && request.sessionId === parentId && request.results.length > 0,
  )
  return results
}

export const subagent = (template: string, name = template) => ({
  name: 'subagent',
  args: { name, template, prompt: `Task for ${name}.`, run_in_background: false },
})

/** Runs a child in the foreground, and gives its result. */
export async function delegate(host: Host, parentId: string, template: string, name?: string): Promise<string> {
  const [result = ''] = await callTools(host, parentId, [subagent(template, name)])
  return result
}

export const childId = (host: Host, parentId: string, name: string): Promise<string> =>
  host.until(
    (ctx, [id, wanted]) =>
      ctx
        .get('subagentChildren')
        .childrenOf(id)
        .find(child => child.name === wanted)?.id,
    [parentId, name],
  )
