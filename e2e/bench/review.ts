// How many requests the parent needs for three changes, each made in a worktree, checked, reviewed and committed.
import { execFileSync } from 'node:child_process'
import { call, type ToolCall } from '../rig/index.ts'
import { fillProject } from './cost.ts'
import { suite } from './sides.ts'
import type { Line } from './stats.ts'

const FEATURES = ['login', 'billing', 'search']
const CHECK = 'grep -q feature *.md'
/** One to have them written and reviewed, one to merge, and one to tell the user. */
const AT_MOST = 3

/** The parent waits for the reviews, and the writers' results arrive with them. */
const writerAndReviewer = (name: string): ToolCall[] =>
  [
    { name, prompt: `Add ${name}.`, isolation: 'worktree', check: CHECK },
    { template: 'reviewer', after: [name], prompt: 'Review this change.', run_in_background: false },
  ].map(args => ({ name: 'subagent', args }))

export async function review(): Promise<Line[]> {
  await using ours = await suite()
  await fillProject(ours)
  const parent = await ours.createSession()
  const reviewed: string[] = []
  let requests = 0
  ours.model.script = ({ sessionId, results, transcript }) => {
    if (sessionId === parent) {
      requests++
      if (reviewed.length === 0) return { calls: FEATURES.flatMap(writerAndReviewer) }
      if (transcript.includes('Committed:')) return 'All three are in.'
      return call('merge_subagent', { names: FEATURES, check: CHECK, commit: true })
    }
    const command = /To see the whole change: (.*)/.exec(transcript)?.[1]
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
  const measure = "The parent's requests for three checked, reviewed and committed changes"
  return [{ measure, ours: String(requests), target: `≤ ${AT_MOST}`, met: requests <= AT_MOST }]
}
