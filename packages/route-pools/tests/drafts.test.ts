import { encodeTarget } from '@dsh-subagent-suite/kit/client'
import { describe, expect, it } from 'vitest'
import { parsePool, poolDraft } from '../src/client/drafts.ts'

const found = errors => Object.fromEntries(Object.entries(errors).filter(([, error]) => error))

describe('a pool', () => {
  const route = { provider: 'p', model: 'm' }

  it('comes out of its form as it went in', () => {
    const pool = { routes: [route, { provider: 'p', model: 'n', reasoningEffort: 'low' }], cooldownSeconds: 0 }
    const { value, errors } = parsePool(poolDraft('fast', pool), [])
    expect([value, found(errors)]).toEqual([['fast', pool], {}])
  })

  it('needs a free name and models that differ', () => {
    expect(found(parsePool(poolDraft(), []).errors)).toEqual({ name: 'error.blank', routes: 'error.noRoute' })
    const twice = ['', 'high'].map(reasoningEffort => ({ target: encodeTarget(route), reasoningEffort }))
    expect(found(parsePool({ ...poolDraft('fast'), routes: twice }, ['fast']).errors)).toEqual({
      name: 'error.taken',
      routes: 'error.routeTwice',
    })
  })
})
