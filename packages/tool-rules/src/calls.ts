// Judges one tool call by what its arguments touch.
import type { ToolRule } from '@dsh-subagent-suite/mapping-store'
import type { Scope } from './commands.ts'
import { pathSubjects } from './paths.ts'
import {
  ANY_CALL,
  judge,
  judgeThrough,
  PATTERN_ARGUMENTS,
  restricts,
  rulesOn,
  strictest,
  type Verdict,
} from './rules.ts'

export const hasPatternOn = (rules: readonly ToolRule[], tool: string): boolean =>
  rulesOn(rules, tool).some(({ pattern }) => pattern !== undefined)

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
    return (await import('./commands.ts')).judgeLine(scope, text, workdir)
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
