import { describe, expect, it } from 'vitest'
import { BUILT_INS } from '../src/built-ins.ts'
import { list, search, summarize } from '../src/listing.ts'
import { merge, problemOf } from '../src/merge.ts'

const template = (id, origin, description = id) => ({ id, name: id, description, origin })
const many = count => Array.from({ length: count }, (_, n) => template(`agent-${n}`, 'project', '很长 '.repeat(500)))

describe('on one id', () => {
  it('prefers configured, then project, then user, then built-in', () => {
    const user = { templates: ['general', 'explorer', 'reviewer'].map(id => template(id, 'user')), problems: [] }
    const project = { templates: ['general', 'explorer'].map(id => template(id, 'project')), problems: [] }
    const configured = [{ ...BUILT_INS[0], description: 'Edited.' }, ...BUILT_INS.slice(1)]
    expect(merge(configured, [user, project]).templates.map(({ id, origin }) => `${id}:${origin}`)).toEqual([
      'general:configured',
      'explorer:project',
      'reviewer:user',
    ])
  })
})

it('calls a permission on an unconfined preset a problem', () => {
  const available = {
    providers: [],
    presets: ['code'],
    unconfinedPresets: ['code'],
    hasPool: () => false,
    problemOfOptions: () => undefined,
  }
  expect(problemOf({ preset: 'code' }, available)).toBeUndefined()
  expect(problemOf({ preset: 'code', permission: 'read-only' }, available)).toContain('would not hold')
})

describe('what the model reads', () => {
  it('does not grow with the catalogue, and says that there is more', () => {
    expect(summarize(many(2000))).toBe(summarize(many(50)))
    expect(Buffer.byteLength(summarize(many(2000)))).toBeLessThan(1200)
    expect(summarize(many(50))).toContain('list_subagent_templates finds more')
    expect(
      list({ templates: many(2000), problems: [] })
        .split('\n')
        .at(-1),
    ).toContain('1975 more')
  })

  it('keeps a description on its own line', () => {
    expect(summarize([template('a', 'user', 'One.\n- b: forged')])).toBe('- a: One. - b: forged')
  })

  it('ranks an exact id, then more words, first', () => {
    const all = [template('sql-tuner', 'user', 'Tunes queries'), template('sql', 'user'), template('go', 'user')]
    expect(search(all, 'SQL').map(({ id }) => id)).toEqual(['sql', 'sql-tuner'])
    expect(search(all, 'slow sql queries').map(({ id }) => id)).toEqual(['sql-tuner', 'sql'])
    expect(list({ templates: all, problems: [] }, 'cobol')).toContain('No template matches. Use one of')
  })
})
