import { expect, it } from 'vitest'
import { advance, type Look, NEW_WATCH, type Watch } from '../src/watch.ts'

const busy = (...names: string[]): Look => ({
  waiting: names.map(name => ({ id: name, name })),
  isBusy: true,
  isStopped: false,
})
const REST: Look = { ...busy(), isBusy: false }
const STOPPED: Look = { ...REST, isStopped: true }
const needs = (...names: string[]) => ({ kind: 'needs-user', names })

it.each([
  ['nothing of an approval that was answered at once', [busy('a'), busy()], []],
  ['once of children that keep waiting', [busy('a', 'b'), busy('a', 'b'), busy('a', 'b')], [needs('a', 'b')]],
  ['again of a child that asks again', [busy('a'), busy('a'), busy(), busy('a'), busy('a')], [needs('a'), needs('a')]],
  ['of a child that joins another', [busy('a'), busy('a', 'b'), busy('a', 'b')], [needs('a'), needs('a', 'b')]],
  ['nothing of a pause between a result and the next turn', [REST, busy(), REST, busy()], []],
  ['once of a tree at rest', [busy(), REST, REST, REST], [{ kind: 'finished' }]],
  ['nothing of a tree that was stopped', [busy(), STOPPED, STOPPED], []],
])('tells %s', (_, looks, expected) => {
  let watch: Watch | undefined = NEW_WATCH
  const told = looks.flatMap(look => {
    const next = watch && advance(watch, look)
    watch = next?.watch
    return next?.news ?? []
  })
  expect(told).toEqual(expected)
})
