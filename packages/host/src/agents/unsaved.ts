// What DSH keeps about a session in memory alone, and would lose if the session closed.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent, Route } from '../dsh.ts'
import { eventsOf } from '../log/events.ts'
import { inboxOf } from '../log/messages.ts'
import { newerService } from '../newer.ts'
import { PATCHES } from '../patches/index.ts'
import { jobsOf } from './jobs.ts'
import { isSameModel, routeOf } from './routes.ts'
import { hasOpenCommands } from './shell.ts'

/** Whether closing the agent now would lose something. */
export const hasUnsavedState = (ctx: Context, agent: Agent): boolean =>
  inboxOf(agent).length > 0 ||
  jobsOf(ctx, agent).length > 0 ||
  hasOpenCommands(ctx, agent) ||
  PATCHES.stagedFiles.use(ctx)?.(agent.session) === true ||
  hasNativeSubagents(ctx, agent)

/** Whether DSH 0.2 can show which files one of the agent's turns changed. It forgets that at a close. */
export function hasDiffs(ctx: Context, { id, session }: Agent): boolean {
  const changes = newerService(ctx, 'workspaceChanges')
  return eventsOf(session).some(
    ({ type, seq }) => (type as string) === 'workspace/changes' && changes?.summary(id, seq)?.files.length,
  )
}

const hasNativeSubagents = (ctx: Context, { id }: Agent): boolean =>
  ctx.agents.list().some(({ session: { header } }) => header.origin === 'subagent' && header.parentSession === id)

interface ApiProxy {
  sessions: {
    models(request: { payload: { sessionId: string } }): Promise<{ result: { value?: { current: Route } } }>
  }
}

/** DSH 0.1 logs the model that the user has picked only with the next request. */
export async function hasUnsavedPick(ctx: Context, agent: Agent): Promise<boolean> {
  const api = ctx.get('apiProxy' as string) as ApiProxy | undefined
  const picked = (await api?.sessions.models({ payload: { sessionId: agent.id } }))?.result.value?.current
  const logged = agent.session.requestHeader()?.config ?? routeOf(agent)
  return picked !== undefined && !(isSameModel(picked, logged) && picked.reasoningEffort === logged.reasoningEffort)
}
