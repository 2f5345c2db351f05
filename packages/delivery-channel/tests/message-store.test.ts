import { memoryBlobs, memoryTable } from '@dsh-subagent-suite/kit/storage'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { MessageStore } from '../src/message-store.ts'

const text = '侦察 '.repeat(2000)
const message = { id: 'id', to: 'a', from: { sessionId: 'b' }, purpose: 'result', text, sentAt: 1, order: 1 }

let rows, bodies
const open = () => new MessageStore(memoryTable(rows), memoryBlobs(bodies))

beforeEach(() => {
  ;[rows, bodies] = [new Map(), new Map()]
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  return () => warn.mockRestore()
})

describe('a stored body', () => {
  it('loads as it was saved', async () => {
    await open().save(message)
    expect(await open().load()).toEqual([message])
  })

  it.each([text.slice(0, -1), text.slice(0, 10), '', undefined])('is marked once it is not whole (%#)', async left => {
    await open().save(message)
    if (left === undefined) bodies.clear()
    else bodies.set('id', left)
    const store = open()
    const [loaded] = await store.load()
    expect(loaded).toEqual({ ...message, text: left ?? '', damaged: true })
    await store.save({ ...loaded, dead: true })
    expect(await open().load()).toEqual([{ ...loaded, dead: true }])
  })

  it('is left for its sender to send again, if that was promised', async () => {
    await open().save({ ...message, replayable: true })
    bodies.set('id', text.slice(0, -1))
    const store = open()
    expect(await store.load()).toEqual([])
    await store.remove(message)
    expect([rows.size, bodies.size]).toEqual([0, 0])
  })

  it('of suite 0.1.0 has no digest, and is known to be damaged only when it is too short', async () => {
    const { id, text: _, ...row } = message
    rows.set(id, row)
    bodies.set(id, text)
    expect(await open().load()).toEqual([message])
    bodies.set(id, 'short')
    expect(await open().load()).toMatchObject([{ text: 'short', damaged: true }])
  })
})
