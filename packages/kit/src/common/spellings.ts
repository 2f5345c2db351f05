// Models have learnt the delegation tools of DSH itself, Claude Code, Codex, opencode and Gemini CLI. This puts a call
// in their words into ours. The schemas do not list these spellings, so they cost no request a byte.

type Args = Record<string, unknown>

/** What another tool's argument means, as our arguments. Undefined if we cannot do that, so the call is refused. */
type Spelling = (value: unknown, declared: object) => Args | undefined

const sameAs = (ours: string, theirs: string): Record<string, Spelling> =>
  Object.fromEntries(theirs.split(' ').map(name => [name, value => ({ [ours]: value })]))

const byValue =
  (meanings: Record<string, Args>): Spelling =>
  value =>
    Object.entries(meanings).find(([text]) => text === String(value).toLowerCase())?.[1]

/** A refusal to fork overrides a template that forks. Where the tool has no `context`, nothing forks. */
const forks =
  (yes: string, no: string): Spelling =>
  (value, declared) =>
    byValue({ [yes]: { context: 'fork' }, [no]: 'context' in declared ? { context: 'fresh' } : {} })(value, declared)

const isLabel: Spelling = () => ({})

const CHILD = 'to target agent_id agent task_id task_name id'
const CHILDREN = sameAs('names', `${CHILD} name targets ids`)

/** The parent's other tools take lists, so a model may give a list of one here too. */
const ONE_CHILD: Record<string, Spelling> = {
  ...sameAs('name', `${CHILD} subagent_id`),
  names: value => (Array.isArray(value) && value.length === 1 ? { name: value[0] } : undefined),
}

const SPELLINGS: Record<string, Record<string, Spelling>> = {
  subagent: {
    ...sameAs('prompt', 'task message'),
    ...sameAs('template', 'subagent_type agent_type agent_name agent'),
    ...sameAs('name', 'task_name'),
    ...sameAs('run_in_background', 'background'),
    fork_context: forks('true', 'false'),
    fork_turns: forks('all', 'none'),
    mode: byValue({ default: {} }),
  },
  message_subagent: {
    ...ONE_CHILD,
    ...sameAs('message', 'prompt task text content'),
    summary: isLabel,
    interrupt: byValue({ false: {} }),
  },
  interrupt_subagent: ONE_CHILD,
  wait_subagents: {
    ...CHILDREN,
    timeout_ms: value => (Number.isFinite(Number(value)) ? { timeout_seconds: Number(value) / 1000 } : undefined),
    block: byValue({ true: {}, false: { timeout_seconds: 0 } }),
  },
  delete_subagent: CHILDREN,
  merge_subagent: CHILDREN,
}

/** Some models fill in every argument, with nothing in it. */
export const isEmpty = (value: unknown): boolean =>
  value === null ||
  value === undefined ||
  value === '' ||
  (typeof value === 'object' && Object.keys(value).length === 0)

/**
 * The arguments of one of our tools, in our words. One that contradicts another stays as it was spelt, and is refused.
 * `declared` are the arguments that the tool really has, which a plugin's option may add to.
 */
export function respell(tool: string, args: Args, declared: object = {}): Args {
  const spellings = new Map(Object.entries(Object.hasOwn(SPELLINGS, tool) ? (SPELLINGS[tool] ?? {}) : {}))
  const ours = new Map(Object.entries(args))
  const agrees = ([name, value]: [string, unknown]): boolean =>
    isEmpty(ours.get(name)) || JSON.stringify(ours.get(name)) === JSON.stringify(value)
  for (const [name, value] of Object.entries(args)) {
    const meant = isEmpty(value) || Object.hasOwn(declared, name) ? undefined : spellings.get(name)?.(value, declared)
    if (!meant || !Object.entries(meant).every(agrees)) continue
    ours.delete(name)
    for (const entry of Object.entries(meant)) ours.set(...entry)
  }
  return Object.fromEntries(ours)
}
