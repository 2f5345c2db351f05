// The demonstration's stand-in for a model. Its decisions are fixed; the tools and the children are real.
import { setTimeout as sleep } from 'node:timers/promises'
import type { ModelRequest, Reply, Script, ToolCall } from '../rig/index.ts'

export const LABEL = 'Scripted demo, not a real model'

export const OPENING = 'Show me how subagents work.'

const NAMES = ['map the packages', 'check the tests', 'write a summary'] as const
const [MAPPER, CHECKER, WRITER] = NAMES

const TASKS = {
  map: 'List the packages of this repository.',
  check: 'Count the end-to-end test files of this repository.',
  write: 'Write one sentence about this repository. Ask me who it is for.',
}

const use = (name: string, args: object = {}): ToolCall => ({ name, args })
const step = (text: string, ...calls: ToolCall[]): Reply => ({ text, calls, tokens: 1200 })

/** Each role is a list of steps, and each step sees what the last one's tools returned. */
type Role = ((results: string) => Reply)[]

const pathsIn = (results: string): string[] => results.split('\n').filter(line => /^\S+\/\S+$/.test(line))

const ROLES: Record<keyof typeof TASKS, Role> = {
  map: [
    () => step('Looking for manifests.', use('glob', { pattern: 'packages/*/package.json' })),
    results => {
      const folders = pathsIn(results).map(path => path.split('/').at(-2) ?? path)
      return step(`There are ${folders.length} packages: ${folders.toSorted().join(', ')}.`)
    },
  ],
  check: [
    () => step('Reading how tests are run.', use('read', { file_path: 'vitest.config.ts' })),
    () => step('Counting the files.', use('glob', { pattern: 'e2e/tests/*.test.ts' })),
    results => step(`${pathsIn(results).length} test files run against the real DSH.`),
  ],
  write: [
    () => step('One question first.', use('ask_parent', { question: 'Who is the summary for?', wait: true })),
    () => step('This suite lets an agent hand work to named children that you can watch, steer and take over.'),
  ],
}

function lead({ results, says }: ModelRequest): Reply {
  const wait = use('wait_subagents')
  const last = results.join('\n')
  if (says(`"${WRITER}" sent a message`)) {
    return step('One of them has a question.', use('message_subagent', { name: WRITER, message: 'A newcomer.' }), wait)
  }
  if (last.includes('Started subagent')) return step('Waiting for all three, without polling.', wait)
  if (last.includes('Finished:')) {
    return step('The wait is over. This is where each of them stands.', use('list_subagents'))
  }
  // The first run waits for the user, or it would be over before they had opened the page.
  if (says(OPENING)) return step(`*${LABEL}.* Send any message, and watch me hand three tasks to three children.`)
  const wasStopped = last.includes('aborted')
  if (!wasStopped && (results.length > 0 || says(' answered:'))) {
    return step(
      `Done. Open **Subagents** in the header, and click a name to take over that child. Send any message to run this again.\n\n*${LABEL}. Set \`DEEPSEEK_API_KEY\` and run \`./run\` again for the real one.*`,
    )
  }
  return step(
    `*${LABEL}.* Whatever you write, I hand three tasks to three children.`,
    use('subagent', { name: MAPPER, template: 'explorer', prompt: TASKS.map }),
    use('subagent', { name: CHECKER, template: 'reviewer', prompt: TASKS.check }),
    use('subagent', { name: WRITER, template: 'general', prompt: TASKS.write }),
  )
}

/** `paceMs` slows the children down enough to be watched. */
export function demoScript(paceMs: number): Script {
  return async request => {
    const { toolNames, transcript, results, messages } = request
    if (!toolNames.includes('ask_parent')) {
      if (!toolNames.includes('subagent')) return `${LABEL}: it needs the standard preset.`
      const reply = lead(request)
      const runsAgain = reply.calls?.[0]?.name === 'subagent' && toolNames.includes('delete_subagent')
      const cleanUp = runsAgain ? [use('delete_subagent', { names: ['*'] })] : []
      return { ...reply, calls: [...cleanUp, ...(reply.calls ?? [])] }
    }
    await sleep(paceMs)
    const [role] = Object.entries(TASKS).find(([, task]) => transcript.includes(task)) ?? []
    const steps = role ? ROLES[role as keyof typeof TASKS] : []
    const next = steps[messages.filter(message => message.role === 'assistant').length]
    return next?.(results.join('\n')) ?? `${LABEL}. I got your message, and my parent gets this reply.`
  }
}
