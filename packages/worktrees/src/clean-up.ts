// Removes the worktrees of deleted children, and tells where their work went.
import type { Context } from '@deepseek-ai/cordis'
import { type Agent, directoryOf, eachAgent, idleWithin } from '@dsh-subagent-suite/kit/agents'
import { atShutdown, inBackground, KeyedQueue, messageOf, warn } from '@dsh-subagent-suite/kit/plugin'
import type { Removal } from '@dsh-subagent-suite/templates-core'
import { tellSaved } from './checkout-wording.ts'
import { recordOf } from './record.ts'
import { labelOf, refOf } from './worktree/names.ts'
import { dropBase } from './worktree/saved.ts'
import { startIdOf, type WorktreeStore } from './worktree/store.ts'

/** DSH exits five seconds into a shutdown, and the work has yet to be saved. */
const STOP_PATIENCE_MS = 1500

export function cleanUpAfterDeletes(ctx: Context, store: WorktreeStore): void {
  const templates = ctx.subagentTemplates
  /** Deleted children that have stopped. Their records go a moment later. */
  const leaving = new Set<string>()
  const queue = new KeyedQueue()

  /** A child's own children work in its worktree too, and can outlive it. */
  async function inUse(ownerId: string): Promise<boolean> {
    if (templates.child(ownerId)?.group) return true
    const family = [templates.child(ownerId) ?? [], templates.descendantsOf(ownerId)].flat()
    const owners = await Promise.all(family.map(({ cwd }) => store.ownerOf(cwd)))
    return family.some(({ id }, index) => owners[index] === ownerId && !leaving.has(id))
  }

  async function release({ child, stillRunning }: Removal, ownerId: string): Promise<string[]> {
    // A tool that ignores cancellation can still write. Then the next start removes the worktree.
    if (!stillRunning) leaving.add(child.id)
    const used = await inUse(ownerId)
    if (ownerId !== child.id) return used ? [] : tellSaved(await store.finishRemoval(ownerId))
    const saved = await (used ? store.removeLater(ownerId) : store.remove(ownerId))
    if (saved) return tellSaved(saved)
    await store
      .sourceOf(recordOf(child)?.from ?? '')
      .then(({ repository }) => dropBase(repository, child))
      .catch((error: unknown) => warn(`could not tidy the refs of ${child.name}`, error))
    return [
      `Its worktree was gone already. Any work that it reported is in the git ref ${refOf(labelOf(child), 'work')}.`,
    ]
  }

  ctx.on('subagent-templates/removed', async removal => {
    const { child, notes } = removal
    if (child.group) await store.remove(startIdOf(child.id))
    const ownerId = await store.ownerOf(child.cwd)
    if (ownerId === undefined) return
    // One at a time, so that the last to leave a worktree sees that its owner was deleted.
    const lines = await queue
      .run(ownerId, () => release(removal, ownerId))
      .catch((error: unknown) => [
        `Its work could not be saved, so its files stay in ${JSON.stringify(child.cwd)}. ${messageOf(error)}`,
      ])
    if (lines.length === 0) return
    const note = `Subagent ${JSON.stringify(child.name)}: ${lines.join('\n')}`
    notes.push(note)
    // Nobody reads the notes when the user archives a child, or erases its parent.
    warn(note)
  })

  ctx.on('subagent-templates/change', id => void (templates.child(id) ?? leaving.delete(id)))

  async function resume(): Promise<void> {
    for (const lines of (await store.resume(inUse)).map(tellSaved)) {
      if (lines.length > 0) warn(`removed the worktree of a deleted subagent. ${lines.join('\n')}`)
    }
  }
  inBackground('tidy the worktrees', resume())
}

/** A headless run forgets its children when it ends, so their worktrees end with it. Their work is saved first. */
export function cleanUpAtExit(ctx: Context, store: WorktreeStore): void {
  const agents = new Set<Agent>()
  eachAgent(ctx, agent => {
    if (store.temporary) agents.add(agent)
    // DSH may unload this plugin before it has stopped the agent.
    return () => void (agent.status === 'running' || agents.delete(agent))
  })

  async function remove(id: string): Promise<string[]> {
    const owners = await Promise.all([...agents].map(agent => store.ownerOf(directoryOf(agent))))
    const inside = [...agents].filter((_, index) => owners[index] === id)
    const stopped = await Promise.all(inside.map(agent => idleWithin(agent, STOP_PATIENCE_MS)))
    const lines = await (stopped.every(Boolean) ? store.remove(id) : store.removeLater(id)).then(
      tellSaved,
      (error: unknown) => [`Its work could not be saved. ${messageOf(error)}`],
    )
    return lines.length > 0 ? [`a subagent's worktree ends with this run. ${lines.join('\n')}`] : []
  }

  atShutdown(ctx, async () => {
    const told = await Promise.all([...(store.temporary ?? [])].map(remove))
    await store.trash.emptyNow()
    return told.flat()
  })
}
