import type { SubagentChildren } from '@dsh-subagent-suite/mapping-store'
import type { Environment } from '../environment.ts'
import { Lineage } from './lineage.ts'
import { ChildRegistry } from './registry.ts'
import type { LiveState } from './state.ts'
import { Transitions } from './transitions.ts'

/** What every part of the core depends on. */
export interface Deps extends Environment {
  lineage: Lineage
  registry: ChildRegistry
  transitions: Transitions
}

export function createDeps(environment: Environment & { store: SubagentChildren }): Deps {
  const live = new Map<string, LiveState>()
  const registry = new ChildRegistry(environment, live)
  const transitions = new Transitions(environment.store, live, registry)
  return { ...environment, lineage: new Lineage(environment.store), registry, transitions }
}
