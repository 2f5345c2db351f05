import { Context } from '@deepseek-ai/cordis'
import { expect, it } from 'vitest'
import { withholdEvent } from '../src/plugin/withhold.ts'

it('keeps one event from the named plugins only, also when two callers do so, and tells them later', async () => {
  const ctx = new Context()
  const heard = []
  for (const name of ['a', 'b', 'c']) {
    await ctx.plugin({ name, apply: scope => void scope.on('ping', number => void heard.push(name + number)) })
  }
  const later = []
  for (const name of ['a', 'b'])
    withholdEvent(ctx, 'ping', [name], ([number], tell) => number === 1 && later.push(tell))

  ctx.emit('ping', 1)
  ctx.emit('ping', 2)
  expect(heard.splice(0)).toEqual(['c1', 'a2', 'b2', 'c2'])
  later.forEach(tell => tell())
  expect(heard).toEqual(['a1', 'b1'])
})
