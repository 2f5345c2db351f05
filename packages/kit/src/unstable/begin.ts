// DSH takes a session that has had no turn for an unused one. Its page lists no such session, draws no header for it,
// and hands it out again for the next new chat.
import { randomUUID } from 'node:crypto'
import type { Agent } from '@dsh-subagent-suite/host/agents'
import { logEventsOf, relayMessage, takeBack } from '@dsh-subagent-suite/host/log'

/** Gives a session that has had no turn an empty one, in which its model is not asked. */
export async function beginSession(agent: Agent): Promise<void> {
  if (agent.status !== 'idle' || logEventsOf(agent.session).some(({ kind }) => kind === 'turn-start')) return
  // Only a message starts a turn. DSH ends the turn at once if its first step is left with none.
  // Any other kind would pass for a notice of DSH's own subagents, which the channel sends again if it goes unread.
  const origin = { id: `subagent-begin-${randomUUID()}`, senderId: agent.id, asUser: true }
  const starter = relayMessage(origin, '[The session begins.]')
  const stop = agent.ctx.on(
    'agent/pre-step',
    async ({ messages }) => {
      stop()
      for (const message of messages) if (message.id !== starter.id) agent.inject(message)
      return { kind: 'enter', messages: [] }
    },
    { prepend: true },
  )
  try {
    agent.steer(starter)
    await agent.whenIdle()
  } finally {
    stop()
    // A stopped session starts no turn.
    takeBack(agent, starter.id)
  }
}
