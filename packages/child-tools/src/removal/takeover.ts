import type { Context } from '@deepseek-ai/cordis'
import type { Tools } from '@dsh-subagent-suite/delete-tools'
import type { ToolDefinition } from '@dsh-subagent-suite/kit/tools'
import { watchDelegators } from '@dsh-subagent-suite/kit/unstable'
import type { UnnamedOf } from '../tools/delete.ts'
import { describeIds, joinDelete, joinList } from './join.ts'

export interface RemovalTools {
  /** The tools with which a session lists and ends its subagents, as things stand. */
  toolsOf(sessionId: string): readonly ToolDefinition[]
  /** Whether the session has a subagent that they can reach by id. */
  reachIdsOf(sessionId: string): boolean
}

/** While delete-tools is loaded, its tools are joined to ours and it offers none itself. */
export function removalTools(
  ctx: Context,
  own: { list: ToolDefinition; delete(unnamedOf?: UnnamedOf): ToolDefinition },
  changed: (sessionId?: string) => void,
): RemovalTools {
  const alone = [own.list, own.delete()]
  let joined: { tools: ToolDefinition[]; release: ToolDefinition; delegators: ReadonlySet<string> } | undefined
  ctx.inject(['subagentRemoval', 'systemPrompt'], scope => {
    const delegators = watchDelegators(scope, changed)
    const unnamedOf: UnnamedOf = async callerId => {
      const listed = delegators.has(callerId) ? await scope.subagentRemoval.list(callerId) : []
      return listed.filter(({ depth }) => depth === 1).map(({ id }) => id)
    }
    scope.effect(function* () {
      const { tools: given, giveBack } = scope.subagentRemoval.takeOverTools()
      const theirs = given as Tools<ToolDefinition>
      yield giveBack
      const tools = [joinList(own.list, theirs.list, delegators), joinDelete(own.delete(unnamedOf), theirs.delete)]
      joined = { tools, release: describeIds(theirs.release), delegators }
      changed()
      yield () => {
        joined = undefined
        changed()
      }
    })
  })
  return {
    toolsOf: id => (joined ? [...joined.tools, ...(joined.delegators.has(id) ? [joined.release] : [])] : alone),
    reachIdsOf: id => joined?.delegators.has(id) ?? false,
  }
}
