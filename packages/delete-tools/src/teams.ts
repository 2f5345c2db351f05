import type { Context } from '@deepseek-ai/cordis'
import { type Agent, liveAgent } from '@dsh-subagent-suite/kit/agents'
import { warn } from '@dsh-subagent-suite/kit/plugin'

/** No release of DSH can dismiss a teammate. Another plugin may offer that. */
interface Teams {
  listMembers?(caller: Agent): { id: string; name: string; role?: string }[]
  dismissTeammate?(caller: Agent, name: string): Promise<unknown>
}

/** Takes a session off the caller's team, and says whether it did. */
export async function dismissTeammate(ctx: Context, callerId: string, id: string): Promise<boolean> {
  const teams = ctx.get('agentTeams') as Teams | undefined
  const caller = liveAgent(ctx, callerId)
  if (!caller || !teams?.dismissTeammate) return false
  try {
    const member = teams.listMembers?.(caller).find(entry => entry.id === id && entry.role !== 'lead')
    if (member) await teams.dismissTeammate(caller, member.name)
    return member !== undefined
  } catch (error) {
    warn(`could not dismiss session ${id} from its team`, error)
    return false
  }
}
