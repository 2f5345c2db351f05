import type { Context } from '@deepseek-ai/cordis'
import { isChildId } from '../child-id.ts'

type Connect = (workspaceId: string, ...options: unknown[]) => Promise<string>

interface Sessions {
  create(request: { workspaceId: string }): Promise<string>
}

/** The service and the method that give a new chat its session, on DSH 0.1 and on 0.2. */
const CONNECTORS = [
  ['workspaces', 'connectWorkspace'],
  ['uiWorkspace', 'connectBlank'],
] as const

/** For a new chat, DSH reuses a session that has had no turn. That must not be a queued child. */
export function keepNewChatsFromChildren(ctx: Context): void {
  for (const [name, method] of CONNECTORS) {
    ctx.inject([name], scope => {
      const service = scope.get(name) as Record<string, Connect | undefined>
      const stock = service[method]
      if (!stock) return
      scope.effect(() => {
        service[method] = async (workspaceId, ...options) => {
          const id = await stock.call(service, workspaceId, ...options)
          return isChildId(id) ? (ctx.get('sessions') as unknown as Sessions).create({ workspaceId }) : id
        }
        return () => void (service[method] = stock)
      })
    })
  }
}
