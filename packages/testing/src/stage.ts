// A host whose model does what its messages say, so that a test reads as the conversation it stages.
import { type Host, type HostOptions, startHost } from './host.ts'
import { childNamed } from './in-host.ts'
import type { ModelRequest, Reply, ToolCall } from './model/model.ts'

const MARK = '@play '

/** One model reply. With `after`, the model holds it until the test gives that cue. */
export type Line = string | (Omit<Reply, 'stallUntil'> & { after?: string; repeat?: number })

/** A prompt that has its reader give these replies, one for each request. After them it says "ok". */
export const play = (...lines: Line[]): string => MARK + JSON.stringify(lines)

export const use = (name: string, args: object = {}): ToolCall => ({ name, args })

export const delegate = (name: string, prompt: string, more: object = {}): ToolCall =>
  use('subagent', { name, template: 'general', prompt, ...more })

export interface Stage extends Host {
  cue(name: string): void
  /** Forgets the model's requests, cues and lines, and any script that a test gave it. */
  resetModel(): void
  /** Has a session make these calls in one step, and gives the request that holds their results. */
  act(sessionId: string, ...calls: ToolCall[]): Promise<ModelRequest>
  childId(parentId: string, name: string): Promise<string>
  /** Delegates, and gives the child's id once it has made its first request. */
  spawn(parentId: string, name: string, prompt: string, more?: object): Promise<string>
  requestsOf(sessionId: string): ModelRequest[]
  /** Everything that the session's model was last sent, but for the prompts of this stage. */
  seenBy(sessionId: string): string
}

export async function startStage(options: Omit<HostOptions, 'script'> = {}): Promise<Stage> {
  const cues = new Map<string, PromiseWithResolvers<void>>()
  function cueOf(name: string): PromiseWithResolvers<void> {
    const cue = cues.get(name) ?? Promise.withResolvers()
    cues.set(name, cue)
    return cue
  }
  const parts = new Map<string, Line[]>()

  async function script({ sessionId, inputs }: ModelRequest): Promise<Reply | string> {
    const order = inputs.flatMap(input => input.split('\n')).findLast(line => line.startsWith(MARK))
    if (order) parts.set(sessionId, JSON.parse(order.slice(MARK.length)) as Line[])
    const line = parts.get(sessionId)?.shift() ?? 'ok'
    if (typeof line === 'string') return line
    if (line.after) await cueOf(line.after).promise
    return { ...line, text: line.text?.repeat(line.repeat ?? 1) }
  }

  const host = await startHost({ ...options, script })
  const requestsOf = (sessionId: string): ModelRequest[] => host.model.requests.filter(r => r.sessionId === sessionId)
  const stage: Stage = Object.assign(host, {
    requestsOf,
    cue: (name: string) => cueOf(name).resolve(),
    resetModel() {
      cues.clear()
      parts.clear()
      host.model.requests.length = 0
      host.model.script = script
    },
    seenBy: (sessionId: string) => (requestsOf(sessionId).at(-1)?.transcript ?? '').replace(/^@play .*$/gm, ''),
    async act(sessionId: string, ...calls: ToolCall[]) {
      const since = performance.now()
      const prompt = play({ calls })
      await host.prompt(sessionId, prompt)
      // The request that brings the prompt can hold the results of earlier calls, such as those of a killed turn.
      return host.model.waitFor(
        r => r.sessionId === sessionId && r.receivedAt > since && r.results.length > 0 && !r.says(prompt),
      )
    },
    childId: (parentId: string, name: string) => host.until(childNamed, { parentId, name }),
    async spawn(parentId: string, name: string, prompt: string, more?: object) {
      const { results } = await stage.act(parentId, delegate(name, prompt, more))
      if (results[0]?.startsWith('Error')) throw new Error(results[0])
      const id = await stage.childId(parentId, name)
      await host.model.waitFor(r => r.sessionId === id)
      return id
    },
  })
  return stage
}
