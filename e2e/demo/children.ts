// The three children. What they report of a tool, they read from its real result.
import { type ModelRequest, type Reply, type ToolCall, use } from '../rig/index.ts'
import { CHECK, WORK } from './project.ts'
import { bash, LABEL, shellWord, step } from './steps.ts'

export const TASKS = {
  discount: 'Let total() take a discount in percent.',
  shipping: 'Add shipping costs, and give the warehouse a copy of the rates.',
  review: 'Review both changes, and run the tests.',
}

export const APPROVED = 'Ready to merge.'

/** One reply for each request. */
type Role = ((request: ModelRequest) => Reply)[]

const write = (files: Record<string, string>): ToolCall[] =>
  Object.entries(files).map(([path, content]) => use('write', { file_path: path, content }))

const commit = (subject: string): ToolCall => bash('Commit', `git add -A && git commit -qm ${shellWord(subject)}`)

const discount: Role = [
  () => step('Reading the cart.', use('read', { file_path: 'src/cart.js' })),
  () => step('Adding the discount.', ...write(WORK.discount), commit('Add discounts')),
  () => step('Added discounts. All tests pass.'),
  () =>
    step(
      'I had not run the tests. Without a discount, the total is NaN.',
      use('edit', { file_path: 'src/cart.js', old_string: 'items, percent', new_string: 'items, percent = 0' }),
      commit('Default to no discount'),
    ),
  () => step('That was false: I had broken carts with no discount. Fixed.'),
]

const shipping = (warehouse: string): Role => [
  () => step('Adding shipping costs.', ...write(WORK.shipping), commit('Add shipping costs')),
  () =>
    step(
      'The warehouse is outside my sandbox, so I have to ask.',
      bash('Copy the rates to the warehouse', `cp -v src/shipping.js ${shellWord(warehouse)}`, {
        sandbox_permissions: 'danger-full-access',
        justification: 'Copy the shipping rates to a file outside my worktree',
      }),
    ),
  ({ results }) =>
    step(
      results.join().includes(' -> ')
        ? 'Added shipping costs. The warehouse has the rates.'
        : 'Added shipping costs. I was not allowed to copy the rates, so the warehouse lacks them.',
    ),
]

const review: Role = [
  ({ transcript }) => {
    const diff = /To see the whole change: (.*)/.exec(transcript)?.[1] ?? 'git diff'
    return step('I have the work of both in my files.', bash('Read the change', diff), bash('Run the tests', CHECK))
  },
  ({ results }) => {
    const [, passed, failed] = /\bpass (\d+)\n. fail (\d+)/.exec(results.at(-1) ?? '') ?? []
    if (passed === undefined) return step('The tests did not run. Do not merge.')
    const verdict = failed === '0' ? APPROVED : 'Do not merge.'
    return step(`I ran the tests on both changes: ${passed} pass, ${failed} fail. ${verdict}`)
  },
]

/** `warehouse` is a file outside every worktree. */
export function childReply(request: ModelRequest, warehouse: string): Reply {
  const roles: [string, Role][] = [
    [TASKS.discount, discount],
    [TASKS.shipping, shipping(warehouse)],
    [TASKS.review, review],
  ]
  const [, role] = roles.find(([task]) => request.transcript.includes(task)) ?? []
  const next = role?.[request.messages.filter(message => message.role === 'assistant').length]
  return next?.(request) ?? step(`*${LABEL}.* I got your message, and my parent gets this reply.`)
}
