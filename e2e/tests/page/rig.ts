// What the other tests take for granted about the rig, on the release that they run on.
import { expect, it } from 'vitest'
import { DEFAULT_MODEL, DSH, play } from '../../rig/index.ts'
import { closeSessions } from '../../rig/sessions.ts'
import { host, useSettings } from '../../rig/shared.ts'

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='

const models = [{ id: DEFAULT_MODEL, inputModalities: ['text', 'image'] }]
useSettings({ 'llm-deepseek': { models } })

it('reads images, and bills each kind of token', async () => {
  const id = await host.createSession()
  const text = play({ text: 'A dot.', tokens: { input: 1, output: 20, cacheRead: 300, cacheWrite: 4000 } })
  await host.prompt(id, [
    { type: 'text', text },
    { type: 'image', mediaType: 'image/png', data: PIXEL },
  ])
  const request = await host.model.waitFor(({ sessionId }) => sessionId === id)
  await host.settle()

  expect(request).toMatchObject({ model: DEFAULT_MODEL, images: [expect.stringMatching(/^data:image\/\w+;base64,/)] })
  const input = DSH === '0.1' ? { inputTokens: 4001 } : { inputTokens: 1, cacheWriteTokens: 4000 }
  const { data } = (await host.log(id)).find(({ type }) => type === 'assistant/message')
  expect(data.usage).toMatchObject({ ...input, outputTokens: 20, cacheReadTokens: 300 })
})

it('closes the sessions that a test has made, also one at work, and no others', async () => {
  const older = await host.createSession()
  await host.say(older, 'hello')
  const since = Date.now()
  const top = await host.createSession()
  const child = await host.spawn(top, 'slow', play({ after: 'never' }))
  await closeSessions(host, since)
  const open = await host.inside(ctx => ctx.agents.list().map(({ id }) => id))
  expect([older, top, child].filter(id => open.includes(id))).toEqual([older])
})
