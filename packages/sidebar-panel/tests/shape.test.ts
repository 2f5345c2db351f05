import { expect, it } from 'vitest'
import { finishedIn, matching } from '../src/client/tree/shape.ts'

const row = (id, parentId, more = {}) => ({ id, name: id, parentId, state: 'idle', clearable: true, ...more })
const rows = [
  row('lead', 'top'),
  row('helper', 'lead'),
  row('audit', 'top', { group: { failed: 2 } }),
  row('audit#1', 'audit'),
  row('halted', 'top', { state: 'stopped', clearable: false }),
]
const search = (query, filter = 'all') => matching({ query, filter }, id => (id === 'helper' ? 'New title' : undefined))
const idsOf = some => some.map(({ id }) => id)

it.each([
  ['new', 'all', ['helper']],
  ['audit#13', 'all', ['audit']],
  ['', 'failed', ['audit']],
  ['', 'stopped', ['halted']],
])('finds %j among %s', (query, filter, found) => {
  expect(idsOf(rows.filter(search(query, filter)))).toEqual(found)
})

it.each([
  ['all that have finished', search(''), 'top', ['lead', 'helper', 'audit', 'audit#1']],
  ['neither the open child nor its parent', search(''), 'helper', ['audit', 'audit#1']],
  ['no parent of a child that the search hides', search('lead'), 'top', []],
  ['no parent that is listed only for its child', search('helper'), 'top', ['helper']],
  ['a group with its members', search('', 'failed'), 'top', ['audit', 'audit#1']],
])('clears %s', (_, isWanted, currentId, cleared) => {
  expect(idsOf(finishedIn(rows, isWanted, id => id === currentId))).toEqual(cleared)
})
