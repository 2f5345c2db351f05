// How many requests the parent needs for three changes, each made in a worktree, reviewed and committed.
import { execFileSync } from 'node:child_process'
import { call, type ToolCall } from '../rig/index.ts'
import { fillProject } from './cost.ts'
import { suite } from './sides.ts'
import type { Line } from './stats.ts'

const FEATURES = ['login', 'billing', 'search']
/** One each to have them written, reviewed and merged, and one to tell the user. */
const AT_MOST = 4

const inForeground = (args: object): ToolCall => ({ name: 'subagent', args: { ...args, run_in_background: false } })

/** The parent uses only what the results have told it. */
function reviewOf(result: string): ToolCall {
  const command = /git diff \S+ [\w/.-]*\w/.exec(result)?.[0]
  if (!command) throw new Error(`The result does not say how to see the change: ${result}`)
  return inForeground({ template: 'reviewer', prompt: `Review: ${command}` })
}

export async function review(): Promise<Line[]> {
  await using ours = await suite()
  await fillProject(ours)
  const parent = await ours.createSession()
  const reviewed: string[] = []
  let requests = 0
  ours.model.script = ({ sessionId, results, transcript }) => {
    if (sessionId === parent) {
      requests++
      if (results.length === 0)
        return { calls: FEATURES.map(name => inForeground({ name, prompt: `Add ${name}.`, isolation: 'worktree' })) }
      if (reviewed.length === 0) return { calls: results.map(reviewOf) }
      return results.length > 1 ? call('merge_subagent', { names: FEATURES, commit: true }) : 'All three are in.'
    }
    const command = /Review: (git diff \S+ [\w/.-]*\w)/.exec(transcript)?.[1]
    if (command && results.length > 0) reviewed.push(results.join())
    if (results.length > 0) return 'Done.'
    if (command) return call('bash', { command, description: 'See the change' })
    return call('write', { file_path: `${/Add (\w+)\./.exec(transcript)?.[1]}.md`, content: 'A new feature\n' })
  }
  await ours.say(parent, 'Build three features.')
  const commits = Number(execFileSync('git', ['rev-list', '--count', 'HEAD'], { cwd: ours.project })) - 1
  const seen = reviewed.filter(diff => diff.includes('+A new feature')).length
  if (commits !== FEATURES.length || seen !== FEATURES.length)
    throw new Error(`${seen} changes were reviewed, and ${commits} committed`)
  const measure = "The parent's requests for three reviewed and committed changes"
  return [{ measure, ours: String(requests), target: `≤ ${AT_MOST}`, met: requests <= AT_MOST }]
}
