// Gives a child the results and the files of its predecessors.
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { frame } from '@dsh-subagent-suite/kit/log'
import { dshHomePath } from '@dsh-subagent-suite/kit/storage'
import { spill } from '@dsh-subagent-suite/kit/tools'
import type { Child, TurnResult } from '@dsh-subagent-suite/templates-core'
import type { TakenIn } from '@dsh-subagent-suite/worktrees'
import { quoted, RESULTS_FOLLOW, tellFilesElsewhere } from './wording.ts'

/** For all results together. With their notes, they must fit in one message. */
const MAX_CHARS = 150_000

export interface Report {
  id: string
  name: string
  /** Undefined if it has ended no turn. */
  result: TurnResult | undefined
}

/** A group has no session to send this to, and each member must get the same, however late it starts. */
const fileOfGroup = (id: string): string => dshHomePath('subagent-folders', id, 'after.txt')

export class Handover {
  readonly #ctx: Context

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  /** What is said of a worktree is for the parent, and would send a child that has those files to the wrong folder. */
  async read(follower: Child, predecessors: readonly Pick<Child, 'id' | 'name'>[]): Promise<Report[]> {
    const omit = (await this.#isIsolated(follower.id)) ? (['worktree'] as const) : []
    const read = (id: string): Promise<TurnResult | undefined> => this.#ctx.subagentTemplates.lastResult(id, { omit })
    return Promise.all(predecessors.map(async ({ id, name }) => ({ id, name, result: await read(id) })))
  }

  async bringFiles(follower: Child, reports: readonly Report[], options: { partial: boolean }): Promise<TakenIn> {
    const worktrees = this.#ctx.get('subagentWorktrees')
    const ids = reports.map(({ id }) => id)
    if (worktrees && (await this.#isIsolated(follower.id))) return worktrees.takeIn(follower.id, ids, options)
    const elsewhere: string[] = []
    for (const { id, name } of reports) if (await this.#isIsolated(id)) elsewhere.push(name)
    return { conflicts: [], text: elsewhere.length > 0 ? tellFilesElsewhere(elsewhere) : '' }
  }

  /** The text for the child. A group's is stored for its members instead. */
  async word(follower: Child, reports: readonly Report[], files: TakenIn): Promise<string> {
    const room = Math.min(this.#ctx.subagentTemplates.limits().maxResultChars, Math.floor(MAX_CHARS / reports.length))
    const results = await Promise.all(reports.map(report => this.#frame(follower, report, room)))
    const text = [results.length > 0 && RESULTS_FOLLOW, ...results, files.text].filter(Boolean).join('\n\n')
    if (!follower.group) return text
    await mkdir(dirname(fileOfGroup(follower.id)), { recursive: true })
    await writeFile(fileOfGroup(follower.id), text, { flush: true })
    return ''
  }

  forMemberOf(groupId: string): Promise<string> {
    return readFile(fileOfGroup(groupId), 'utf8')
  }

  async #frame(follower: Child, { name, result }: Report, room: number): Promise<string> {
    const who = `subagent ${quoted([name])}`
    if (!result) return frame(`${who} has no result`, '')
    const { outcome, text } = result
    const share = Math.floor(Math.max(room, 2000) / result.notes.length)
    const notes = result.notes.map(note => (note.length > share ? `${note.slice(0, share).toWellFormed()}…` : note))
    if (text.length > room) {
      const path = await spill(this.#ctx, follower.parentId, text).catch(() => undefined)
      notes.unshift(`Cut after ${room} of ${text.length} characters.${path ? ` The whole result is in ${path}` : ''}`)
    }
    const header = outcome === 'answered' ? `${who} answered` : `${who} did not succeed (${outcome})`
    return frame(header, text.slice(0, room).toWellFormed(), notes)
  }

  async #isIsolated(id: string): Promise<boolean> {
    return (await this.#ctx.get('subagentWorktrees')?.isIsolated(id)) === true
  }
}
