import { Context, Service } from '@deepseek-ai/cordis'
import { afterEach, expect, it, vi } from 'vitest'
import { definePatch, methodOf } from '../src/patches/patch.ts'

afterEach(() => vi.restoreAllMocks())

const ENTRY = { target: 'door.key', why: '', sessions: '', without: 'the door stays shut' }
const patchOf = reach => definePatch({ find: door => door.lock.key, ...reach }, ENTRY)

it('says once what stays off when a target is missing, and throws where it is required', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const patch = patchOf()
  expect([{ lock: { key: 1 } }, { lock: {} }, {}].map(door => patch.probe(door))).toEqual([
    'found',
    'missing',
    'missing',
  ])
  expect(warn).not.toHaveBeenCalled()
  expect([patch.use({}), patch.use({}), patch.use({ lock: { key: 1 } })]).toEqual([undefined, undefined, 1])
  expect(warn.mock.calls).toEqual([['dsh-subagent-suite: this DSH has no door.key, so the door stays shut']])
  expect(() => patch.require({})).toThrow('this DSH has no door.key, so the door stays shut')
})

it('does not look for a target that this DSH does not need', () => {
  const warn = vi.spyOn(console, 'warn')
  const patch = patchOf({ isNeeded: () => false })
  expect([patch.probe({}), patch.use({ lock: { key: 1 } }), patch.require({})]).toEqual([
    'unneeded',
    undefined,
    undefined,
  ])
  expect(warn).not.toHaveBeenCalled()
})

async function greeter() {
  class Greeter extends Service {
    word = 'hello'
    constructor(ctx) {
      super(ctx, 'greeter')
    }
    greet(name) {
      return `${this.word} ${name}`
    }
  }
  const ctx = new Context()
  await ctx.plugin(Greeter)
  return ctx.get('greeter')
}

it('wraps a method of a Cordis service, and leaves no trace when it is undone', async () => {
  const service = await greeter()
  const undo = methodOf(service, 'greet')((stock, name) => `${String(stock(name))}!`)
  expect(service.greet('you')).toBe('hello you!')
  undo()
  expect(service.greet('you')).toBe('hello you')
  expect(Object.hasOwn(service, 'greet')).toBe(false)
  expect(methodOf(service, 'wave')).toBeUndefined()
})

it('keeps the wrapper that another plugin has put around ours since', async () => {
  const service = await greeter()
  const undo = methodOf(service, 'greet')((stock, name) => `${String(stock(name))}!`)
  const ours = service.greet.bind(service)
  service.greet = name => `(${ours(name)})`
  expect(service.greet('you')).toBe('(hello you!)')
  undo()
  expect(service.greet('you')).toBe('(hello you)')
})

it('passes through a wrapper that another plugin puts on the prototype later', async () => {
  const service = await greeter()
  methodOf(service, 'greet')((stock, name) => `${String(stock(name))}!`)
  Object.getPrototypeOf(service).greet = name => `hi ${name}`
  expect(service.greet('you')).toBe('hi you!')
})
