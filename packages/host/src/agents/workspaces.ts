import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { Agent } from '../dsh.ts'
import { warn } from '../plugin/warnings.ts'
import { directoryOf } from './create.ts'

/** Lists a session under the workspace of its directory. */
export async function joinWorkspace(ctx: Context, agent: Agent): Promise<void> {
  const registry = ctx.get('workspaceRegistry')
  if (!registry) return
  const directory = directoryOf(agent)
  const workspace = registry.list().find(({ path }) => path === directory) ?? (await registry.create(directory))
  await workspace.attachSession(agent.id)
}

/** Adds those of the sessions that are missing to the workspace that lists `member`, if one does. */
export async function joinWorkspaceOf(ctx: Context, member: string, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return
  const workspaces = ctx.get('workspaceRegistry')?.list()
  const workspace = workspaces?.find(({ sessionIds }) => sessionIds.includes(member as SessionId))
  if (!workspace) return
  const listed = new Set<string>(workspace.sessionIds)
  // One at a time: to attach a closed session, DSH reads the header of every log, and caches them for the next call.
  for (const id of ids.filter(each => !listed.has(each))) {
    await workspace
      .attachSession(id as SessionId)
      .catch((error: unknown) => warn(`could not list session ${id} in its workspace`, error))
  }
}
