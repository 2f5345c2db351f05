// Holds each of a child's calls to its template's `toolRules`.
import { type Agent, directoryOf, workingDirectoryOf } from '@dsh-subagent-suite/host/agents'
import { rightsOf } from '@dsh-subagent-suite/host/log'
import { addContext, filterSearches, filterTools, gateCalls, type Objection } from '@dsh-subagent-suite/host/tools'
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import type { ToolFilter, ToolRule } from '../api.ts'
import { DEFAULT_TEMPLATE, meantTemplate, modelAt } from '../templates/meant.ts'
import { describeCall, explain } from '../templates/rule-wording.ts'
import { allows, isAlwaysAllowed, matchesTool } from '../templates/tool-filter.ts'
import {
  ANY_CALL,
  isDetour,
  judge,
  judgeThrough,
  PATTERN_ARGUMENTS,
  restricts,
  rulesForCall,
  rulesOn,
  strictest,
  type Verdict,
} from '../templates/tool-rules.ts'
import type { Scope } from './command-rules.ts'
import { pathSubjects } from './paths.ts'

const hasPatternOn = (rules: readonly ToolRule[], tool: string): boolean =>
  rulesOn(rules, tool).some(({ pattern }) => pattern !== undefined)

export function enforceToolRules(
  agent: Agent,
  { toolRules = [], toolFilter }: { toolRules?: ToolRule[]; toolFilter?: ToolFilter },
  toolName: () => string,
): void {
  const root = directoryOf(agent)
  const mayRead = allows(toolFilter, 'read')
  filterTools(agent, name => name === toolName() || !isDetour(toolRules, name))
  gateCalls(agent, async (name, given) => {
    if (isAlwaysAllowed(name)) return undefined
    const tool = name === toolName() ? 'subagent' : name === 'read_image' ? 'read' : name
    const args = tool === 'subagent' ? await meantDelegation(agent, given) : given
    // Rules on either of its names apply.
    const renamed = toolRules.map(rule => (matchesTool([rule.tool], name) ? { ...rule, tool } : rule))
    // So do bans on a value as it was given, and as it is meant.
    const rules = rulesForCall(rulesForCall(renamed, tool, given), tool, args)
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
  const catalogue = await agent.ctx.get('subagentTemplates')?.catalogue(directoryOf(agent))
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

/** Throws on a call that cannot be checked. */
export async function judgeCall(scope: Scope, tool: string, args: Record<string, unknown>): Promise<Verdict> {
  const { rules, root, cwd } = scope
  if (tool === 'grep') return judgeSearch(rules)
  const namesFiles = tool === 'bash' && ['read', 'write', 'edit'].some(each => restricts(rules, each))
  if (!hasPatternOn(rules, tool) && !namesFiles) return judge(rules, tool, ANY_CALL)
  const argument = PATTERN_ARGUMENTS[tool] ?? ''
  const text = args[argument]
  if (typeof text !== 'string') throw new Error(`it has no ${argument}`)
  if (argument === 'command') {
    const workdir = typeof args.workdir === 'string' ? args.workdir : undefined
    return (await import('./command-rules.ts')).judgeLine(scope, text, workdir)
  }
  if (argument === 'url') return judge(rules, tool, [{ kind: 'url', text: new URL(text).href }])
  return judge(rules, tool, argument === 'file_path' ? await pathSubjects(root, cwd, text) : [{ kind: 'name', text }])
}

/** `grep` shows the text of files, so a rule on every read holds for it. Where some may be read, it shows those. */
function judgeSearch(rules: readonly ToolRule[]): Verdict {
  const filtered = (rule: ToolRule): boolean =>
    rule.effect === 'deny' && rule.tool.toLowerCase() === 'read' && hasPatternOn(rules, 'read')
  const unfiltered = rules.filter(rule => !filtered(rule))
  return strictest([judge(rules, 'grep', ANY_CALL), judgeThrough('grep', unfiltered, 'read', ANY_CALL)])
}
