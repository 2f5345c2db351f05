import { Library } from '@dsh-subagent-suite/template-library'
import { tokenBudget } from './builtin/limits.ts'
import { SharedFolders } from './builtin/shared-folder.ts'
import { ChildActions } from './children/actions.ts'
import { Admission } from './children/admission.ts'
import { FactSources } from './children/child-facts.ts'
import { Deleter } from './children/deletion.ts'
import type { Deps } from './children/deps.ts'
import { Exchanges } from './children/exchanges.ts'
import { Groups } from './children/groups.ts'
import { type Kinds, kindsOf } from './children/kind.ts'
import { LogFollower } from './children/log-follower.ts'
import { runQueues } from './children/queue.ts'
import { Sessions } from './children/sessions.ts'
import { Stops } from './children/stops.ts'
import { Reporter } from './results/reporter.ts'
import { Spawner } from './spawn/spawner.ts'

/** The parts of the core that keep state. */
export interface Parts {
  library: Library
  facts: FactSources
  admission: Admission
  advanceQueues(this: void): void
  stops: Stops
  reporter: Reporter
  follower: LogFollower
  groups: Groups
  kinds: Kinds
  deleter: Deleter
  actions: ChildActions
  spawner: Spawner
  sharedFolders: SharedFolders
}

export function createParts(deps: Deps): Parts {
  const library = new Library(deps.ctx, deps.config, values => deps.options.problemOf(values, 'template'))
  const admission = new Admission(deps)
  admission.addBudget(tokenBudget(deps))
  const advanceQueues = runQueues(deps, admission)
  const exchanges = new Exchanges(deps)
  const stops = new Stops(deps, exchanges)
  const facts = new FactSources()
  facts.add(({ id }) => exchanges.factsOf(id))
  facts.add(({ state, waitsFor }) => (state === 'queued' && waitsFor ? [{ label: 'waits for', text: waitsFor }] : []))
  const reporter = new Reporter(deps)
  const follower = new LogFollower(deps, reporter)
  const groups = new Groups(deps, stops, reporter)
  const kinds = kindsOf(new Sessions(deps, follower, stops), groups, reporter)
  const deleter = new Deleter(deps, { stops, kinds, reporter })
  return {
    library,
    facts,
    admission,
    advanceQueues,
    stops,
    reporter,
    follower,
    groups,
    kinds,
    deleter,
    actions: new ChildActions(deps, { admission, exchanges, stops, kinds, reporter, deleter }),
    spawner: new Spawner(deps, { library, admission, stops }),
    sharedFolders: new SharedFolders(deps),
  }
}
