// Features that are written in a worktree, checked, reviewed and merged, with a kill in one of those stages.
import { execFileSync } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync } from 'node:fs'
import { watch } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Host, type ModelRequest, PATIENCE_MS, type Reply, use } from '../rig/index.ts'

export const STAGES = ['check', 'handover', 'merge'] as const
type Stage = (typeof STAGES)[number]

export const FILES = 100
const COUNT = 'ls work | wc -l'
const CHECK = `test $(${COUNT}) -eq ${FILES}`
export const [BUILD, WRITE, REVIEW] = ['Build the feature.', 'Write the feature.', 'Review the feature.']
const FINISH = 'Finish the feature.'

/** The parent's repository at one moment. */
export interface Merged {
  files: number
  commits: number
  clean: boolean
}

/** One top session in a repository of its own. The writer of a feature that is killed in its check never passes. */
export class Feature {
  readonly stage: Stage
  readonly top: string
  /** Once DSH has recovered, and again once the parent has finished what the kill cut short. */
  readonly merged: Merged[] = []
  wasHalfMerged = false
  readonly #root: string
  readonly #reached = Promise.withResolvers<void>()
  readonly #gate = Promise.withResolvers<void>()

  static async create(host: Host, stage: Stage, name: string): Promise<Feature> {
    const root = join(host.project, name)
    mkdirSync(root)
    const init = 'git init -q; git config user.name Test; git config user.email test@example.invalid'
    execFileSync('sh', ['-ec', `${init}; git commit -q --allow-empty -m start`], { cwd: root })
    return new Feature(stage, await host.createSession({ cwd: root }), root)
  }

  private constructor(stage: Stage, top: string, root: string) {
    this.stage = stage
    this.top = top
    this.#root = root
  }

  /** Runs it up to the reply that begins its stage. The model holds that reply back. */
  async begin(host: Host): Promise<void> {
    await host.prompt(this.top, BUILD)
    await this.#reached.promise
  }

  /** Lets its stage begin, and resolves at a random moment of it. */
  async enterStage(host: Host): Promise<void> {
    this.#gate.resolve()
    if (this.stage === 'check') return sleep(randomInt(200, 1000))
    if (this.stage === 'merge') {
      // Most of a merge only reads, and it writes for a few milliseconds.
      const changes = watch(this.#root, { signal: AbortSignal.timeout(PATIENCE_MS) })
      for await (const { filename } of changes) if (filename === 'work') break
      return sleep(randomInt(50))
    }
    await host.until(
      (ctx, id) => ctx.subagentTemplates.childrenOf(id).some(child => child.outcome && !child.reporting),
      this.top,
    )
    await sleep(randomInt(1000))
  }

  /** Call it before DSH starts again. */
  noteKill(): void {
    const { files, commits } = this.#look()
    this.wasHalfMerged = files > 0 && commits === 0
  }

  async finish(host: Host): Promise<void> {
    await host.open(this.top).then(() => host.settle())
    // Reading a worktree waits for the recovery of its merge, which DSH's start has begun.
    await host.inside(
      (ctx, id) =>
        Promise.all(ctx.subagentTemplates.childrenOf(id).map(child => ctx.subagentWorktrees.changes(child.id))),
      this.top,
    )
    this.merged.push(this.#look())
    await host.say(this.top, FINISH)
    this.merged.push(this.#look())
  }

  async replyOfParent({ says }: ModelRequest): Promise<Reply | string> {
    if (says(BUILD)) {
      const check = this.stage === 'check' ? 'sleep 1; false' : CHECK
      const writer = { name: 'writer', prompt: `${WRITE} ${this.top}`, isolation: 'worktree', check }
      return {
        calls: [use('subagent', { name: 'review', prompt: REVIEW, after: ['writer'] }), use('subagent', writer)],
      }
    }
    const died = ['writer', 'review'].find(name => says(`subagent "${name}" died`))
    if (died) return { calls: [use('message_subagent', { name: died, message: 'Go on.' })] }
    const merges = says('subagent "review" answered') || (says(FINISH) && this.stage !== 'check')
    if (!merges) return 'Noted.'
    if (this.stage === 'merge') await this.#hold()
    return { calls: [use('merge_subagent', { names: ['writer'], check: CHECK, commit: true })] }
  }

  async replyOfWriter({ says }: ModelRequest): Promise<Reply | string> {
    const command = `mkdir work; for n in $(seq ${FILES}); do echo $n > work/$n; done`
    if (says(WRITE)) return { calls: [use('bash', { command, description: 'write' })] }
    if (this.stage !== 'merge') await this.#hold()
    return 'All tests pass.'
  }

  #hold(): Promise<void> {
    this.#reached.resolve()
    return this.#gate.promise
  }

  #look(): Merged {
    const git = (...args: string[]): string => execFileSync('git', args, { cwd: this.#root }).toString()
    const work = join(this.#root, 'work')
    return {
      files: existsSync(work) ? readdirSync(work).length : 0,
      commits: Number(git('rev-list', '--count', 'HEAD')) - 1,
      clean: git('--no-optional-locks', 'status', '--short') === '',
    }
  }
}

/** Undefined for a request that belongs to no feature. */
export function replyInFeature(
  features: readonly Feature[],
  request: ModelRequest,
): Promise<Reply | string> | Reply | string | undefined {
  const { sessionId, transcript, results, inputs } = request
  const own = features.find(({ top }) => top === sessionId)
  if (own) return own.replyOfParent(request)
  if (!transcript.includes(REVIEW))
    return features.find(({ top }) => transcript.includes(`${WRITE} ${top}`))?.replyOfWriter(request)
  const hasCounted = results.length > 0 && !inputs.some(input => input.includes('Go on.'))
  return hasCounted
    ? `I see ${results[0]?.trim()} files.`
    : { calls: [use('bash', { command: COUNT, description: 'count' })] }
}
