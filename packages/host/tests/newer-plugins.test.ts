import { Context } from '@deepseek-ai/cordis'
import z from '@deepseek-ai/schemastery'
import { startStoredFeature } from '@dsh-subagent-suite/kit/plugin'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { editable, liveConfig } from '../src/plugin/index.ts'

let warnings
beforeEach(() => {
  warnings = []
  vi.spyOn(console, 'warn').mockImplementation(line => warnings.push(line))
})
afterEach(() => vi.restoreAllMocks())

describe('config that DSH 0.2 hands over as references', () => {
  async function follow() {
    const ctx = new Context()
    const row = { limit: 1, note: undefined }
    const base = { limit: { get: () => row.limit }, note: { get: () => row.note } }
    const onChange = vi.fn()
    let config
    await ctx.plugin(scope => void (config = liveConfig(scope, { role: 'role', base, onChange })))
    const edit = limit => {
      row.limit = limit
      // As the Loader does, for the row's own context alone.
      ctx.emit(ctx.extend({ [Context.filter]: () => false }), 'loader/volatile-update', [['limit']])
    }
    return { config, edit, onChange }
  }

  it("reads as plain values, and follows this row's edits only", async () => {
    const { config, edit, onChange } = await follow()
    expect(config()).toStrictEqual({ limit: 1 })
    edit(2)
    edit(2)
    expect(config()).toStrictEqual({ limit: 2 })
    expect(onChange).toHaveBeenCalledOnce()
  })
})

it('marks every field editable only where schemastery can', () => {
  const schema = z.object({ limit: z.number(), names: z.array(z.string()) })
  expect(editable(schema)).toBe(schema)

  for (const node of [schema, ...Object.values(schema.dict)]) node.volatile = () => node.extra('volatile', true)
  expect(Object.values(editable(schema).dict).map(field => field.meta.volatile)).toEqual([true, true])
})

it('switches a feature off with one line that names what DSH lacks', async () => {
  const ctx = new Context()
  ctx.provide('sessions', { get() {} })
  const start = vi.fn()

  await startStoredFeature(ctx, { name: 'subagent-delivery', needs: ['sessions'], start })

  expect(start).not.toHaveBeenCalled()
  expect(warnings).toEqual(['dsh-subagent-suite: subagent-delivery is off: this DSH has no sessions.flush'])
})
