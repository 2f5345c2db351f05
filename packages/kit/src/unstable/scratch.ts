// A temporary folder for the commands of a read-only session. DSH's read-only sandbox has none, and most test
// runners need one.
import { mkdtempSync, realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { eachAgent, setReadOnlyTmpdir } from '@dsh-subagent-suite/host/agents'
import { inBackground } from '@dsh-subagent-suite/host/plugin'

/** Gives each of these sessions, while it is read-only, a `TMPDIR` of its own until it closes. */
export function giveScratchFolders(ctx: Context, isEntitled: (sessionId: string) => boolean): void {
  const folders = new Map<string, string>()

  function folderOf(id: string): string {
    const folder = folders.get(id) ?? realpathSync(mkdtempSync(join(tmpdir(), 'dsh-subagent-')))
    folders.set(id, folder)
    return folder
  }

  function remove(id: string): void {
    const folder = folders.get(id)
    folders.delete(id)
    if (folder) inBackground(`remove ${folder}`, rm(folder, { recursive: true, force: true }))
  }

  eachAgent(ctx, agent => () => remove(agent.id))
  setReadOnlyTmpdir(ctx, id => (isEntitled(id) ? folderOf(id) : undefined))
}
