// Functions that the probe runs inside the host. Each travels as source text, so each stands alone.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-subagent-suite/delivery-channel'
import type {} from '@dsh-subagent-suite/templates-core'

export function isQuiet(ctx: Context, except: string[]): boolean {
  const agents = ctx.get('agents')?.list() ?? []
  const isExpected = (id: string): boolean => except.includes(id)
  const mail = ctx.get('subagentDelivery')?.inspect() ?? []
  const children = agents.flatMap(agent => ctx.get('subagentTemplates')?.descendantsOf(agent.id) ?? [])
  return (
    agents.every(agent => agent.status === 'idle' || isExpected(agent.id)) &&
    mail.every(({ to, wakes }) => !wakes || isExpected(to) || !agents.some(agent => agent.id === to)) &&
    children.every(({ id, status, reporting }) => !reporting && (status !== 'working' || isExpected(id)))
  )
}

export async function setLoaded(ctx: Context, { rowId, loaded }: { rowId: string; loaded: boolean }): Promise<void> {
  const loader = ctx.get('loader')
  const entry = [...(loader?.entries() ?? [])].find(({ options }) => options.id === rowId)
  if (!entry) throw new Error(`No row ${rowId}`)
  await entry.update({ disabled: !loaded })
  await loader?.await()
}

export function runningRowOf(ctx: Context, role: string): string {
  const running = [...(ctx.get('loader')?.entries() ?? [])].filter(({ fiber }) => fiber?.uid)
  return running.map(({ options }) => options.id).find(id => id.endsWith(`.${role}`)) ?? role
}

export function childNamed(ctx: Context, { parentId, name }: { parentId: string; name: string }): string | undefined {
  const children = ctx.get('subagentTemplates')?.childrenOf(parentId)
  return children?.find(child => child.name === name)?.id
}
