// resumeAfterRestart: a child that died with DSH goes on by itself.
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Config } from '../config.ts'
import type { Deps } from './deps.ts'
import { outcomeOf } from './state.ts'
import type { Turn } from './turn.ts'

/** Resuming is limited, because the child's own work may be what kills DSH. */
const MAX_RESUMES = 2

const RESUME =
  'DSH was restarted during your turn. Your last tool call may or may not have run: check before you repeat it. Go on with your task.'

export const resumesAfterRestart = (config: Config, { profile }: ChildRecord): boolean =>
  profile?.resumeAfterRestart ?? config.resumeAfterRestart

/** Sends the message that resumes the child, if it is to go on after this turn. The parent is then told nothing yet. */
export async function resumeAfter(
  { config, channel, lineage, registry, transitions }: Deps,
  record: ChildRecord,
  turn: Turn,
): Promise<boolean> {
  const { id, parentSessionId } = record
  if (outcomeOf(turn) !== 'died' || turn.deaths > MAX_RESUMES || !resumesAfterRestart(config(), record)) return false
  if (registry.isStopped(id) || registry.isDeleting(id) || registry.summaryOf(id)?.endedTurns !== turn.number)
    return false
  transitions.allowOpening(id)
  const from = lineage.senderOf(parentSessionId)
  await channel.send({ to: id, from, purpose: 'follow-up', text: RESUME, key: `resume:${turn.number}` })
  return true
}
