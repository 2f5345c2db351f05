import { realpath } from 'node:fs/promises'
import type { Context } from '@deepseek-ai/cordis'
import { directoryOf, isPlanning, openAgent, rightsOf, workingDirectoryOf } from '@dsh-subagent-suite/kit/agents'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import type { Destination } from './worktree/merger.ts'

export const real = (path: string): Promise<string> => realpath(path).catch(() => path)

/** A merge writes with DSH's own rights, so it checks the parent's itself. */
export async function checkParent(ctx: Context, parentId: string, writes: boolean): Promise<Destination> {
  const parent = await openAgent(ctx, parentId)
  const { sandbox } = rightsOf(ctx, parent.session)
  if (writes && sandbox === 'read-only') {
    throw new HarnessError('A read-only session cannot merge. The user can allow it to write.', 'READ_ONLY')
  }
  if (writes && isPlanning(parent.session)) {
    throw new HarnessError('A session in plan mode cannot merge. Merge once the plan is approved.', 'PLANNING')
  }
  const [home, folder] = await Promise.all([real(directoryOf(parent)), real(workingDirectoryOf(parent))])
  const within = sandbox === 'danger-full-access' ? undefined : home
  return { parentId, topId: ctx.subagentTemplates.topOf(parentId), folder, moved: folder !== home, within }
}
