import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { beforeAll } from 'vitest'
import { play, use } from '../rig/index.ts'
import { host } from '../rig/shared.ts'

/** A folder in which no other file's tests write. */
export function ownFolder(name) {
  const pathTo = file => join(host.project, name, file)
  beforeAll(() => mkdir(pathTo('.')))
  return {
    pathTo,
    exists: file => existsSync(pathTo(file)),
    sessionWith: async (permission, preset = 'standard') => {
      const id = await host.createSession({ cwd: pathTo('.'), preset })
      await host.setPermission(id, permission)
      return id
    },
  }
}

export const writes = file => play({ calls: [use('write', { file_path: file, content: 'x' })] })
export const sandboxOf = async id => (await host.log(id)).findLast(({ type }) => type === 'sandbox/mode').data.mode

/** Waits for the tools of the MCP server. */
export const untilConnected = () => host.until(ctx => Boolean(ctx.get('tools').get('mcp__notes__save')))

export async function followUp(parent, name, message) {
  const { results } = await host.act(parent, use('message_subagent', { name, message }))
  await host.settle()
  return results[0]
}
