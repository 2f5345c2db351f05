// What holds for every session that works in a checkout: its child, and whatever that child starts there.
import type { Context } from '@deepseek-ai/cordis'
import {
  type Agent,
  directoryOf,
  eachAgent,
  liveAgent,
  rightsOf,
  workingDirectoryOf,
} from '@dsh-subagent-suite/kit/agents'
import { type Disposer, messageOf, together } from '@dsh-subagent-suite/kit/plugin'
import { addContext, beforeRequest, gateCalls } from '@dsh-subagent-suite/kit/tools'
import { setCommandVariables } from '@dsh-subagent-suite/kit/unstable'
import { tellNotWoken, WOKEN } from './checkout-wording.ts'
import type { Config } from './config.ts'
import { environmentOf, outerRootsOf } from './environment.ts'
import { type Bounds, objectionTo } from './guard.ts'
import { recordOf } from './record.ts'
import { sandboxForSetup, setupOf } from './setup.ts'
import type { Setup } from './worktree/equip.ts'
import type { WorktreeStore } from './worktree/store.ts'

interface Occupant {
  /** The id of the child whose checkout the session works in, if there is one. */
  owner: Promise<string | undefined>
  bounds?: Bounds
  variables?: Record<string, string>
  /** What it has been told of its checkout's return, and what takes that back. */
  told?: string
  untell?: Disposer
}

export function serveOccupants(ctx: Context, store: WorktreeStore, config: () => Config): void {
  const templates = ctx.subagentTemplates
  const occupants = new Map<Agent, Occupant>()

  function setupFor(agent: Agent, ownerId: string, signal: AbortSignal | undefined): Setup | undefined {
    const { setup: command } = config()
    const own = rightsOf(ctx, agent.session).sandbox
    const parent = liveAgent(ctx, templates.ownerOf(ownerId) ?? '')
    const sandbox = sandboxForSetup(own, parent ? rightsOf(ctx, parent.session).sandbox : own)
    return command && sandbox ? setupOf(ctx, { command, sandbox, signal }) : undefined
  }

  /** Returns whether the prompt has changed. It never throws: DSH would drop the message that began the turn. */
  async function prepare(agent: Agent, occupant: Occupant, signal: AbortSignal | undefined): Promise<boolean> {
    const ownerId = await occupant.owner
    if (ownerId === undefined) return false
    let news: string | undefined
    try {
      if (await store.wake(ownerId, setupFor(agent, ownerId, signal))) news = WOKEN
      const worktree = occupant.variables ? undefined : await store.read(ownerId)
      if (worktree) {
        const outer = [...(await outerRootsOf(worktree)), ...spellingOf(ownerId, worktree.state.source.prefix)]
        occupant.bounds = { checkout: worktree.checkout, outer: [...new Set(outer)] }
        occupant.variables = await environmentOf(worktree, outer).catch(() => ({}))
      }
    } catch (error) {
      news = signal?.aborted ? undefined : tellNotWoken(messageOf(error))
    }
    // DSH prepares a changed prompt afresh, so the same failure must not count as a change again.
    if (news === undefined || news === occupant.told) return false
    occupant.told = news
    occupant.untell?.()
    occupant.untell = addContext(agent, news)
    return true
  }

  /** The parent's checkout as the parent names it, which may be through a link. */
  function spellingOf(ownerId: string, prefix: string): string[] {
    const from = `${recordOf(templates.child(ownerId))?.from ?? ''}/`
    const root = from.slice(0, -prefix.length - 1)
    return root && from.endsWith(`/${prefix}`) ? [root] : []
  }

  eachAgent(ctx, agent => {
    const occupant: Occupant = { owner: store.ownerOf(directoryOf(agent)).catch(() => undefined) }
    occupants.set(agent, occupant)
    const ungate = gateCalls(agent, async (tool, args) => {
      if (!occupant.bounds || config().guardParent === false) return undefined
      const reason = await objectionTo(occupant.bounds, { tool, args, cwd: workingDirectoryOf(agent) })
      return reason === undefined ? undefined : { kind: 'deny', reason }
    })
    return () => together(ungate, occupant.untell, () => occupants.delete(agent))()
  })

  beforeRequest(ctx, async (agent, signal) => {
    const occupant = occupants.get(agent)
    // DSH also puts a prompt together to count its tokens, which needs no files.
    return occupant !== undefined && agent.status === 'running' && prepare(agent, occupant, signal)
  })
  setCommandVariables(ctx, agent => occupants.get(agent)?.variables)
}
