import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import { directoryOf } from './create.ts'
import type { Agent } from '../dsh.ts'
import { warn } from '../plugin/warnings.ts'

type Change = (record: object) => object

interface Workspace {
  attachSession(id: SessionId): Promise<void>
  /** Private. Each call rewrites the file of all workspaces. */
  mutate?(change: Change): Promise<void>
}

/**
 * DSH checks each session, and their changes share one write. They go one by one: for a session that is closed DSH
 * reads the header of every log, and keeps those for the next.
 */
async function attachAll(workspace: Workspace, ids: readonly string[]): Promise<void> {
  const changes: Change[] = []
  const mutate = async (change: Change): Promise<void> => void changes.push(change)
  const draft = workspace.mutate ? (Object.create(workspace, { mutate: { value: mutate } }) as Workspace) : workspace
  for (const id of ids) {
    await draft
      .attachSession(id as SessionId)
      .catch((error: unknown) => warn(`could not list session ${id} in its workspace`, error))
  }
  if (changes.length > 0) await workspace.mutate?.(first => changes.reduce((record, change) => change(record), first))
}

/** Lists each session under the workspace of its directory. */
export async function joinWorkspaces(ctx: Context, agents: readonly Agent[]): Promise<void> {
  const registry = ctx.get('workspaceRegistry')
  if (!registry) return
  for (const [directory, members] of Map.groupBy(agents, directoryOf)) {
    try {
      const workspace = registry.list().find(({ path }) => path === directory) ?? (await registry.create(directory))
      const ids = members.map(({ id }) => id)
      await attachAll(workspace, ids)
    } catch (error) {
      warn(`could not list sessions in the workspace of ${directory}`, error)
    }
  }
}

/** Adds those of the sessions that are missing to the workspace that lists `member`, if one does. */
export async function joinWorkspaceOf(ctx: Context, member: string, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return
  const workspaces = ctx.get('workspaceRegistry')?.list()
  const workspace = workspaces?.find(({ sessionIds }) => sessionIds.includes(member as SessionId))
  if (!workspace) return
  const listed = new Set<string>(workspace.sessionIds)
  const missing = ids.filter(id => !listed.has(id))
  await attachAll(workspace, missing)
}
