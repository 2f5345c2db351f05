import { expect, it, vi } from 'vitest'
import { whileLocked } from '../src/sweep.ts'

const close = vi.fn()
const ctx = { get: () => ({ open: async (id: string) => ({ close: async () => close(id) }) }) }

it('holds every lock until the job has ended, however it ends', async () => {
  close.mockClear()
  const plan = ['a', 'b'].map(id => ({ id, folders: [] }))
  const job = () => Promise.reject(new Error(`${close.mock.calls.length} were let go`))

  await expect(whileLocked(ctx, plan, job)).rejects.toThrow('0 were let go')
  expect(close.mock.calls).toEqual([['a'], ['b']])
})

it('starts no job if one folder resists, and lets go of the other locks', async () => {
  close.mockClear()
  const plan = [
    { id: 'free', folders: [] },
    { id: 'stuck', folders: ['/no/such/folder'] },
  ]
  const job = vi.fn()

  await expect(whileLocked(ctx, plan, job)).rejects.toThrow('stuck was kept')
  expect([job.mock.calls, close.mock.calls]).toEqual([[], [['free']]])
})
