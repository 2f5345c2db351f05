// A short `./run chaos`.
import { beforeAll, expect, it } from 'vitest'
import { audit, faultsOf, totalOf } from '../chaos/audit.ts'
import { requestsAfter, treeOf } from '../chaos/disturb.ts'
import { storm } from '../chaos/storm.ts'

let logs, tops, disturbed, features, warnings

beforeAll(
  async () => void ({ logs, tops, disturbed, features, warnings } = await storm({ kills: 4, shortestLife: 12 })),
)

it('loses and repeats nothing when the host is killed under steady delegation', () => {
  const { sent, ...rest } = totalOf(audit(logs, tops))
  expect(sent).toBeGreaterThan(8)
  expect(rest).toEqual({ seen: sent, lost: 0, repeated: 0 })
  expect(warnings).toEqual([])
})

it('would count a message that was lost or repeated', () => {
  const withMail = change =>
    new Map([...logs].map(([id, log]) => [id, log.flatMap(e => (e.type === 'user/message' ? change(e) : e))]))
  const [without, doubled] = [() => [], event => [event, event]].map(change => totalOf(audit(withMail(change), tops)))
  expect(without.lost).toBeGreaterThan(0)
  expect(doubled.repeated).toBeGreaterThan(0)
})

it('makes no request after a stop, an archive or a delete, and repeats nothing there', () => {
  const { acts } = disturbed
  expect(acts.length).toBeGreaterThan(0)
  for (const act of acts) expect(disturbed.logs.has(act.sessionId) || act.kind === 'delete').toBe(true)
  expect(acts.filter(act => requestsAfter(disturbed.logs, act) > 0)).toEqual([])
  expect(totalOf(audit(disturbed.logs, disturbed.tops)).repeated).toBe(0)
})

it('would count a request after a stop', () => {
  expect(requestsAfter(disturbed.logs, { ...disturbed.acts[0], at: 0 })).toBeGreaterThan(0)
})

it('turns no check into a pass, starts a reviewer once and only after a success, and merges once or not at all', () => {
  expect(new Set(features.map(({ stage }) => stage)).size).toBe(3)
  expect(features.flatMap(feature => faultsOf(feature, treeOf(logs, feature.top)))).toEqual([])
})

it('would count a false pass, a second start and half a merge', () => {
  const { stage, top, merged } = features.find(each => each.stage === 'merge')
  const tree = treeOf(logs, top)
  const doubled = new Map([...tree].map(([id, log]) => [id, [...log, ...log]]))
  expect(faultsOf({ stage: 'check', top, merged }, tree).join()).toContain('only if its check passes')
  expect(faultsOf({ stage, top, merged }, doubled).join()).toContain('starts once')
  expect(faultsOf({ stage, top, merged: [{ ...merged[0], files: 1 }, merged[1]] }, tree).join()).toContain(
    'whole or not at all',
  )
})
