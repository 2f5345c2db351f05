// For a new chat, DSH's page reuses a session of the workspace that has had no turn. That must not be a queued child.
import type { Context } from '@deepseek-ai/cordis'
import { isChildId } from '../child-id.ts'
import { newSessionIn } from './sessions.ts'

/** Gives the id of the new chat's session. */
type Connect<Target> = (target: Target, ...options: unknown[]) => Promise<string>

/** Replaces a method of a service, if this DSH has it. */
function wrapMethod<T>(ctx: Context, name: string, method: string, wrap: (stock: Connect<T>) => Connect<T>): void {
  ctx.inject([name], scope => {
    const service = scope.get(name) as Record<string, Connect<T> | undefined>
    const stock = service[method]
    if (!stock) return
    scope.effect(() => {
      service[method] = wrap(stock.bind(service))
      return () => void (service[method] = stock)
    })
  })
}

export function keepNewChatsFromChildren(ctx: Context): void {
  // DSH 0.2 changes the preset of the session that it picks, so it must not see the children.
  wrapMethod<{ sessionIds: string[] }>(
    ctx,
    'uiWorkspace',
    'createInWorkspace',
    stock =>
      (workspace, ...options) =>
        stock({ ...workspace, sessionIds: workspace.sessionIds.filter(id => !isChildId(id)) }, ...options),
  )
  // DSH 0.1 only gives its id.
  wrapMethod<string>(ctx, 'workspaces', 'connectWorkspace', stock => async workspaceId => {
    const id = await stock(workspaceId)
    return isChildId(id) ? newSessionIn(ctx, workspaceId) : id
  })
}
