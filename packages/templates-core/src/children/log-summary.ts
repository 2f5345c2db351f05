import {
  type Ending,
  isFromUser,
  isJobNotice,
  isMoveNote,
  type LogEvent,
  senderOf,
  trackPrompts,
  type Usage,
} from '@dsh-subagent-suite/host/log'
import { isBookkeeping } from '@dsh-subagent-suite/tool-rules'
import type { Outcome } from '../api.ts'
import { outcomeOf, type Summary } from './state.ts'
import { blankTurn, type Turn, type TurnSoFar } from './turn.ts'

const totalOf = ({ input, output, cacheRead, cacheWrite }: Usage): number => input + output + cacheRead + cacheWrite

/** What a child's log says so far. It is rebuilt from the log, so a reload or a restart cannot lose count. */
export class LogSummary implements Summary {
  endedTurns = 0
  tokens = 0
  model: string | undefined
  outcome: Outcome | undefined
  /** Whether the child has read its task. False if DSH died before that. */
  tasked = false
  readonly prompts: Set<string> = new Set()
  #turn = blankTurn()
  #route: string | undefined
  #streamed = ''
  /** Texts since the last real tool call. They belong to the answer if only bookkeeping follows. */
  #beforeBookkeeping: string[] = []
  #attemptFailed = false
  /** Tokens of the request under way, for if it fails: on DSH 0.1 the event of a failure has no usage. */
  #billed = 0
  #deaths = 0
  /** Whether the message that started the turn has entered the conversation. */
  #hasInput = false

  get turn(): TurnSoFar {
    return this.#turn
  }

  /** Returns the turns that the events ended. */
  applyAll(events: readonly LogEvent[]): Turn[] {
    return events.flatMap(event => this.apply(event) ?? [])
  }

  /** Returns the turn that the event ended. */
  apply(event: LogEvent): Turn | undefined {
    trackPrompts(this.prompts, event)
    if (event.kind === 'turn-end') return this.#end(event.ending)
    if (event.kind === 'turn-start') {
      this.outcome = undefined
      this.#hasInput = false
      this.#turn = blankTurn()
    } else if (event.kind === 'step-start') {
      this.#turn.began = true
      this.#billed = 0
      this.#attemptFailed = false
    } else if (event.kind === 'attempt-failed') {
      this.#streamed += event.text
      this.#attemptFailed = true
      this.tokens += totalOf(event.usage) + this.#billed
      this.#billed = 0
      this.#keepStreamed()
    } else if (event.kind === 'text') this.#streamed += event.text
    else if (event.kind === 'usage') this.#billed = totalOf(event.usage)
    else if (event.kind === 'call-start') this.#call(event)
    else if (event.kind === 'input') this.#read(event)
    else if (event.kind === 'call-end' && event.failed) this.#turn.lastTool = undefined
    else if (event.kind === 'request') this.#request(event.route)
    else if (event.kind === 'model-picked') this.model = event.model
    else if (event.kind === 'reply') this.#reply(event)
    return undefined
  }

  #read({ message }: Extract<LogEvent, { kind: 'input' }>): void {
    this.#hasInput = true
    // Where a failover takes a new step, the attempt that failed was in the step before.
    if (isMoveNote(message)) this.#attemptFailed = true
    // DSH adds messages of its own, such as the time.
    const isWritten = isFromUser(message) || senderOf(message) !== undefined
    if (isWritten) this.#turn.lastTool = undefined
    if (isWritten || isJobNotice(message)) this.#turn.earlierCalls = this.#turn.calls.length
  }

  #call({ name, args }: Extract<LogEvent, { kind: 'call-start' }>): void {
    this.#turn.calls.push({ tool: name, args })
    this.#turn.lastTool = name
  }

  #request({ provider, model }: { provider: string; model: string }): void {
    const route = `${provider}/${model}`
    if (this.#attemptFailed && this.#route && this.#route !== route) this.#turn.switches.push([this.#route, route])
    this.#route = route
    this.model = model
  }

  #reply({ text, calls, usage, interrupted }: Extract<LogEvent, { kind: 'reply' }>): void {
    this.tokens += totalOf(usage)
    this.#streamed = ''
    const said = text.trim() === '' ? [] : [text]
    if (!interrupted && calls.length === 0) return this.#answer(said)
    const onlyTidies = !interrupted && calls.every(isBookkeeping)
    this.#beforeBookkeeping = onlyTidies ? [...this.#beforeBookkeeping, ...said] : []
    if (said.length > 0) this.#turn.partial = onlyTidies ? this.#beforeBookkeeping.join('\n\n') : text
  }

  #answer(said: readonly string[]): void {
    const texts = [...this.#beforeBookkeeping.splice(0), ...said]
    this.#turn.answers.push(...texts)
    if (texts.length > 0) this.#turn.partial = ''
  }

  #keepStreamed(): void {
    if (this.#streamed.trim() !== '') this.#turn.partial = this.#streamed
    this.#streamed = ''
  }

  #end(ending: Ending): Turn {
    this.#keepStreamed()
    // DSH reports an empty last reply as an error. The text before a bookkeeping call is then the answer.
    if (ending.kind === 'error' && ending.code === 'EMPTY_RESPONSE') this.#answer([])
    this.#beforeBookkeeping = []
    // If DSH died before the turn's message was logged, the channel delivers it again, so the turn counts as not begun.
    if (ending.kind === 'died' && !this.#hasInput) this.#turn.began = false
    this.#deaths = ending.kind === 'died' ? this.#deaths + Number(this.#turn.began) : 0
    const turn = { ...this.#turn, ending, deaths: this.#deaths, number: ++this.endedTurns }
    this.#turn = blankTurn()
    this.outcome = outcomeOf(turn)
    this.tasked ||= turn.began || ending.kind !== 'died'
    return turn
  }
}
