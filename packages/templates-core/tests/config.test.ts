import { describe, expect, it } from 'vitest'
import { merge } from '../../template-library/src/merge.ts'
import { Config, maxDepthOf, readConfig } from '../src/config.ts'

const read = raw => readConfig(Config(raw))
const load = raw => read(raw).config
const template = { id: 'a', name: 'A', description: 'An a.' }

describe('config', () => {
  it('works with nothing given, and knows its built-in templates', () => {
    const config = load({})
    expect(config).toMatchObject({ maxDepth: 3, maxActiveSubagents: 8, maxTreeSize: 64, maxResultChars: 16_000 })
    expect(merge(config.templates, []).templates.map(({ id, origin, permission }) => [id, origin, permission])).toEqual(
      [
        ['general', 'built-in', undefined],
        ['explorer', 'built-in', 'read-only'],
        ['reviewer', 'built-in', 'read-only'],
      ],
    )
  })

  it('bounds a turn at 200 steps unless told otherwise', () => expect(load({}).maxSteps).toBe(200))

  it('tells an absent allow list from an empty one', () => {
    const filterOf = more => load({ templates: [{ ...template, ...more }] }).templates[0].toolFilter
    expect(filterOf({})).toBeUndefined()
    expect(filterOf({ toolFilter: { deny: ['bash'] } })).toEqual({ deny: ['bash'] })
    expect(filterOf({ toolFilter: { allow: [] } })).toEqual({ allow: [] })
  })

  it('reads a key with nothing after it as absent', () => {
    const { templates } = load({ templates: [{ ...template, persona: null, permission: null, toolFilter: null }] })
    expect(merge(templates, []).templates).toEqual([{ ...template, origin: 'configured' }])
  })

  it('reads provider-managed as the default depth', () => {
    expect([0, 5, 'provider-managed'].map(maxDepth => maxDepthOf(load({ maxDepth })))).toEqual([0, 5, 3])
  })

  it.each([
    [{ maxDept: 1 }, '$.maxDept'],
    [{ maxDepth: -1 }, '$.maxDepth'],
    [{ maxTreeSize: 1.5 }, '$.maxTreeSize'],
    [{ nativeTools: 'show' }, '$.nativeTools'],
    [{ toolName: 'two words' }, '$.toolName'],
    [{ templates: [{ ...template, id: ' ' }] }, '$.templates[0].id'],
    [{ templates: [template, template] }, '$.templates[1].id'],
    [{ templates: [{ id: 'a', name: 'A' }] }, '$.templates[0].description'],
    [{ templates: [{ ...template, provider: 'p' }] }, '$.templates[0].model'],
    [{ templates: [{ ...template, model: 'm', provider: 'p', pool: 'x' }] }, '$.templates[0].pool'],
    [{ templates: [{ ...template, permission: 'danger-full-access' }] }, '$.templates[0].permission'],
    [{ templates: [{ ...template, toolFilter: { alow: [] } }] }, '$.templates[0].toolFilter.alow'],
    [{ templates: [{ ...template, toolFilter: { allow: null } }] }, '$.templates[0].toolFilter.allow has no value'],
    [{ templates: [{ ...template, toolFilter: { deny: ['write, edit'] } }] }, '$.templates[0].toolFilter.deny[0]'],
    [{ templates: [{ ...template, toolFilter: { deny: ['job_*', '*_rm'] } }] }, '$.templates[0].toolFilter.deny[1]'],
  ])('reports %j by naming %s', (raw, key) => {
    expect(read(raw).mistakes).toMatchObject([{ message: expect.stringContaining(key) }])
  })

  it('keeps the other templates and keys, and leaves a wrong template no rights', () => {
    const templates = [{ ...template, maxSteps: 'few' }, null, 7, { ...template, id: 'b' }]
    const { config, mistakes } = read({ templates, maxDepth: 1, colour: 'red' })
    expect(config).toMatchObject({ maxDepth: 1, templates: [{ id: 'a', toolFilter: { allow: [] } }, { id: 'b' }] })
    expect([...config.wrongTemplates.keys()]).toEqual(['a'])
    expect(mistakes.map(({ blocking }) => Boolean(blocking))).toEqual([false, false, false, false])
  })

  it.each([
    { maxTreeTokens: '2M' },
    { maxDept: 1 },
    { allowedModels: 'a' },
    { unconfinedPresets: 1 },
    { templates: {} },
  ])('lets no child start on %j, for which a default could be wider', raw =>
    expect(read(raw).mistakes).toMatchObject([{ blocking: true }]),
  )
})
