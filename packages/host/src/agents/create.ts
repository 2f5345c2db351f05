import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { Agent, Route } from '../dsh.ts'
import { newerService } from '../newer.ts'
import { warn } from '../plugin/warnings.ts'
import { grant, inheritReview, type Rights } from '../log/rights.ts'
import { resetInheritedChoices, type Seed, seedOptions } from '../log/seed.ts'
import { rootOf } from '../plugin/context.ts'
import { presetOf } from './presets.ts'

export interface NewSession {
  id: string
  title: string
  /** The new session shares this agent's mounted preset if both use the same one. */
  beside: Agent
  /** Also the root of its sandbox. */
  cwd: string
  preset: string | undefined
  route: Route
  rights: Rights
  /** Makes it a fork of `beside`. */
  seed?: Seed
  /** The session is published only after this resolves. */
  ready: Promise<unknown>
}

export const directoryOf = (agent: Agent): string => agent.session.header.cwd ?? process.cwd()

/** Where its tools resolve a relative path. */
export const workingDirectoryOf = (agent: Agent): string =>
  newerService(agent.ctx, 'workingDirectory')?.get(agent.session) ?? directoryOf(agent)

/** From DSH 0.2.1 a session can move out of the directory in its header, and a fork copies that move. */
async function setDirectory(ctx: Context, parent: Agent, child: Agent, isFork: boolean): Promise<void> {
  const directories = newerService(ctx, 'workingDirectory')
  if (!directories) return
  const wanted = directoryOf(child) === directoryOf(parent) ? directories.get(parent.session) : directoryOf(child)
  const current = isFork ? directories.get(child.session) : directoryOf(child)
  if (current !== wanted) await directories.set(child, wanted)
}

/** Creates an ordinary top-level session that belongs to no plugin, so that no reload or unload ends it. */
export async function createSession(ctx: Context, request: NewSession): Promise<Agent> {
  const agent = await createAgent(ctx, request)
  try {
    ctx.get('sessionTitle')?.rename(agent.session, request.title)
  } catch (error) {
    warn(`could not title session ${request.id}`, error)
  }
  return agent
}

async function createAgent(ctx: Context, request: NewSession): Promise<Agent> {
  const { id, beside, cwd, preset, route, seed } = request
  const fork = seed?.copied ? seedOptions(seed, beside.session) : undefined
  const { provider, model, reasoningEffort } = route
  const presets = ctx.get('agentPresets')
  const { agent } = await rootOf(ctx).agents.create({
    sessionId: id as SessionId,
    ...fork,
    meta: { ...fork?.meta, cwd, ...(preset && { agentPreset: preset }) },
    // Only DSH 0.2 reads the effort from here.
    agentOptions: { provider, model, ...(reasoningEffort && { reasoningEffort }) },
    async setup(scope, created: Agent | undefined = scope.agent) {
      // Joining the mounted preset saves reading every preset from disk again.
      if (preset === presetOf(ctx, beside)) presets?.composeFrom(scope, beside.ctx)
      else await presets?.mount(scope, preset)
      if (!created) throw new Error('DSH gave the new session no agent')
      if (fork) {
        // The copied log fills the fork's inbox with messages that were meant for its parent.
        created.inbox.clear()
        resetInheritedChoices(created.session, preset)
      }
      grant(created.session, request.rights)
      inheritReview(beside.session, created.session, request.rights)
      await setDirectory(ctx, beside, created, fork !== undefined)
      await request.ready
    },
  })
  return agent
}
