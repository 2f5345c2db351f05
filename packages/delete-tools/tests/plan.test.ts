import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseParentId, parseSubagentId } from '../src/ids.ts'
import { listTree } from '../src/listing.ts'
import { ownedId, planFor, type Survey } from '../src/plan.ts'

const UUID = '0f8fad5b-d9cb-469f-a165-70867728950e'

/** Sessions by id, each with its parent and one folder. */
function surveyOf(parents: Record<string, string | undefined>, more: Partial<Survey> = {}): Survey {
  const folders = new Map(Object.keys(parents).map(id => [id, [`/logs/${id}`]]))
  return { lineage: new Map(Object.entries(parents)), folders, records: [], ...more }
}

const family = { top: undefined, a: 'top', b: 'top', a1: 'a', a11: 'a1', stranger: undefined, theirs: 'stranger' }

describe('ownership', () => {
  it.for([
    ['top', 'a', true],
    ['top', 'a11', true],
    ['a', 'a11', true],
    ['a', 'a', false],
    ['a', 'b', false],
    ['a', 'top', false],
    ['top', 'theirs', false],
    ['top', 'nobody', false],
  ] as const)('of %s over %s is %s', ([callerId, subagentId, owns]) => {
    expect(ownedId(surveyOf(family), { callerId, subagentId })).toBe(owns ? subagentId : undefined)
  })

  it('follows a log’s own header, whatever another record claims', () => {
    const records = ['theirs', 'stranger'].map(id => ({ id, parentId: 'top' }))
    for (const { id } of records) {
      expect(ownedId(surveyOf(family, { records }), { callerId: 'top', subagentId: id })).toBeUndefined()
    }
  })

  it('does not give a session to itself when headers form a loop', () => {
    expect(ownedId(surveyOf({ a: 'b', b: 'a' }), { callerId: 'a', subagentId: 'a' })).toBeUndefined()
  })
})

describe('a plan', () => {
  it('needs recursive only for descendants that still exist', () => {
    expect(() => planFor(surveyOf(family), ['a'])).toThrow('has-descendants: a has 2 descendant(s)')
    const survey = surveyOf(family, { records: [{ id: 'gone', parentId: 'b' }] })
    expect(planFor(survey, ['b'])).toMatchObject([
      { id: 'gone', present: false, folders: [] },
      { id: 'b', folders: ['/logs/b'] },
    ])
  })

  it('takes the folder of the other spelling, unless that is a session of its own', () => {
    const { folders } = surveyOf({ [UUID]: 'top', [`session-${UUID}`]: undefined })
    const foldersWith = (parents: Record<string, string | undefined>) =>
      planFor(surveyOf(parents, { folders }), [UUID])[0].folders

    expect(foldersWith({ [UUID]: 'top' })).toEqual([`/logs/${UUID}`, `/logs/session-${UUID}`])
    expect(foldersWith({ [UUID]: 'top', [`session-${UUID}`]: undefined })).toEqual([`/logs/${UUID}`])
  })

  it('keeps the order of roots that it was given, each after its own subagents', () => {
    expect(planFor(surveyOf(family), ['theirs', 'a1', 'b'], true).map(({ id }) => id)).toEqual([
      'a11',
      'theirs',
      'a1',
      'b',
    ])
  })

  it('holds exactly the subtree, each child before its parent, in any forest', async () => {
    const forests = fc
      .array(fc.option(fc.nat(), { nil: undefined }), { minLength: 1, maxLength: 40 })
      .map(picks => picks.map((pick, index) => (pick === undefined || index === 0 ? undefined : `s${pick % index}`)))
      .map(parents => Object.fromEntries(parents.map((parent, index) => [`s${index}`, parent])))
    await fc.assert(
      fc.property(forests, fc.nat(), (parents, pick) => {
        const root = `s${pick % Object.keys(parents).length}`
        const isBelow = (id?: string): boolean => id === root || (id !== undefined && isBelow(parents[id]))
        const order = planFor(surveyOf(parents), [root], true).map(({ id }) => id)

        expect(order.toSorted()).toEqual(Object.keys(parents).filter(isBelow).toSorted())
        for (const id of order.slice(0, -1)) expect(order.indexOf(id)).toBeLessThan(order.indexOf(parents[id]))
      }),
      { seed: 5 },
    )
  })
})

it('lists the descendants of a deleted child, which DSH 0.2 hides behind it', () => {
  const records = [{ id: 'gone', parentId: 'top', unreadable: 'unavailable' }]
  const survey = surveyOf({ top: undefined, left: 'gone' }, { records })
  expect(listTree(survey, 'top', () => false)).toMatchObject([
    { id: 'gone', present: false, hasChildren: true },
    { id: 'left', present: true, depth: 2 },
  ])
})

describe('an id', () => {
  it('may be pasted with white space around it, or in capitals', () => {
    expect(parseSubagentId(` ${UUID.toUpperCase()}\r\n`)).toBe(UUID)
    expect(parseParentId(`subagent-template-${UUID} `)).toBe(`subagent-template-${UUID}`)
  })

  it.for(['', '..', `${UUID}/..`, `../${UUID}`, `${UUID}\n..`, `subagent-template-${UUID}`, 7, {}])(
    'is refused if it is %j',
    value => expect(() => parseSubagentId(value)).toThrow('invalid-session-id'),
  )
})
