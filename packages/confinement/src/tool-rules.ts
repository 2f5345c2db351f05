// Holds each of a child's calls to its template's `toolRules`.
import { type Agent, directoryOf, workingDirectoryOf } from '@dsh-subagent-suite/host/agents'
import { rightsOf } from '@dsh-subagent-suite/host/log'
import { addContext, filterSearches, filterTools, gateCalls, type Objection } from '@dsh-subagent-suite/host/tools'
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import type { ToolFilter, ToolRule } from '@dsh-subagent-suite/mapping-store'
import { DEFAULT_TEMPLATE, meantTemplate, modelAt } from '@dsh-subagent-suite/template-library'
import {
  allows,
  describeCall,
  explain,
  hasPatternOn,
  isDetour,
  judge,
  judgeCall,
  pathSubjects,
  rulesForCall,
  rulesUnderName,
  type Scope,
  type Verdict,
} from '@dsh-subagent-suite/tool-rules'
import { coreOf, type Deps, isReplyTool } from './deps.ts'

export function enforceToolRules(
  deps: Deps,
  agent: Agent,
  { toolRules = [], toolFilter }: { toolRules?: ToolRule[]; toolFilter?: ToolFilter },
): void {
  const toolName = (): string => deps.config().toolName
  const root = directoryOf(agent)
  const mayRead = allows(toolFilter, 'read')
  filterTools(agent, name => name === toolName() || !isDetour(toolRules, name))
  gateCalls(agent, async (name, given) => {
    if (isReplyTool(agent, name)) return undefined
    const tool = name === toolName() ? 'subagent' : name === 'read_image' ? 'read' : name
    const args = tool === 'subagent' ? await meantDelegation(agent, given) : given
    // A ban on a value applies to it as it was given, and as it is meant.
    const rules = rulesForCall(rulesForCall(rulesUnderName(toolRules, name, tool), tool, given), tool, args)
    return objectionTo(agent, { rules, root, cwd: workingDirectoryOf(agent), mayRead }, tool, args)
  })
  if (!hasPatternOn(toolRules, 'read')) return
  // Nobody can be asked about each file that a search finds. A rule to ask before every read asks before the search.
  const forSearches = toolRules.map((rule): ToolRule =>
    rule.effect === 'ask' && !rule.pattern ? { ...rule, effect: 'allow' } : rule,
  )
  filterSearches(agent, async path => {
    const subjects = await pathSubjects(root, workingDirectoryOf(agent), path)
    return judge(forSearches, 'read', subjects).effect === 'allow'
  })
  addContext(agent, 'Your template keeps some files from you. Searches leave them out.')
}

/** A call in another agent's words is judged by what it will do. */
async function meantDelegation(agent: Agent, args: Record<string, unknown>): Promise<Record<string, unknown>> {
  const { template = DEFAULT_TEMPLATE, provider, model } = args
  const catalogue = await coreOf(agent)?.catalogue(directoryOf(agent))
  return {
    ...args,
    template: catalogue && typeof template === 'string' ? meantTemplate(catalogue, template) : template,
    model: typeof provider === 'string' && typeof model === 'string' ? modelAt(provider, model) : model,
  }
}

async function objectionTo(
  agent: Agent,
  scope: Scope,
  tool: string,
  args: Record<string, unknown>,
): Promise<Objection | undefined> {
  let verdict: Verdict
  try {
    verdict = await judgeCall(scope, tool, args)
  } catch (error) {
    const reason = `This call cannot be checked against your template's rules (${messageOf(error)}). Write it more simply.`
    return { kind: 'deny', reason }
  }
  if (verdict.effect === 'allow') return undefined
  const what = describeCall(tool, verdict)
  if (verdict.effect === 'deny') {
    return { kind: 'deny', reason: `Your template does not allow ${what}. ${explain(scope.rules, verdict)}` }
  }
  if (rightsOf(agent.ctx, agent.session).approval === 'ask') {
    return { kind: 'ask', reason: `This subagent's template asks for approval of ${what}.` }
  }
  const reason = `Your template needs the user's approval of ${what}, and approvals are off here. Report that you need it.`
  return { kind: 'deny', reason }
}
