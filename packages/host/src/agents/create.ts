import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { Agent } from '../dsh.ts'
import { newerService } from '../newer.ts'
import { warn } from '../plugin/log.ts'
import { findSessionFolders, removeSessionFolder } from '../removal/folders.ts'
import { forgetSessions } from '../removal/records.ts'
import { readLog } from '../sessions/log.ts'
import { closeAgent, rootOf } from './lifetime.ts'
import { grant, inheritReview, presetOf, type Rights } from './rights.ts'
import type { Route } from './routes.ts'

export interface NewSession {
  id: string
  title: string
  /** Lends its directory, its workspace and, if it is the same one, its mounted preset. */
  beside: Agent
  preset: string | undefined
  route: Route
  rights: Rights
  /** The session is published only after this resolves. */
  ready: Promise<unknown>
}

export const directoryOf = (agent: Agent): string => agent.session.header.cwd ?? process.cwd()

/** From DSH 0.2.1 a session can move out of the directory in its header. */
async function followDirectory(ctx: Context, parent: Agent, child: Agent): Promise<void> {
  const directories = newerService(ctx, 'workingDirectory')
  const current = directories?.get(parent.session)
  if (current !== undefined && current !== directoryOf(parent)) await directories?.set(child, current)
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

/** Undoes `createSession`, however far it got. DSH keeps the log of a session that failed while it was announced. */
export async function discardSession(ctx: Context, id: string): Promise<void> {
  await closeAgent(ctx, id)
  // Reading waits for the log's last write.
  if (!(await readLog(ctx, id))) return
  for (const folder of (await findSessionFolders(ctx))?.get(id) ?? []) await removeSessionFolder(folder)
  await forgetSessions(ctx, [id])
}

async function createAgent(ctx: Context, request: NewSession): Promise<Agent> {
  const { id, beside, preset, route } = request
  const { provider, model, reasoningEffort } = route
  const presets = ctx.get('agentPresets')
  const { agent } = await rootOf(ctx).agents.create({
    sessionId: id as SessionId,
    meta: { cwd: directoryOf(beside), ...(preset && { agentPreset: preset }) },
    // Only DSH 0.2 reads the effort from here.
    agentOptions: { provider, model, ...(reasoningEffort && { reasoningEffort }) },
    async setup(scope, created: Agent | undefined = scope.agent) {
      // Joining the mounted preset saves reading every preset from disk again.
      if (preset === presetOf(ctx, beside)) presets?.composeFrom(scope, beside.ctx)
      else await presets?.mount(scope, preset)
      if (!created) throw new Error('DSH gave the new session no agent')
      grant(created.session, request.rights)
      inheritReview(beside.session, created.session, request.rights)
      await followDirectory(ctx, beside, created)
      await request.ready
    },
  })
  return agent
}
