import { Library } from '@dsh-subagent-suite/template-library'
import { tokenBudget } from './builtin/limits.ts'
import { SharedFolders } from './builtin/shared-folder.ts'
import { ChildActions } from './children/actions.ts'
import { Admission } from './children/admission.ts'
import { Exchanges } from './children/exchanges.ts'
import { FactSources } from './children/facts.ts'
import { Groups } from './children/groups.ts'
import { LogFollower } from './children/log-follower.ts'
import { Queue } from './children/queue.ts'
import { ChildRegistry } from './children/registry.ts'
import { Stops } from './children/stops.ts'
import { Waiting } from './children/waiting.ts'
import type { Deps } from './deps.ts'
import { Reporter } from './results/reporter.ts'
import { Spawner } from './spawn/spawner.ts'

/** The parts of the plugin that keep state. */
export interface Services {
  library: Library
  registry: ChildRegistry
  facts: FactSources
  admission: Admission
  queue: Queue
  waiting: Waiting
  stops: Stops
  reporter: Reporter
  follower: LogFollower
  groups: Groups
  actions: ChildActions
  spawner: Spawner
  sharedFolders: SharedFolders
}

export function createServices(deps: Deps): Services {
  const library = new Library(deps.ctx, deps.config, values => deps.options.problemOf(values, 'template'))
  const registry = new ChildRegistry(deps)
  const admission = new Admission(deps, registry)
  admission.addBudget(tokenBudget(deps, registry))
  const queue = new Queue(deps, registry, admission)
  const exchanges = new Exchanges(deps, registry)
  const stops = new Stops(deps, registry, exchanges)
  const facts = new FactSources()
  facts.add(({ id }) => exchanges.factsOf(id))
  facts.add(({ queued, waitsFor }) => (queued && waitsFor ? [{ label: 'waits for', text: waitsFor }] : []))
  const reporter = new Reporter(deps, registry)
  const follower = new LogFollower(deps, registry, reporter)
  const groups = new Groups(deps, { registry, follower, reporter })
  const actions = new ChildActions(deps, { registry, admission, exchanges, stops, follower, reporter, groups })
  const spawner = new Spawner(deps, { library, registry, admission, stops })
  const sharedFolders = new SharedFolders(deps, registry)
  return {
    library,
    registry,
    facts,
    admission,
    queue,
    waiting: new Waiting(deps, registry, admission),
    stops,
    reporter,
    follower,
    groups,
    actions,
    spawner,
    sharedFolders,
  }
}
