// The approvals and questions of every session. DSH sends each to every page, as an object that takes the answer.
// Answering through that object is exactly what the session's own composer does.
import type { Context } from '@deepseek-ai/cordis'
import type { Store } from './store.ts'

export interface Question {
  id: string
  question: string
  header?: string
  /** For a plan review, the plan. */
  detail?: string
  options?: { label: string; description?: string }[]
  multiSelect?: boolean
  /** `approve` is the label of the option that accepts the plan. */
  intent?: { kind: string; approve?: string }
}

/** DSH refuses blank `custom` text, and text beside a choice unless the question is `multiSelect`. */
export interface Answer {
  id: string
  selected: string[]
  custom?: string
}

export interface ApprovalRequest {
  kind: 'approval'
  sessionId: string
  toolName: string
  callId?: string
  reason?: string
  /** The reason as DSH words it for the user, by language. */
  displayReason?: string | Record<string, string | undefined>
  decide(this: void, outcome: 'allowed-once' | 'rejected'): Promise<void>
}

export interface QuestionRequest {
  kind: 'questions'
  sessionId: string
  questions: readonly Question[]
  /** Takes one answer for each question, in their order. */
  answer(this: void, answers: Answer[]): Promise<void>
  /** Stops the countdown of a question that has one, because the user has begun to answer. */
  hold(this: void): void
}

export type UserRequest = ApprovalRequest | QuestionRequest

type Asked = Pick<ApprovalRequest, 'toolName' | 'callId' | 'reason' | 'displayReason'>
type Publish = (requests: UserRequest[]) => void

/** Publishes what waits for the user, oldest first. A request stays the same object for as long as it waits. */
export function watchUserRequests(ctx: Context, publish: Publish): void {
  ctx.inject(['uiSession'], scope => {
    const { sessionStatus } = scope.get('uiSession') as { sessionStatus?: Statuses }
    if (sessionStatus) scope.effect(() => followStatuses(sessionStatus, publish))
  })
  const sessions = ctx.get('sessions') as unknown as OlderSessions
  if ('open' in sessions) ctx.effect(() => followWaits(sessions, publish))
}

// DSH 0.2

interface PendingApproval extends Asked {
  kind: 'approval'
  sessionId: string
  answerable: boolean
  result: Promise<unknown>
  answer(outcome: string): Promise<void>
}

interface PendingQuestion extends Store<{ channel: string; closed: boolean }> {
  kind: 'question' | 'plan-review'
  sessionId: string
  questions: Question[]
  answer(answer: { answers: Answer[] }): Promise<void>
  engage(): void
}

type Pending = PendingApproval | PendingQuestion
type Statuses = Store<ReadonlyMap<string, { pendingInteraction?: Pending }>>

const KNOWN_KINDS = new Set(['approval', 'question', 'plan-review'])

/** A status shows only one request of its session at a time, so a request is watched directly once it has been seen. */
function followStatuses(statuses: Statuses, publish: Publish): () => void {
  const seen = new Map<Pending, UserRequest>()
  const isOver = (pending: Pending): boolean =>
    pending.kind === 'approval' ? !pending.answerable : pending.getSnapshot().closed
  const takesAnswer = (pending: Pending): boolean =>
    pending.kind === 'approval' || pending.getSnapshot().channel !== 'none'

  function refresh(): void {
    for (const { pendingInteraction: pending } of statuses.getSnapshot().values()) {
      if (!pending || !KNOWN_KINDS.has(pending.kind) || seen.has(pending) || isOver(pending)) continue
      seen.set(pending, requestOfPending(pending))
      if (pending.kind === 'approval') pending.result.then(refresh, refresh)
      else pending.subscribe(refresh)
    }
    for (const pending of seen.keys()) if (isOver(pending)) seen.delete(pending)
    publish([...seen].flatMap(([pending, request]) => (takesAnswer(pending) ? [request] : [])))
  }
  refresh()
  return statuses.subscribe(refresh)
}

function requestOfPending(pending: Pending): UserRequest {
  const { sessionId } = pending
  if (pending.kind === 'approval') {
    const { toolName, callId, reason, displayReason } = pending
    return { kind: 'approval', sessionId, toolName, callId, reason, displayReason, decide: it => pending.answer(it) }
  }
  return {
    kind: 'questions',
    sessionId,
    questions: pending.questions,
    answer: answers => pending.answer({ answers }),
    hold: () => pending.engage(),
  }
}

// DSH 0.1

type Wait = {
  key: string
  sessionId: string
  respond(result: { ok: true; value: object }): Promise<{ accepted: boolean; reason?: string }>
} & (
  | { kind: 'approval'; payload: Asked & { approvalId: string } }
  | { kind: 'question'; payload: { questions: Question[] } }
)

interface OlderSession extends Store<{ pending: readonly Wait[] }> {
  handleMuxEnvelope?(rpcId: string, frame: object): void
}

interface OlderSessions {
  list: Store<{ ids: string[]; byId: Record<string, { pendingInteraction?: string } | undefined> }>
  binding(id: string): { session: OlderSession } | undefined
}

/** The list says which sessions wait, and each of those holds its own requests. */
function followWaits(sessions: OlderSessions, publish: Publish): () => void {
  const followed = new Map<OlderSession, () => void>()
  const seen = new Map<Wait, UserRequest>()

  function refresh(): void {
    const { ids, byId } = sessions.list.getSnapshot()
    const waiting = ids.flatMap(id => (byId[id]?.pendingInteraction && sessions.binding(id)?.session) || [])
    for (const session of waiting) if (!followed.has(session)) followed.set(session, session.subscribe(refresh))
    for (const [session, unsubscribe] of followed) {
      if (waiting.includes(session)) continue
      unsubscribe()
      followed.delete(session)
      for (const wait of session.getSnapshot().pending) if (seen.has(wait)) withdraw(session, wait)
    }
    const waits = waiting.flatMap(session => session.getSnapshot().pending)
    for (const wait of seen.keys()) if (!waits.includes(wait)) seen.delete(wait)
    for (const wait of waits) if (!seen.has(wait)) seen.set(wait, requestOfWait(wait))
    publish([...seen.values()])
  }
  refresh()
  const unsubscribe = sessions.list.subscribe(refresh)
  return () => [unsubscribe, ...followed.values()].forEach(stop => stop())
}

/** After a lost connection, DSH drops the old requests only of sessions that the chat has shown. */
function withdraw(session: OlderSession, wait: Wait): void {
  const frame =
    wait.kind === 'approval'
      ? { type: 'approval/resolved', approvalId: wait.payload.approvalId }
      : { type: 'question/resolved', questionRpcId: wait.key.slice('q:'.length) }
  session.handleMuxEnvelope?.('', frame)
}

function requestOfWait(wait: Wait): UserRequest {
  const { sessionId } = wait
  async function respond(value: object): Promise<void> {
    const { accepted, reason } = await wait.respond({ ok: true, value: { sessionId, ...value } })
    if (!accepted) throw new Error(reason)
  }
  if (wait.kind === 'approval') {
    const { approvalId, toolName, callId, reason } = wait.payload
    return {
      kind: 'approval',
      sessionId,
      toolName,
      callId,
      reason,
      decide: outcome => respond({ approvalId, outcome }),
    }
  }
  const { questions } = wait.payload
  return { kind: 'questions', sessionId, questions, answer: answers => respond({ answer: { answers } }), hold() {} }
}
