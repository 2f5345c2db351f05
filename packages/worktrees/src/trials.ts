// Lets other plugins run commands on a child's files, on those that it started from, and on a merge before it is applied.
import { join, relative } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { openAgent, rightsOf } from '@dsh-subagent-suite/kit/agents'
import type { Disposer } from '@dsh-subagent-suite/kit/plugin'
import type { Checkout, FileSet, MergeJudge, MergeTesting } from './api.ts'
import type { Config } from './config.ts'
import { environmentOf, outerRootsOf } from './environment.ts'
import { isInside } from './files.ts'
import { treeOf } from './git/trees.ts'
import { strayIn } from './guard.ts'
import { sandboxForSetup, setupOf } from './setup.ts'
import type { Plan } from './worktree/merge.ts'
import type { Destination } from './worktree/merger.ts'
import type { Owner } from './worktree/names.ts'
import type { WorktreeStore } from './worktree/store.ts'
import { inTrial, type Trial } from './worktree/trial.ts'
import type { Worktree } from './worktree/worktree.ts'

interface Request extends Pick<Trial, 'of' | 'source'> {
  /** The session whose sandbox the `setup` command gets. */
  sessionId: string
  /** The folder of `source` that commands are meant to start in. */
  folder?: string
  signal?: AbortSignal
}

export class Trials {
  /** Runs the `check` of `merge_subagent`. */
  judge: MergeJudge | undefined
  onJudgeChange: () => void = () => {}
  readonly #ctx: Context
  readonly #store: WorktreeStore
  readonly #config: () => Config

  constructor(ctx: Context, store: WorktreeStore, config: () => Config) {
    this.#ctx = ctx
    this.#store = store
    this.#config = config
  }

  setJudge(judge: MergeJudge): Disposer {
    const change = (next: MergeJudge | undefined): void => {
      this.judge = next
      this.onJudgeChange()
    }
    change(judge)
    return () => void (this.judge === judge && change(undefined))
  }

  async checkoutOf(childId: string): Promise<Checkout | undefined> {
    const worktree = await this.#store.read(childId)
    return worktree && this.#describe(worktree, await outerRootsOf(worktree))
  }

  async startingFilesOf(child: Owner, signal?: AbortSignal): Promise<FileSet> {
    const of = await this.#store.use(child, async worktree => worktree)
    const start = await treeOf(of.git, of.state.base)
    return this.#fileSet(start, { of, source: of.state.source, sessionId: child.id, signal })
  }

  /** Gives the test's words for a pass, and rejects as it does. A plan that changes no file is not tested. */
  async test(
    child: Owner,
    plan: Plan,
    { parentId = '', folder, test, signal }: Partial<Destination> & MergeTesting,
  ): Promise<string | undefined> {
    if (!test || plan.changes.length === 0) return undefined
    const of = await this.#store.use(child, async worktree => worktree)
    const request = { of, source: of.parent, sessionId: parentId, folder, signal }
    const verdict = await test({
      childId: child.id,
      files: plan.outcome.files,
      before: this.#fileSet(plan.before, request),
      after: this.#fileSet(plan.after, request),
    })
    signal?.throwIfAborted()
    return verdict
  }

  #fileSet(tree: string, { of, source, sessionId, folder, signal }: Request): FileSet {
    const ctx = this.#ctx
    return {
      id: tree,
      inCheckout: async job => {
        signal?.throwIfAborted()
        const settings = this.#config()
        const own = rightsOf(ctx, (await openAgent(ctx, sessionId)).session).sandbox
        const [command, sandbox] = [settings.setup, sandboxForSetup(own, own)]
        const setup = command && sandbox ? setupOf(ctx, { command, sandbox, signal }) : undefined
        return inTrial(this.#store, { of, source, tree, settings, setup }, async trial => {
          const checkout = await this.#describe(trial, [of.checkout, ...(await outerRootsOf(trial))])
          const isHere = folder !== undefined && isInside(source.root, folder)
          return job(isHere ? { ...checkout, folder: join(checkout.root, relative(source.root, folder)) } : checkout)
        })
      },
    }
  }

  async #describe(worktree: Worktree, outer: readonly string[]): Promise<Checkout> {
    const { checkout, cwd } = worktree
    return {
      root: checkout,
      folder: cwd,
      env: await environmentOf(worktree, outer),
      strayPathIn: async command => (await strayIn({ checkout, outer }, command))?.path,
    }
  }
}
