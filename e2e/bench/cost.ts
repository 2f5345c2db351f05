// The headline: what six children that search a project cost, beside DSH's own.
import { execFileSync } from 'node:child_process'
import { call, type ToolCall, writeFiles } from '../rig/index.ts'
import { type Cost, costOf } from './cache.ts'
import { type Side, stock, suite } from './sides.ts'
import { growth, type Line } from './stats.ts'

const TOPICS = ['login', 'billing', 'search', 'upload', 'export', 'audit']
const SEARCHES = 7
/** A real model takes this long, so every child that is going to ask has asked before one is answered. */
const QUIET_MS = 1500

const taskOn = (topic: string): string => `Find how ${topic} works. Report each file and line.`

const sourceOf = (topic: string): string =>
  Array.from({ length: 8 * SEARCHES }, (_, n) => `export const ${topic}Step${n % SEARCHES}_${n} = handle(${n})`).join(
    '\n',
  )

export async function fillProject({ project }: Pick<Side, 'project'>): Promise<void> {
  await writeFiles(project, Object.fromEntries(TOPICS.map(topic => [`src/${topic}.ts`, sourceOf(topic)])))
  for (const args of [
    ['init', '-q'],
    ['config', 'user.name', 'Bench'],
    ['config', 'user.email', 'bench@example.com'],
    ['add', '.'],
    ['commit', '-qm', 'Begin'],
  ])
    execFileSync('git', args, { cwd: project })
}

/** Lets requests through together: once every child has asked, or none has for a while. */
function barrier(size: number): () => Promise<void> {
  let waiting: (() => void)[] = []
  let timer: NodeJS.Timeout | undefined
  const open = (): void => {
    waiting.forEach(resolve => resolve())
    waiting = []
  }
  return () =>
    new Promise(resolve => {
      clearTimeout(timer)
      if (waiting.push(resolve) === size) open()
      else timer = setTimeout(open, QUIET_MS)
    })
}

/** The cost of the children's requests. */
export async function searchOnce(
  side: Pick<Side, 'model' | 'createSession' | 'say'>,
  calls: ToolCall[],
): Promise<Cost> {
  const { model } = side
  const parent = await side.createSession()
  const together = barrier(TOPICS.length)
  const steps = new Map<string, number>()
  model.requests.length = 0
  model.script = async ({ sessionId, says, transcript }) => {
    if (sessionId === parent) return says('Survey the project.') ? { calls } : 'ok'
    const step = steps.get(sessionId) ?? 0
    steps.set(sessionId, step + 1)
    if (step === 0) await together()
    const topic = /Find how (\w+)/.exec(transcript)?.[1]
    return step < SEARCHES ? call('grep', { pattern: `${topic}Step${step}` }) : `It is in src/${topic}.ts.`
  }
  await side.say(parent, 'Survey the project.')
  await model.waitFor(() => [...steps.values()].filter(step => step > SEARCHES).length === TOPICS.length)
  const children = model.requests.filter(({ sessionId }) => sessionId !== parent)
  return costOf(children, model.requests)
}

export const eachTopic = (delegate: Side['delegate'], more: object = {}): ToolCall[] =>
  TOPICS.map(topic => delegate(topic, taskOn(topic))).map(({ name, args }) => ({ name, args: { ...args, ...more } }))

export const asBatch = (more: object): ToolCall[] => [
  { name: 'subagent', args: { name: 'each', prompt: taskOn('{{item}}'), items: TOPICS, ...more } },
]

export async function cost(): Promise<Line[]> {
  const native = await (async () => {
    await using theirs = await stock()
    await fillProject(theirs)
    return await searchOnce(theirs, eachTopic(theirs.delegate))
  })()
  await using ours = await suite()
  await fillProject(ours)
  const general = await searchOnce(ours, eachTopic(ours.delegate))
  const explorer = await searchOnce(ours, eachTopic(ours.delegate, { template: 'explorer' }))
  // Another template, because the suite takes the explorer's prefix to be cached by now.
  const batch = await searchOnce(ours, asBatch({ template: 'reviewer' }))
  const isolated = await searchOnce(ours, eachTopic(ours.delegate, { isolation: 'worktree' }))
  const line = (measure: string, own: Cost, key: keyof Cost, atMost: number): Line =>
    growth(`Six ${measure}, ${key}`, 'KB', [native[key] / 1000, own[key] / 1000], atMost)
  return [
    line('`general` children', general, 'billed', 1),
    line('`explorer` children', explorer, 'sent', 0.45),
    line('`explorer` children', explorer, 'billed', 0.65),
    line('`reviewer` items of a batch', batch, 'billed', 0.65),
    line('`general` children in worktrees', isolated, 'billed', 1),
  ]
}
