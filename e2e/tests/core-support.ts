// What the tests of a subject have in common with its tests across a restart.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { delegate, DSH, occurrences, play, use } from '../rig/index.ts'
import { host } from '../rig/shared.ts'

export const template = (id, more = {}) => ({ id, name: id, description: id, ...more })

export const PIXEL = {
  type: 'image',
  mediaType: 'image/png',
  data: 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
}

export const persona = 'You are {{nobody}} and {{model}}, with ${braces}.'
export const poet = template('poet', {
  provider: 'deepseek-official',
  model: 'deepseek-v4-pro',
  reasoningEffort: 'low',
  maxTokens: 777,
  persona,
  toolFilter: { allow: ['read', 'g*'], deny: ['get_goal'] },
})

// Forks

export const fork = (name, prompt, more) => delegate(name, prompt, { context: 'fork', ...more })
export const firstOf = async (parent, name) => {
  const id = await host.childId(parent, name)
  return host.model.waitFor(({ sessionId }) => sessionId === id)
}

export async function parentWithHistory() {
  const parent = await host.createSession()
  await host.say(parent, play({ text: 'The secret is 42.', tokens: 1000 }))
  return parent
}

// Lent tools

export const TOOLS = ['delete_subagent', 'interrupt_subagent', 'list_subagents', 'message_subagent', 'wait_subagents']
export const lent = ({ toolNames }) => toolNames.filter(name => [...TOOLS, 'ask_parent'].includes(name)).toSorted()
/** No route of DSH 0.1 can take a tool later without losing its prompt cache. */
export const AT_FIRST = DSH === '0.1' ? TOOLS : []
export const OF_CHILD = ['ask_parent', ...AT_FIRST]

/** What is lent to a session at the start of its next turn. */
export async function lentTo(id) {
  const before = host.requestsOf(id).length
  await host.say(id, 'hello')
  return lent(host.requestsOf(id)[before])
}

// Background commands

// DSH 0.2 moves a slow command to the background unasked.
const slow = DSH === '0.1' ? { run_in_background: true } : { timeoutMs: 500 }
export const build = file => ({
  calls: [use('bash', { command: `until [ -e ${file} ]; do sleep 0.1; done`, description: 'Build', ...slow })],
})
export const finish = file => writeFileSync(join(host.project, file), '')
export const waitsForCommand = id =>
  host.until((ctx, id) => ctx.subagentTemplates.factsOf(id).some(({ label }) => label === 'waits for'), id)

// A child that asks its parent

export const question = 'subagent "scout" sent a message:\nwhich branch?'
export const asks = after =>
  play({ after, calls: [use('ask_parent', { question: 'which branch?', wait: true })] }, 'reviewed')
export const sawQuestion = parent => host.model.waitFor(({ sessionId, says }) => sessionId === parent && says(question))

export async function expectAnswerArrives(parent) {
  const child = await host.childId(parent, 'scout')
  await host.settle([child])
  await host.act(parent, use('message_subagent', { name: 'scout', message: 'main' }))
  await host.settle()
  const [, next] = host.requestsOf(child).slice(-2)
  expect(next.results).toEqual(['Your parent wrote back; its message follows.'])
  expect(next.inputs).toEqual([`parent agent "${parent}" sent a message:\nmain`])
  expect(occurrences(host.seenBy(parent), question)).toBe(1)
  expect(occurrences(host.seenBy(parent), 'answered:\nreviewed')).toBe(1)
}
