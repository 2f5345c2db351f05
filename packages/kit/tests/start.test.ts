import { setImmediate as nextTick } from 'node:timers/promises'
import { Context } from '@deepseek-ai/cordis'
import { expect, it } from 'vitest'
import { startFeature } from '../src/plugin/index.ts'

it('starts a copy of a feature only once the copy that it replaces has let go', async () => {
  const ctx = new Context()
  const steps = []
  const flushed = Promise.withResolvers()
  const copy = label => async row =>
    startFeature(row, {
      name: 'subagent-store',
      needs: [],
      start(scope) {
        steps.push(`${label} opens`)
        scope.effect(() => () => flushed.promise.then(() => steps.push(`${label} closes`)))
      },
    })

  const old = await ctx.plugin(copy('old'))
  const handover = Promise.all([old.dispose(), ctx.plugin(copy('new'))])
  await nextTick()
  flushed.resolve()
  await handover

  expect(steps).toEqual(['old opens', 'old closes', 'new opens'])
})
