// The top session: it delegates, merges, and starts over when the user writes again.
import { delegate, type ModelRequest, type Reply, type ToolCall, use } from '../rig/index.ts'
import { APPROVED, TASKS } from './children.ts'
import { CHECK, START } from './project.ts'
import { bash, LABEL, shellWord, step } from './steps.ts'

export const OPENING = 'What does this demo show?'

const INTRODUCTION = `*${LABEL}.* Only my replies and those of my subagents are fixed. The git project, the tools, the tests and the merge are real.

1. Two subagents each add a feature to this small shop, in worktrees of their own.
2. One claims that the tests pass. They do not, and its check sends it back.
3. The other asks for your approval.
4. A reviewer then runs the tests on the work of both, and I merge it as commits.

**Send any message to start.**`

const AGAIN = 'Send any message to start over.'

/** What the lead says with each step's calls. The next request is answered by which of them it said last. */
const SAYS = {
  list: 'Let me see where my subagents stand.',
  reset: `*${LABEL}.* Whatever you write, I add two features to the shop, starting from its first commit.`,
  delegate: 'Two writers, each with a check, and a reviewer who starts when both have passed.',
  merge: 'The review is good. Merging, with the tests run once more on each merge.',
}

/** DSH and the suite send their own messages in the user's role. */
const isFromUser = (input: string): boolean =>
  !/^(<[\w-]+>|subagent "|Current runtime context|Time sampled)/.test(input)

function reset(project: string, ...first: ToolCall[]): Reply {
  const command = `git -C ${shellWord(project)} reset --hard ${START.tag}`
  return step(SAYS.reset, ...first, bash('Go back to the first commit', command))
}

function afterList(rows: string, project: string): Reply {
  if (rows.includes(': needs-user')) return step(`*${LABEL}.* A subagent waits for your approval. Allow or reject it.`)
  if (rows.includes(': working')) return step(`*${LABEL}.* They are still at work. I merge when the review is in.`)
  return rows.startsWith('"') ? reset(project, use('delete_subagent', { names: ['*'] })) : reset(project)
}

function afterReset(output: string): Reply {
  if (!output.includes(START.subject)) return step(`I could not reset the project.\n\n${block(output)}\n\n${AGAIN}`)
  const writer = { isolation: 'worktree', check: CHECK }
  return step(
    SAYS.delegate,
    delegate('discount', TASKS.discount, writer),
    delegate('shipping', TASKS.shipping, writer),
    delegate('review', TASKS.review, { template: 'reviewer', after: ['discount', 'shipping'] }),
  )
}

function afterDelegating(results: string[]): Reply {
  const refusal = results.find(result => result.startsWith('Error'))
  if (refusal) return step(`A subagent did not start.\n\n${block(refusal)}\n\n${AGAIN}`)
  return step(
    'Open **Subagents** in the header to watch the check catch a false claim. `shipping` will ask for your approval: allow or reject it.',
  )
}

function afterMerge([merge = '', log = '']: string[]): Reply {
  const isMerged = merge.match(/Check passed on your files.* Committed:/g)?.length === 2
  const commits = log.trim().replace(/^\w+/gm, '- `$&`')
  const outcome = isMerged
    ? `**Merged as commits.** \`${CHECK}\` passed on each merge before it was applied.\n\n${commits}`
    : `The merge did not bring both changes.\n\n${block(merge)}`
  return step(`${outcome}\n\n*${LABEL}.* ${AGAIN}`)
}

const block = (text: string): string => `\`\`\`\n${text.trim()}\n\`\`\``

export function leadReply({ messages, inputs, results, toolNames, says }: ModelRequest, project: string): Reply {
  // The first run waits for the user, or it would be over before they had opened the page.
  if (says(OPENING)) return step(INTRODUCTION)
  if (says(APPROVED)) {
    const merge = use('merge_subagent', { names: ['discount', 'shipping'], check: CHECK, commit: true })
    return step(SAYS.merge, merge, bash('Show the commits', `git log --oneline --reverse ${START.tag}..`))
  }
  if (inputs.some(isFromUser)) {
    return toolNames.includes('list_subagents') ? step(SAYS.list, use('list_subagents')) : reset(project)
  }
  switch (messages.findLast(({ role }) => role === 'assistant')?.text) {
    case SAYS.list:
      return afterList(results.join('\n'), project)
    case SAYS.reset:
      return afterReset(results.at(-1) ?? '')
    case SAYS.delegate:
      return afterDelegating(results)
    case SAYS.merge:
      return afterMerge(results)
    default:
      return step(`*${LABEL}.* I have read that, and I merge only on a good review. ${AGAIN}`)
  }
}
