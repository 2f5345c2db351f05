// Counts messages from the sessions' logs alone. The suite's own records play no part.
import type { LogEvent } from '../rig/index.ts'
import { type Feature, FILES, REVIEW } from './features.ts'
import { marksIn } from './workload.ts'

const KIND_OF_TOOL = { subagent: 'tasks', message_subagent: 'follow-ups', ask_parent: 'questions' } as const

export type Kind = (typeof KIND_OF_TOOL)[keyof typeof KIND_OF_TOOL] | 'answers' | 'deaths'

export interface Tally {
  sent: number
  seen: number
  lost: number
  repeated: number
}

export type Logs = Map<string, LogEvent[]>

interface Block {
  type: string
  text?: string
  isError?: boolean
  content?: Block[]
}

interface Logged {
  /** Where 0.2 marks a failed call. 0.1 marks its first block. */
  isError?: boolean
  content: Block[]
  source: { callId?: string; senderSessionId?: string }
}

const textOf = (blocks: Block[]): string => blocks.map(block => block.text ?? textOf(block.content ?? [])).join('')
const messageOf = ({ data }: LogEvent): Logged => (data.message ?? data) as Logged
const ofType = (log: LogEvent[], ...types: string[]): LogEvent[] => log.filter(({ type }) => types.includes(type))

/** The ends of turns that the host's end cut off after they had read a message. An unread one must come again. */
function deathsIn(log: LogEvent[]): LogEvent[] {
  return ofType(log, 'turn/start', 'user/message', 'turn/end').filter(({ type, data }, index, events) => {
    if (type !== 'turn/end' || events[index - 1]?.type !== 'user/message') return false
    const { kind, reason } = data.reason as { kind: string; reason?: { kind: string } }
    return kind === 'interrupted' || reason?.kind === 'disposed'
  })
}

/** What a session's calls tried to send, and whether its model was told that they had. */
function callsIn(log: LogEvent[]): { mark: string; kind: Kind; accepted: boolean }[] {
  const results = new Map(
    ofType(log, 'tool/result')
      .map(messageOf)
      .map(message => [message.source.callId, message]),
  )
  return ofType(log, 'tool/call').flatMap(({ data }) => {
    const kind = KIND_OF_TOOL[data.name as keyof typeof KIND_OF_TOOL]
    const result = results.get(data.callId as string)
    const succeeded = !!result && !(result.isError ?? result.content[0]?.isError)
    const accepted = succeeded && (kind !== 'follow-ups' || /delivered/i.test(textOf(result.content)))
    return marksIn(String(data.arguments)).map(mark => ({ mark, kind, accepted }))
  })
}

export function audit(logs: Logs, tops: readonly string[]): Record<Kind, Tally> {
  const empty = (): Tally => ({ sent: 0, seen: 0, lost: 0, repeated: 0 })
  const tallies = { tasks: empty(), 'follow-ups': empty(), questions: empty(), answers: empty(), deaths: empty() }
  const count = (kind: Kind, sent: number, arrived: number): void => {
    tallies[kind].sent += sent
    tallies[kind].seen += Math.min(sent, arrived)
    tallies[kind].lost += Math.max(sent - arrived, 0)
    tallies[kind].repeated += Math.max(arrived - sent, 0)
  }

  const read = [...logs.values()].flatMap(log => ofType(log, 'user/message', 'tool/result').map(messageOf))
  const arrivals = Map.groupBy(
    read.flatMap(({ content }) => marksIn(textOf(content))),
    mark => mark,
  )
  const timesRead = (mark: string): number => arrivals.get(mark)?.length ?? 0
  const deathNotices = Map.groupBy(
    read.filter(({ content }) => textOf(content).includes('died with the host')),
    ({ source }) => source.senderSessionId,
  )

  for (const [id, log] of logs) {
    // A call that died before it returned promised nothing, but what it sent must not come twice either.
    for (const { mark, kind, accepted } of callsIn(log))
      if (accepted || timesRead(mark)) count(kind, 1, timesRead(mark))
    if (tops.includes(id)) continue
    const answers = ofType(log, 'assistant/message').flatMap(event => marksIn(textOf(messageOf(event).content)))
    for (const mark of answers) count('answers', 1, timesRead(mark))
    count('deaths', deathsIn(log).length, deathNotices.get(id)?.length ?? 0)
  }
  return tallies
}

export function totalOf(tallies: Record<Kind, Tally>): Tally {
  const sum = (key: keyof Tally): number => Object.values(tallies).reduce((total, tally) => total + tally[key], 0)
  return { sent: sum('sent'), seen: sum('seen'), lost: sum('lost'), repeated: sum('repeated') }
}

/** What went wrong with a feature, by the logs of its tree and by its repository. */
export function faultsOf({ stage, top, merged }: Pick<Feature, 'stage' | 'top' | 'merged'>, tree: Logs): string[] {
  const mailOf = (log: LogEvent[] = []): string[] =>
    ofType(log, 'user/message').map(event => textOf(messageOf(event).content))
  const count = (mail: string[], part: string): number => mail.filter(text => text.includes(part)).length
  const parents = mailOf(tree.get(top))
  const reviewers = [...tree.values()].map(mailOf).find(mail => count(mail, REVIEW) > 0) ?? []
  const due = stage === 'check' ? 0 : 1
  const [recovered, finished] = merged
  const holds = ({ files, commits, clean } = { files: NaN, commits: NaN, clean: false }, merges = commits): boolean =>
    clean && commits === merges && merges <= due && files === merges * FILES
  const promises: [string, boolean][] = [
    ['the writer succeeds only if its check passes', count(parents, 'subagent "writer" answered') === due],
    ['a failed check is reported', count(parents, 'subagent "writer" failed') === 1 - due],
    ['the reviewer starts once, and only after a success', count(reviewers, REVIEW) === due],
    ['the reviewer gets the result once', count(reviewers, 'subagent "writer" answered') === due],
    ['the reviewer sees every file', Math.sign(count(parents, `answered:\nI see ${FILES} files`)) === due],
    ['a merge is applied whole or not at all', holds(recovered)],
    ['a merge is applied once', holds(finished, due)],
  ]
  return promises.flatMap(([promise, isKept]) =>
    isKept ? [] : `After a kill in a ${stage}, it is not true that ${promise}.`,
  )
}
