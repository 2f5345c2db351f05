// The channel as another plugin calls it, and the one way to make DSH lose a message.
import type { Context } from '@deepseek-ai/cordis'
import type { Message, Outgoing } from '@dsh-subagent-suite/delivery-channel'
import type { Host } from './index.ts'

export interface Mail {
  /** A refusal rejects with its `code` and message. */
  send(this: void, message: Outgoing): Promise<Message>
  inspect(this: void, to?: string): Promise<Message[]>
  retry(this: void, id: string): Promise<boolean>
  withdraw(this: void, id: string): Promise<boolean>
  /** Waits until a session's pending and dead messages are exactly these states. */
  reaches(this: void, to: string, states: Message['state'][]): Promise<unknown>
}

export function mailOf(host: Host): Mail {
  return {
    send: message =>
      host.inside(
        (ctx, outgoing) =>
          ctx.root.subagentDelivery.send(outgoing).catch((error: Error & { code: string }) => {
            throw new Error(`${error.code}: ${error.message}`)
          }),
        message,
      ),
    inspect: to => host.inside((ctx, filter) => ctx.root.subagentDelivery.inspect(filter), { to }),
    retry: id => host.inside((ctx, messageId) => ctx.root.subagentDelivery.retry(messageId), id),
    withdraw: id => host.inside((ctx, messageId) => ctx.root.subagentDelivery.withdraw(messageId), id),
    reaches: (to, states) =>
      host.until(
        (ctx, wanted) => String(ctx.root.subagentDelivery.inspect(wanted).map(m => m.state)) === String(wanted.states),
        { to, states },
      ),
  }
}

export interface Failures {
  sessionId: string
  /** How the next turns end, after they have claimed a message and before they log it. `hang` waits for the host to end. */
  endings: ('error' | 'blocked' | 'hang')[]
}

function failTurns(ctx: Context, { sessionId, endings }: Failures): void {
  ctx.on('agent/pre-step', async ({ agent, messages, signal }, next) => {
    const isMail = messages.some(({ source }) => 'senderSessionId' in source)
    const ending = agent.id === sessionId && isMail ? endings.shift() : undefined
    if (ending === 'error') throw new Error('scripted failure')
    if (ending === 'blocked') return { kind: 'reject' }
    if (ending === 'hang') await new Promise(resolve => signal.addEventListener('abort', resolve))
    return next()
  })
}

export const failNextTurns = (host: Host, sessionId: string, ...endings: Failures['endings']): Promise<void> =>
  host.inside(failTurns, { sessionId, endings })

/** How each turn in a session's log ended. */
export async function turnEndings(host: Host, sessionId: string): Promise<string[]> {
  const ends = (await host.log(sessionId)).filter(({ type }) => type === 'turn/end')
  return ends.map(({ data }) => (data.reason as { kind: string }).kind)
}

/** How many messages in a session's log hold the text. */
export const timesLogged = async (host: Host, sessionId: string, text: string): Promise<number> =>
  (await host.loggedMessages(sessionId)).filter(message => message.includes(text)).length

/** Keeps a session in a model request, until the returned function lets the model answer. */
export async function hang(host: Host, sessionId: string, start?: () => Promise<unknown>): Promise<() => void> {
  const { script } = host.model
  const stuck = Promise.withResolvers<void>()
  const answer = Promise.withResolvers<string>()
  host.model.script = request => {
    if (request.sessionId !== sessionId) return script(request)
    host.model.script = script
    stuck.resolve()
    return answer.promise
  }
  await (start?.() ?? host.prompt(sessionId, 'think hard'))
  await stuck.promise
  return () => answer.resolve('ok')
}
