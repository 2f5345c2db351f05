import { expect, it } from 'vitest'
import { declarationsIn, exportsIn, linesReachedFrom } from '../api/surface.ts'

const source = `
import { Context } from "@deepseek-ai/cordis";
/** A {braced} remark; with a semicolon. */
type State = "on" | "off";
interface Service$1 {
  /** @internal Ours alone. */
  secret(): void;
  stop(id: string, options?: {
    force?: boolean;
  }): Promise<void>;
}
/** @internal */
interface Hidden {
  a: 1;
}
interface Job {
  schema: string;
}
declare function start(state: State): void;
declare module "@deepseek-ai/cordis" {
  interface Context {
    service: Service$1;
  }
}
export declare const name = "x";
export { type Service$1 as Service, start };
`

it('lists each public member with its whole signature, and nothing that is internal or out of reach', () => {
  expect(linesReachedFrom(['start', 'Hidden'], declarationsIn(source)).toSorted()).toEqual([
    'Context { service: Service }',
    'Service { stop(id: string, options?: { force?: boolean; }): Promise<void> }',
    'function start(state: State): void',
    'type State = "on" | "off"',
  ])
})

it('lists exports by the names that a program imports', () => {
  expect(exportsIn(source).map(({ name }) => name)).toEqual(['name', 'Service', 'start'])
})
