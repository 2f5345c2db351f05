import type { Context } from '@deepseek-ai/cordis'
import { isChildId } from '../child-id.ts'
import type { Disposer } from '../dsh.ts'
import { methodOf, type Reach } from './patch.ts'

/** Gives the id of the new chat's session. */
type Connect<Workspace> = (workspace: Workspace, ...options: unknown[]) => Promise<string>

/** Keeps the page from choosing a child for a new chat. `create` makes a session in a workspace instead. */
export const newChat: Reach<Context, (create: (workspaceId: string) => Promise<string>) => Disposer> = {
  find(ctx) {
    // DSH 0.2 changes the preset of the session that it picks, so it must not see the children.
    const pick = methodOf<Connect<{ sessionIds?: string[] }>>(ctx.get('uiWorkspace'), 'createInWorkspace')
    if (pick) {
      return () =>
        pick((stock, workspace, ...options) => {
          const sessionIds = workspace.sessionIds?.filter(id => !isChildId(id))
          return stock(sessionIds ? { ...workspace, sessionIds } : workspace, ...options)
        })
    }
    // DSH 0.1 only gives its id.
    const connect = methodOf<Connect<string>>(ctx.get('workspaces'), 'connectWorkspace')
    if (!connect) return undefined
    return create =>
      connect(async (stock, workspaceId, ...options) => {
        const id = await stock(workspaceId, ...options)
        return isChildId(id) ? create(workspaceId) : id
      })
  },
}
