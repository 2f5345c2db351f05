import { describe, expect, it } from 'vitest'
import { under } from '@dsh-subagent-suite/template-library'
import { allows } from '@dsh-subagent-suite/tool-rules'
import { grantFor, routeFor } from '../../template-library/src/grant.ts'
import { checkRequest } from '../src/spawn/request.ts'

const [READ, WRITE, FULL] = [
  { sandbox: 'read-only', approval: 'ask' },
  { sandbox: 'workspace-write', approval: 'ask' },
  { sandbox: 'danger-full-access', approval: 'never' },
]

describe("a new child's preset and rights", () => {
  const grant = (template, preset, rights) =>
    grantFor({ id: 't', ...template }, { preset, rights }, ['code', 'minimal'])

  it.each([
    [{}, 'code', READ, 'standard', 'read-only'],
    [{ permission: 'workspace-write' }, 'standard', READ, 'standard', 'read-only'],
    [{ permission: 'read-only' }, 'code', FULL, 'standard', 'read-only'],
    [{ toolFilter: { allow: [] } }, 'code', WRITE, 'standard', 'workspace-write'],
    [{ toolFilter: { deny: [] } }, 'code', WRITE, 'code', 'workspace-write'],
    [{ preset: 'code' }, 'code', WRITE, 'code', 'workspace-write'],
    [{ preset: 'minimal' }, 'standard', FULL, 'minimal', 'danger-full-access'],
  ])('of %j under %s with %j are %s and %s', (template, parentPreset, rights, preset, sandbox) => {
    expect(grant(template, parentPreset, rights)).toMatchObject({ preset, rights: { sandbox } })
  })

  it('never include an unconfined preset that the parent lacks', () => {
    expect(() => grant({ preset: 'minimal' }, 'code', WRITE)).toThrow('outside your sandbox')
    expect(() => grant({ preset: 'code' }, 'code', READ)).toThrow('outside your sandbox')
  })
})

it('lowers rights to a ceiling, and never raises them', () => {
  expect(under(READ, FULL)).toEqual(READ)
  expect(under(WRITE, READ)).toEqual(READ)
  expect(under(FULL, READ)).toEqual(READ)
  expect(under({ ...WRITE, approval: 'never' }, READ)).toEqual({ ...READ, approval: 'never' })
})

it("takes the effort of the pool, else the template, else the parent's route", () => {
  const parent = { provider: 'p', model: 'm', reasoningEffort: 'high' }
  const other = { provider: 'q', model: 'n' }
  expect(routeFor({}, parent)).toEqual(parent)
  expect(routeFor(other, parent)).toEqual(other)
  expect(routeFor({ reasoningEffort: 'low' }, parent, other)).toEqual({ ...other, reasoningEffort: 'low' })
  expect(routeFor({ reasoningEffort: 'low' }, other, parent)).toEqual(parent)
})

it('counts a name in characters and a prompt in bytes', () => {
  expect(() => checkRequest({ name: '😀'.repeat(200), prompt: 'x'.repeat(2 ** 20) })).not.toThrow()
  expect(() => checkRequest({ name: '😀'.repeat(201), prompt: 'x' })).toThrow('200 characters')
  expect(() => checkRequest({ name: 'a', prompt: 'é'.repeat(2 ** 19 + 1) })).toThrow('1 MB')
  expect(() => checkRequest({ name: '*', prompt: 'x' })).toThrow('stands for all')
})

it('lets deny beat allow', () => {
  const filter = { allow: ['mcp_*', 'read'], deny: ['mcp_db*'] }
  const names = ['read', 'read_image', 'mcp_web', 'mcp_db_drop']
  expect(names.filter(name => allows(filter, name))).toEqual(['read', 'mcp_web'])
})

it('ignores the case of tool names', () => {
  expect(['bash', 'mcp__GitHub__push'].some(name => allows({ deny: ['Bash', 'mcp__github__*'] }, name))).toBe(false)
  expect(allows({ allow: ['Read'] }, 'read')).toBe(true)
})
