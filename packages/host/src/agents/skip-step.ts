// From DSH 0.2.2 a step's route and tools are fixed before any plugin is asked, so a change needs a new step.
import type { StreamChunk } from '@deepseek-ai/dsh-llm'
import type { Agent, UserMessage } from '../dsh.ts'
import { onLogEventOf } from '../log/read.ts'
import { together } from '../plugin/context.ts'

async function* emptyReply(): AsyncIterable<StreamChunk> {
  yield { type: 'finish', reason: { kind: 'stop' } }
}

/**
 * Ends the step under way without asking the model. DSH leaves the empty reply out of later requests, and starts
 * another step of the same turn to read `note`.
 */
export function skipStep(agent: Agent, note: UserMessage): void {
  const stop = together(
    agent.ctx.on(
      'llm/stream',
      (request, next) => (request.sessionId === agent.id && !request.purpose ? emptyReply() : next()),
      { global: true },
    ),
    onLogEventOf(agent, ({ kind }) => (kind === 'step-end' || kind === 'turn-end') && stop()),
  )
  agent.inject(note)
}
