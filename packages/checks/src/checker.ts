// Checks a child's turn when it is about to end, and sends a failure back to the child.
import type { Context } from '@deepseek-ai/cordis'
import { type Agent, directoryOf, rightsOf } from '@dsh-subagent-suite/kit/agents'
import { isFromUser, logEventsOf } from '@dsh-subagent-suite/kit/log'
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import type { SubagentTemplates, TurnCheck } from '@dsh-subagent-suite/templates-core'
import type { Stage } from './api.ts'
import type { Config } from './config.ts'
import { lastLines } from './output.ts'
import { mayRepair } from './policy.ts'
import { type CheckRecord, recordOf, update, type Verdict, verdictOf, withVerdict } from './record.ts'
import { type FailedRun, failsOn, failureOf, type Run } from './run.ts'
import { addChanges } from './test-files.ts'
import type { TestWatch, Watched } from './watch.ts'
import { askToRepair, PARENTS_ROOM } from './wording.ts'

type Turn = Parameters<TurnCheck>[0]

const watchedOf = (agent: Agent, { command, folder = directoryOf(agent) }: CheckRecord): Watched => ({
  id: agent.id,
  folder,
  command,
})

function userWroteInTurn({ session }: Agent): boolean {
  const events = logEventsOf(session)
  const start = events.findLastIndex(({ kind }) => kind === 'turn-start')
  return events.slice(start).some(event => event.kind === 'input' && isFromUser(event.message))
}

const isReadOnly = (agent: Agent): boolean => rightsOf(agent.ctx, agent.session).sandbox === 'read-only'

export class Checker {
  readonly #templates: SubagentTemplates
  readonly #watch: TestWatch
  readonly #config: () => Config

  constructor(ctx: Context, watch: TestWatch, config: () => Config) {
    this.#templates = ctx.subagentTemplates
    this.#watch = watch
    this.#config = config
  }

  /** Holds a tool call until the tests have been read as they were before it. */
  async beforeCall(agent: Agent): Promise<undefined> {
    const record = recordOf(this.#templates.child(agent.id))
    if (record) await this.#watch.begin(watchedOf(agent, record))
  }

  /** Stores the verdict, and returns the message for a child that is to repair its work. */
  async check(agent: Agent, turn: Turn, signal: AbortSignal): Promise<string | undefined> {
    const { id } = agent
    const record = recordOf(this.#templates.child(id))
    if (!record) return undefined
    const last = verdictOf(record, turn.number)
    const now = { turn: turn.number, calls: turn.calls.length, rounds: last?.rounds ?? 0 }
    if (this.#templates.descendantsOf(id).some(({ busy, reporting }) => busy || reporting)) {
      return this.#save(id, { ...now, status: 'pending' })
    }
    // Nothing has changed, and a second run could only pass by chance.
    if (last?.status === 'failed' && last.calls === now.calls) {
      return this.#save(id, { ...last, ...(record.stage === 'repairing' && { gaveUp: true }) })
    }

    const watched = watchedOf(agent, record)
    await this.#noteChangedTests(watched, record)
    const run: Run = { agent, command: record.command, timeoutSeconds: this.#config().timeoutSeconds, signal }
    let failed: FailedRun | undefined
    try {
      failed = await failureOf(run, { root: directoryOf(agent), folder: watched.folder, env: {} })
    } catch (error) {
      signal.throwIfAborted()
      return this.#save(id, { ...now, status: 'unchecked', problem: messageOf(error).slice(0, 1000).toWellFormed() })
    }

    const rounds = now.rounds + 1
    const failedBefore = last?.failedBefore ?? (failed && (await this.#failsWithoutWork(run)))
    const known = { ...now, rounds, ...(failedBefore !== undefined && { failedBefore }) }
    if (!failed) return this.#save(id, { ...known, status: 'passed' })

    const failure = { end: failed.end, output: lastLines(failed, PARENTS_ROOM) }
    const goesBack = mayRepair({
      rounds,
      isReadOnly: isReadOnly(agent),
      awaitsAnswer: turn.awaitsAnswer === true,
      userWrote: userWroteInTurn(agent),
    })
    await this.#save(id, { ...known, status: 'failed', failure }, goesBack ? 'repairing' : 'failed')
    return goesBack ? askToRepair(record.command, failed, known) : undefined
  }

  /** The snapshot goes only once its changes are stored. */
  async #noteChangedTests(watched: Watched, { verdicts, changedTests }: CheckRecord): Promise<void> {
    await update(this.#templates, watched.id, { stage: 'checking' })
    const changes = await this.#watch.changes(watched)
    const isRepair = verdicts?.findLast(({ status }) => status !== 'pending')?.status === 'failed'
    const marked = (changes ?? []).map(change => ({ ...change, ...(isRepair && { duringRepair: true as const }) }))
    await update(this.#templates, watched.id, {
      changedTests: { ...addChanges(changedTests, marked), ...(!changes && { incomplete: true }) },
    })
    await this.#watch.forget(watched.id)
  }

  /** Undefined if the child has no worktree, or the files that it started from cannot be tried. */
  async #failsWithoutWork(run: Run): Promise<boolean | undefined> {
    const { agent, signal } = run
    const worktrees = agent.ctx.get('subagentWorktrees')
    if (!worktrees?.summaryOf(agent.id) || isReadOnly(agent)) return undefined
    const fails = await worktrees
      .startingFilesOf(agent.id, { signal })
      .then(files => failsOn(run, files))
      .catch(() => undefined)
    signal.throwIfAborted()
    return fails
  }

  async #save(id: string, verdict: Verdict, stage: Stage = verdict.status): Promise<undefined> {
    const record = recordOf(this.#templates.child(id))
    if (record) await update(this.#templates, id, { stage, verdicts: withVerdict(record, verdict) })
  }
}
