// The one way to reach something private of DSH. This folder is bundled for the page too, so it imports nothing of Node.
import type { Context, Fiber } from '@deepseek-ai/cordis'
import type { Disposer } from '../dsh.ts'
import { warn } from '../plugin/warnings.ts'

/** What a patch's file exports. `Subject` is what it is applied to, such as a context or an agent. */
export interface Reach<Subject, Handle> {
  /** False where this DSH has a public way, or lacks the feature. Left out, the patch is always needed. */
  isNeeded?(subject: Subject): boolean
  /** Looks for the target, and changes nothing. What it returns reads or wraps the target. */
  find(subject: Subject): Handle | undefined
}

/** A patch's row in the table. */
export interface Entry {
  /** The private members that it reads or wraps. */
  target: string
  why: string
  /** Whose sessions it touches. */
  sessions: string
  /** What stays off if the target is missing, as a sentence for the user. */
  without: string
  /** It patches DSH's page, not its process. */
  inPage?: true
}

export type Status = 'found' | 'missing' | 'unneeded'

export interface Patch<Subject, Handle> extends Entry {
  /** Installs nothing and prints nothing. */
  probe(subject: Subject): Status
  /** Undefined if the patch is not needed, or if its target is missing. The latter is reported once. */
  use(subject: Subject): Handle | undefined
  /** Whether the target is there, or not needed. If not, that is reported once. */
  check(subject: Subject): boolean
  /** For work that must not go on without the patch. Throws if it is needed and its target is missing. */
  require(subject: Subject): Handle | undefined
}

export function definePatch<Subject, Handle>(reach: Reach<Subject, Handle>, entry: Entry): Patch<Subject, Handle> {
  const complaint = `this DSH has no ${entry.target}, so ${entry.without}`
  let reported = false

  function look(subject: Subject): { status: Status; handle?: Handle } {
    try {
      if (reach.isNeeded?.(subject) === false) return { status: 'unneeded' }
      const handle = reach.find(subject)
      return handle === undefined ? { status: 'missing' } : { status: 'found', handle }
    } catch {
      // A private member on the way to the target has changed its shape.
      return { status: 'missing' }
    }
  }

  function lookAndReport(subject: Subject): ReturnType<typeof look> {
    const seen = look(subject)
    if (seen.status === 'missing' && !reported) warn(complaint)
    reported ||= seen.status === 'missing'
    return seen
  }

  return {
    ...entry,
    probe: subject => look(subject).status,
    use: subject => lookAndReport(subject).handle,
    check: subject => lookAndReport(subject).status !== 'missing',
    require(subject) {
      const { status, handle } = look(subject)
      if (status === 'missing') throw new Error(complaint)
      return handle
    },
  }
}

/** Installs a patch each time that the service which it targets starts, and undoes it when that service ends. */
export const keepInstalled = <Handle>(
  ctx: Context,
  service: string,
  patch: Patch<Context, Handle>,
  install: (handle: Handle) => Disposer,
): Fiber =>
  ctx.inject([service], scope => {
    const handle = patch.use(scope)
    if (handle) scope.effect(() => install(handle))
  })

export type Patches<Reaches> = {
  [Name in keyof Reaches]: Reaches[Name] extends Reach<infer Subject, infer Handle> ? Patch<Subject, Handle> : never
}

/** Joins each patch's code to its row. */
export function definePatches<Reaches extends Record<keyof Reaches, Reach<unknown, unknown>>>(
  reaches: Reaches,
  table: Record<keyof Reaches, Entry>,
): Patches<Reaches> {
  const names = Object.keys(table) as (keyof Reaches)[]
  return Object.fromEntries(names.map(name => [name, definePatch(reaches[name], table[name])])) as Patches<Reaches>
}

type Method = (...args: never[]) => unknown

/** Stands in for a method. `stock` is what the method was, bound to the object that is being called. */
export type Wrapper<M extends Method> = (stock: M, ...args: Parameters<M>) => ReturnType<M>

/** Installs a wrapper, until the disposer runs. */
export type Wrap<M extends Method> = (wrapper: Wrapper<M>) => Disposer

/**
 * How to wrap one object's method, or undefined if it has no such method. If another plugin has wrapped it since, the
 * disposer leaves our wrapper in place, where it only passes calls on.
 */
export function methodOf<M extends Method>(object: unknown, name: string): Wrap<M> | undefined {
  const target = object as Record<string, M> | undefined
  if (typeof target?.[name] !== 'function') return undefined
  // Through descriptors, because a Cordis service is a proxy that gives a new function at each read.
  const own = (): PropertyDescriptor | undefined => Object.getOwnPropertyDescriptor(target, name)
  return wrapper => {
    const before = own()
    let active = true
    function wrapped(this: unknown, ...args: Parameters<M>): unknown {
      const method = (before?.value ?? (Object.getPrototypeOf(target) as Record<string, M>)[name]) as M
      const stock = method.bind(this ?? target) as M
      return active ? wrapper(stock, ...args) : stock(...args)
    }
    Object.defineProperty(target, name, { ...before, value: wrapped, writable: true, configurable: true })
    return () => {
      active = false
      if (own()?.value !== wrapped) return
      if (before) Object.defineProperty(target, name, before)
      else Reflect.deleteProperty(target, name)
    }
  }
}
