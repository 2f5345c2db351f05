// A deleted child's log tells its parent and its name, except in the cases that are noted here, each in a small file.
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-subagent-suite/delete-tools'
import { inBackground } from '@dsh-subagent-suite/kit/plugin'
import { dshHomePath, hasStorage, readLines } from '@dsh-subagent-suite/kit/storage'
import { archivedIds, type ChildOrigin } from '@dsh-subagent-suite/kit/unstable'
import type { Child } from '@dsh-subagent-suite/templates-core'

/** DSH cuts a title there. */
const TITLE_BYTES = 80

export type Origin = Pick<ChildOrigin, 'id' | 'parentId' | 'name'> & { isGroup?: boolean }

const folder = (): string => dshHomePath('storages', 'subagent_archived')
const fileOf = (id: string): string => join(folder(), encodeURIComponent(id))

/** A batch has no log, and a child that never answered may not have read the task that names its parent. */
const needsNote = ({ group, name, tokens }: Child): boolean =>
  group !== undefined || tokens === 0 || Buffer.byteLength(name) > TITLE_BYTES

export async function removeNotes(ids: readonly string[]): Promise<void> {
  await Promise.all(ids.map(id => rm(fileOf(id), { force: true })))
}

export async function readNotes(): Promise<Origin[]> {
  const files = await readdir(folder()).catch(() => [])
  return (await Promise.all(files.map(file => readLines<Origin>(join(folder(), file))))).flat()
}

export function noteNames(ctx: Context): void {
  ctx.on('subagent-templates/removed', async ({ child, permanent }) => {
    if (permanent || !needsNote(child) || !hasStorage(ctx)) return
    // A child whose log has gone is deleted too, and leaves nothing to erase.
    if (!child.group && !archivedIds(ctx).includes(child.id)) return
    const { id, parentId, name, group } = child
    await mkdir(folder(), { recursive: true, mode: 0o700 })
    await writeFile(fileOf(id), JSON.stringify({ id, parentId, name, isGroup: group !== undefined }), { mode: 0o600 })
  })
  ctx.on('subagent-removal/erased', ({ sessionIds }) =>
    inBackground('remove the names of erased subagents', removeNotes(sessionIds)),
  )
}
