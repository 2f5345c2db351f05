import type { Context } from '@deepseek-ai/cordis'
import { liveAgent, openAgent, workingDirectoryOf } from '@dsh-subagent-suite/kit/agents'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import type { Child } from '@dsh-subagent-suite/templates-core'
import type { FileChange } from './api.ts'
import { checkParent, real } from './destination.ts'
import { gitOf, type Repository } from './git/repository.ts'
import { patch, summarize } from './git/trees.ts'
import type { Shelved } from './protocol.ts'
import { recordOf } from './record.ts'
import { refusal } from './refusal.ts'
import { dropKept } from './worktree/kept.ts'
import { dropSaved, findSaved, type Restored, restoreSaved, savedWorkIn } from './worktree/saved.ts'
import type { WorktreeStore } from './worktree/store.ts'
import { type PastMerge, pastMerges } from './worktree/undo.ts'

/** The work of deleted children in a top session's repository: what was saved there, and what that session merged. */
export class Shelf {
  readonly #ctx: Context
  readonly #store: WorktreeStore

  constructor(ctx: Context, store: WorktreeStore) {
    this.#ctx = ctx
    this.#store = store
  }

  /** Newest first. Empty for a session that works in no repository. */
  async list(topId: string): Promise<Shelved[]> {
    const repository = await this.#repositoryOf(topId).catch(ifNoRepository)
    if (!repository) return []
    const [saved, merges, kept] = await Promise.all([
      savedWorkIn(repository),
      this.#mergesIn(repository, topId),
      this.#store.kept(repository),
    ])
    return [
      ...saved.map(({ ref, kind, name, subject, at }): Shelved => ({ ref, kind, name, subject, at })),
      ...merges.map(({ ref, name, at }): Shelved => ({ ref, kind: 'merged', name, at })),
      ...kept.map(({ folder, name, at }): Shelved => ({ ref: folder, kind: 'ignored', name, at })),
    ].toSorted((one, other) => other.at - one.at)
  }

  /** Whether the child works in a worktree, whose work may be saved when the child is deleted. */
  async mayGainFrom({ cwd }: Child): Promise<boolean> {
    return (await this.#store.ownerOf(cwd)) !== undefined
  }

  async changedFiles(topId: string, ref: string): Promise<FileChange[]> {
    return summarize(gitOf(await this.#holderOf(topId, ref)), `${ref}~`, ref)
  }

  async diff(topId: string, ref: string, paths: readonly string[]): Promise<string> {
    return patch(gitOf(await this.#holderOf(topId, ref)), `${ref}~`, ref, paths)
  }

  async mergeAt(topId: string, ref: string): Promise<PastMerge> {
    const merge = (await this.#mergesIn(await this.#repositoryOf(topId), topId)).find(each => each.ref === ref)
    if (!merge) throw new HarnessError(`${ref} is no merge of this session.`, 'NO_MERGE')
    return merge
  }

  async restore(topId: string, ref: string): Promise<Restored & { name: string }> {
    const destination = await checkParent(this.#ctx, topId, true)
    const source = await this.#store.sourceOf(destination.folder)
    return this.#store.exclusive(source.root, async () => {
      const saved = await findSaved(source.repository, ref)
      return { name: saved.name, ...(await restoreSaved(source, saved, destination)) }
    })
  }

  async discard(topId: string, ref: string): Promise<void> {
    const repository = await this.#repositoryOf(topId)
    const kept = (await this.#store.kept(repository)).find(({ folder }) => folder === ref)
    await (kept ? dropKept(kept) : dropSaved(repository, await findSaved(repository, ref)))
  }

  /** Only the last merge of each child can be undone. A child that still exists has that button on its row. */
  async #mergesIn(repository: Repository, topId: string): Promise<PastMerge[]> {
    const merges = (await pastMerges(repository)).filter(
      ({ id, parentId }) => parentId === topId && !this.#ctx.subagentTemplates.child(id),
    )
    return [...Map.groupBy(merges, ({ id }) => id).values()].flatMap(([last]) => last ?? [])
  }

  /** A ref from the page reaches git only if it is listed. */
  async #holderOf(topId: string, ref: string): Promise<Repository> {
    if ((await this.list(topId)).some(each => each.ref === ref)) return this.#repositoryOf(topId)
    throw refusal(`${ref} holds no saved work.`, 'NO_SAVED_WORK', { reason: 'not-saved' })
  }

  async #repositoryOf(topId: string): Promise<Repository> {
    // Opening a closed session would resume its children, so one of them says where it works.
    const [child] = liveAgent(this.#ctx, topId) ? [] : this.#ctx.subagentTemplates.childrenOf(topId)
    const folder = child ? (recordOf(child)?.from ?? child.cwd) : workingDirectoryOf(await openAgent(this.#ctx, topId))
    return (await this.#store.sourceOf(await real(folder))).repository
  }
}

function ifNoRepository(error: unknown): undefined {
  if (error instanceof HarnessError && ['NOT_A_REPOSITORY', 'NO_GIT', 'NOT_FETCHED'].includes(error.code))
    return undefined
  throw error
}
