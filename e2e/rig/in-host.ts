// Functions that the probe runs inside the host. Each travels as source text, so each stands alone.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-subagent-suite/host'

export function isQuiet(ctx: Context, except: string[]): boolean {
  const agents = ctx.get('agents')?.list() ?? []
  return agents.every(agent => agent.status === 'idle' || except.includes(agent.id))
}

export async function setLoaded(ctx: Context, { rowId, loaded }: { rowId: string; loaded: boolean }): Promise<void> {
  const loader = ctx.get('loader')
  const entry = [...(loader?.entries() ?? [])].find(({ options }) => options.id === rowId)
  if (!entry) throw new Error(`No row ${rowId}`)
  await entry.update({ disabled: !loaded })
  await loader?.await()
}
