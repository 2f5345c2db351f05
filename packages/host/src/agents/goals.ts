// DSH's goals, which start turn after turn until their objective is met.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '../dsh.ts'

interface Goal {
  id: string
  revision: number
  phase: string
  activation: string
}

interface Goals {
  get(agent: Agent): Goal | undefined
  pause(agent: Agent, goal: Pick<Goal, 'id' | 'revision'>): unknown
}

const goalsIn = (ctx: Context): Goals | undefined => ctx.get('goals' as string) as Goals | undefined

function runningGoalOf(ctx: Context, agent: Agent): Goal | undefined {
  const goal = goalsIn(ctx)?.get(agent)
  return goal?.phase === 'active' && goal.activation === 'armed' ? goal : undefined
}

/** Whether a goal will start another turn once the agent is idle. */
export const hasRunningGoal = (ctx: Context, agent: Agent): boolean => runningGoalOf(ctx, agent) !== undefined

/** DSH ends a goal's rounds when it cancels a turn. An idle agent has no turn, so its goal would go on after a stop. */
export function pauseIdleGoal(ctx: Context, agent: Agent): void {
  const goal = agent.status === 'idle' ? runningGoalOf(ctx, agent) : undefined
  if (goal) goalsIn(ctx)?.pause(agent, { id: goal.id, revision: goal.revision })
}
