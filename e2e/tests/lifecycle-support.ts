// Children of both kinds on the shared host, and the tools that their parents are offered.
import { use } from '../rig/index.ts'
import { startNative, untilClosed } from '../rig/native.ts'
import { host } from '../rig/shared.ts'
import { untilIdle } from './delete-support.ts'

export const BY_ID = ['delete_subagent', 'list_subagents', 'release_subagent']
export const BY_NAME = ['delete_subagent', 'list_subagents', 'interrupt_subagent', 'message_subagent', 'wait_subagents']

export async function resultOf(sessionId: string, tool: string, args: object = {}) {
  await untilIdle(host, sessionId)
  const [result] = (await host.act(sessionId, use(tool, args))).results
  await untilIdle(host, sessionId)
  return result
}

/** The tools in the first request that a new prompt causes. */
export async function offeredTo(sessionId: string) {
  const prompt = `Prompt ${host.model.requests.length}.`
  await host.prompt(sessionId, prompt)
  const { tools } = await host.model.waitFor(request => request.sessionId === sessionId && request.says(prompt))
  await untilIdle(host, sessionId)
  return tools.filter(tool => tool.name.includes('subagent'))
}

export const lentTo = async (sessionId: string) =>
  (await offeredTo(sessionId))
    .map(tool => tool.name)
    .filter(name => [...BY_ID, ...BY_NAME].includes(name))
    .toSorted()

export async function named(parentId: string, name: string, more?: object) {
  const id = await host.spawn(parentId, name, 'Work.', more)
  await host.model.waitFor(request => request.sessionId === parentId && request.says(`subagent "${name}"`))
  await untilIdle(host, parentId)
  return id
}

export async function native(parentId: string, label: string) {
  await host.open(parentId)
  const id = await startNative(host, { parentId, label, mode: 'one-shot' })
  await untilClosed(host, id)
  return id
}

export const message = (name: string, text: string) => use('message_subagent', { name, message: text })
export const interrupt = (name: string) => use('interrupt_subagent', { name })
export const remove = (names: string[], more = {}) => use('delete_subagent', { names, ...more })
export const list = async (parent: string) => (await host.act(parent, use('list_subagents'))).results[0]
