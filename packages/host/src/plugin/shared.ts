// Each package has its own copy of `host`, perhaps of another release. Copies meet through slots on DSH's objects.

/** Raise a slot's version when what it holds changes, in shape or in meaning. Copies that differ then keep apart. */
const VERSIONS = {
  arrivals: 1,
  closing: 1,
  holders: 1,
  kept: 1,
  'lent-tools': 1,
  'owns-home': 2,
  problems: 1,
  'told-version': 1,
}

export interface Slot<T> {
  get(owner: object | undefined): T | undefined
  set(owner: object, value: T | undefined): void
  /** What the slot holds, once `create` has filled it if it was empty. */
  ensure(owner: object, create: () => T): T
}

export function sharedSlot<T>(name: keyof typeof VERSIONS): Slot<T> {
  const version = VERSIONS[name]
  // The first version has no suffix, so that it is shared with packages that were released without one.
  const key = Symbol.for(`dsh-subagent-suite.${name}${version > 1 ? `.${version}` : ''}`)
  const slotsOf = (owner: object): Record<symbol, T | undefined> => owner as Record<symbol, T | undefined>
  return {
    get: owner => owner && slotsOf(owner)[key],
    set: (owner, value) => void (slotsOf(owner)[key] = value),
    ensure: (owner, create) => (slotsOf(owner)[key] ??= create()),
  }
}
