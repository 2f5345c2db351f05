import type { Context } from '@deepseek-ai/cordis'
import { liveAgent, openAgent, workingDirectoryOf } from '@dsh-subagent-suite/kit/agents'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import type { Child } from '@dsh-subagent-suite/templates-core'
import type { FileChange } from './api.ts'
import { checkParent, real } from './destination.ts'
import { isInside, statOf } from './files.ts'
import { gitOf, type Repository, type Source } from './git/repository.ts'
import { patch, summarize } from './git/trees.ts'
import type { Shelved } from './protocol.ts'
import { recordOf } from './record.ts'
import { refusal } from './refusal.ts'
import { dropKept } from './worktree/kept.ts'
import { dropSaved, findSaved, type Restored, restoreSaved, savedWorkIn } from './worktree/saved.ts'
import type { WorktreeStore } from './worktree/store.ts'
import { type PastMerge, pastMerges } from './worktree/undo.ts'

/** The work of deleted children in a top session's repository: what was saved there, and what its tree merged. */
export class Shelf {
  readonly #ctx: Context
  readonly #store: WorktreeStore

  constructor(ctx: Context, store: WorktreeStore) {
    this.#ctx = ctx
    this.#store = store
  }

  /** Newest first. */
  async list(topId: string): Promise<Shelved[]> {
    const folder = await this.#folderOf(topId)
    const source = await this.#store.sourceOf(folder).catch(ifNoRepository)
    const unsaved = await this.#unsavedOf(folder, source)
    if (!source) return unsaved
    const { repository } = source
    const nameOf = (id = ''): string | undefined => this.#ctx.subagentTemplates.child(id)?.name
    const [saved, merges, kept] = await Promise.all([
      savedWorkIn(repository),
      this.#mergesIn(source, topId),
      this.#store.kept(repository),
    ])
    return [
      ...saved.map(({ ref, kind, name, subject, at }): Shelved => ({ ref, kind, name, subject, at })),
      ...merges.map(({ ref, name, parentId, at }): Shelved => ({
        ref,
        kind: 'merged',
        name,
        into: nameOf(parentId),
        at,
      })),
      ...kept.map(({ folder: ref, name, at }): Shelved => ({ ref, kind: 'ignored', name, at })),
      ...unsaved,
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

  /** Its `parentId` is the session in which it can be undone. */
  async mergeAt(topId: string, ref: string): Promise<PastMerge> {
    const merge = (await this.#mergesIn(await this.#sourceOf(topId), topId)).find(each => each.ref === ref)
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
    const { repository } = await this.#sourceOf(topId)
    const kept = (await this.#store.kept(repository)).find(({ folder }) => folder === ref)
    await (kept ? dropKept(kept) : dropSaved(repository, await findSaved(repository, ref)))
  }

  /** Only the last merge of each child can be undone. A child that still exists has that button on its row. */
  async #mergesIn({ repository, root }: Source, topId: string): Promise<PastMerge[]> {
    const templates = this.#ctx.subagentTemplates
    const merges = (await pastMerges(repository)).flatMap(merge => {
      const { id, parentId = '' } = merge
      if (templates.child(id)) return []
      if (parentId === topId || (templates.child(parentId) && templates.topOf(parentId) === topId)) return merge
      // Its parent is deleted too. If that worked in the top session's files, the merge is still there.
      return merge.topId === topId && merge.root === root ? { ...merge, parentId: topId } : []
    })
    return [...Map.groupBy(merges, ({ id }) => id).values()].flatMap(([last]) => last ?? [])
  }

  /** A repository that has gone is a common cause, so these are also found by the session's folder. */
  async #unsavedOf(folder: string, own: Source | undefined): Promise<Shelved[]> {
    const found: Shelved[] = []
    for (const { folder: ref, name, source, cause, at } of this.#store.unsaved.values()) {
      const isOwn = source.repository.gitDir === own?.repository.gitDir || isInside(source.root, folder)
      if (isOwn && (await statOf(ref))) found.push({ ref, kind: 'unsaved', name, subject: cause, at })
    }
    return found
  }

  /** A ref from the page reaches git only if it is listed. */
  async #holderOf(topId: string, ref: string): Promise<Repository> {
    if ((await this.list(topId)).some(each => each.ref === ref)) return (await this.#sourceOf(topId)).repository
    throw refusal(`${ref} holds no saved work.`, 'NO_SAVED_WORK', { reason: 'not-saved' })
  }

  async #sourceOf(topId: string): Promise<Source> {
    return this.#store.sourceOf(await this.#folderOf(topId))
  }

  async #folderOf(topId: string): Promise<string> {
    // Opening a closed session would resume its children, so one of them says where it works.
    const [child] = liveAgent(this.#ctx, topId) ? [] : this.#ctx.subagentTemplates.childrenOf(topId)
    const folder = child ? (recordOf(child)?.from ?? child.cwd) : workingDirectoryOf(await openAgent(this.#ctx, topId))
    return real(folder)
  }
}

function ifNoRepository(error: unknown): undefined {
  if (error instanceof HarnessError && ['NOT_A_REPOSITORY', 'NO_GIT', 'NOT_FETCHED'].includes(error.code))
    return undefined
  throw error
}
