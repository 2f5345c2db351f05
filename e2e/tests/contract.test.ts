// ./run contract: what the suite needs of a DSH, tried on that DSH without the suite. A failure names what to port.
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { PATCHES } from '../../packages/host/src/patches/index.ts'
import { SERVICES } from '../contract/calls.ts'
import { CHECKS } from '../contract/checks.ts'
import { installContract } from '../contract/install.ts'
import { type Stage, startStage } from '../rig/index.ts'

let host: Stage
const ask = (question: string, subject?: string) =>
  host.inside((ctx, it) => ctx.get('contract')[it.question](it.subject), { question, subject })

beforeAll(async () => {
  host = await startStage({ packages: [], prepare: ({ home }) => installContract(home) })
  const hasStarted = await host.inside(
    async ctx => (await ctx.get('loader').await(), ctx.get('contract') !== undefined),
  )
  if (!hasStarted) throw new Error(`DSH could not load packages/host. It printed:\n${host.dsh.output}`)
})
afterAll(() => host?.[Symbol.asyncDispose]())

describe('public calls', () => {
  it.for(Object.entries(SERVICES))('%s', async ([name, { usedIn }]) => {
    expect(await ask('missingFrom', name), `Port ${usedIn}. DSH's ${name} lacks`).toEqual([])
  })
})

describe('patches', () => {
  it.for(Object.entries(PATCHES).filter(([, { inPage }]) => !inPage))('%s', async ([name, { target, without }]) => {
    const status = await ask('statusOf', name)
    expect(status, `Port the patch ${name}. DSH has no ${target}, so ${without}`).toBeOneOf(['found', 'unneeded'])
  })
})

describe('behaviour', () => {
  it.for(Object.keys(CHECKS))('%s', async title => expect(await ask('check', title)).toBeUndefined())

  it('web/routes.ts, web/fence.ts: a route answers the owner, and no other site', async () => {
    expect((await host.fetch('/contract')).status).toBe(200)
    expect((await host.fetch('/contract', { headers: { origin: 'http://elsewhere.invalid' } })).status).toBe(403)
  })
})
