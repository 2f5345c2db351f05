import { methodOf, type Reach, type Wrap } from './patch.ts'

interface Table {
  host?: { unit?: unknown }
}

/** Rewrites the whole file of a table's domain. Every put and delete waits for it. */
type Publish = (...args: unknown[]) => Promise<void>

export const fileWrite: Reach<object, Wrap<Publish>> = {
  find: table => methodOf((table as Table).host?.unit, 'publish'),
}
