import { liveAgent } from '@dsh-subagent-suite/host/agents'
import { inBackground } from '@dsh-subagent-suite/kit/plugin'
import type { Child } from '../api.ts'
import { Deleter } from '../children/deletion.ts'
import type { Deps } from '../children/deps.ts'

/** Waits for the end of the parent's turn, because until then it may still send a follow-up. */
export function archiveAnswered({ ctx, store, channel, config, registry }: Deps, deleter: Deleter): void {
  const isDone = ({ id, outcome, reporting, commands }: Child): boolean =>
    outcome === 'answered' &&
    !reporting &&
    !commands &&
    !registry.isDeleting(id) &&
    // An unlisted child has a folder of its own, whose work may not be merged yet.
    !store.get(id)?.unlisted &&
    store.descendantsOf(id).length === 0 &&
    channel.inspect({ from: id }).length + channel.inspect({ to: id }).length === 0

  function sweep(parentId: string): void {
    if (!config().autoArchive || liveAgent(ctx, parentId)?.status !== 'idle' || registry.isStopped(parentId)) return
    for (const { id } of registry.childrenOf(parentId).filter(isDone)) {
      inBackground(`archive subagent ${id}`, deleter.delete(id))
    }
  }

  ctx.on('agent/status', ({ agent }) => sweep(agent.id))
  // The parent's turn can end before the channel marks the result as delivered, so a delivery sweeps too.
  ctx.on('subagent-delivery/change', ({ to, state }) => void (state === 'delivered' && sweep(to)))
}
