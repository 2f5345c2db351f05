import { expect, it } from 'vitest'
import { callFor, delegationsIn } from '../src/rebuild.ts'

const call = (name, args) => ({ kind: 'call-start', id: 'call', name, args: JSON.stringify(args) })

const calls = delegationsIn([
  call('subagent', { name: 'scout', prompt: 'look around', template: 'explorer' }),
  call('subagent', { task: 'look for faults', subagent_type: 'reviewer' }),
  call('message_subagent', { name: 'scout', message: 'more' }),
  call('subagent', { prompt: 'look', template: 'general' }),
])

it.each([
  ['scout', 'look around', 'explorer'],
  ['reviewer-1', 'look for faults', 'reviewer'],
  ['general-1', 'look', 'general'],
])('finds the call that started %s, and not a follow-up or a shorter prompt', (name, task, template) => {
  expect(callFor(calls, name, `A task:\n${task}`)?.template).toBe(template)
})
