import { expect, it } from 'vitest'
import { Trees } from '../src/client/tree/trees.ts'

const tick = () => new Promise(resolve => setTimeout(resolve))

async function watched() {
  const requests = []
  const trees = new Trees(() => new Promise((resolve, reject) => requests.push({ resolve, reject })))
  const answer = tokens => (
    requests.at(-1).resolve({ topId: 'top', rows: [{ id: 'child' }], tokens, deadLetters: [] }),
    tick()
  )
  const store = trees.of('top')
  const leave = store.subscribe(() => {})
  trees.setConnected(true)
  await answer(1)
  return { trees, requests, answer, store, leave }
}

it('answers a burst of changes with one more request, and ends on the newest tree', async () => {
  const { trees, requests, answer, store } = await watched()
  for (let count = 0; count < 5; count++) trees.changed({ topIds: ['top'] })
  await answer(2)
  await answer(3)
  expect([requests.length, store.getSnapshot().tokens]).toEqual([3, 3])
})

it('asks nothing for another tree, or for one that has left the screen', async () => {
  const { trees, requests, leave } = await watched()
  trees.changed({ topIds: ['other'] })
  leave()
  trees.changed({ topIds: ['top'] })
  expect(requests).toHaveLength(1)
})

it('keeps the last tree while the host is away, and catches up when it is back', async () => {
  const { trees, requests, answer, store } = await watched()
  trees.changed({ topIds: ['top'] })
  requests.at(-1).reject(new Error('gone'))
  trees.setConnected(false)
  await tick()
  expect([requests.length, store.getSnapshot().tokens]).toEqual([2, 1])
  trees.setConnected(true)
  await answer(2)
  expect(store.getSnapshot().tokens).toBe(2)
})

it('has the tree ready for its other sessions, and for no stranger', async () => {
  const { trees, store } = await watched()
  expect(trees.of('child').getSnapshot()).toBe(store.getSnapshot())
  expect(trees.of('stranger').getSnapshot()).toBeUndefined()
})
