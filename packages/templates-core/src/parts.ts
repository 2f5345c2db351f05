import { Library } from './catalogue/library.ts'
import { Control } from './children/control.ts'
import { Roster } from './children/roster.ts'
import { Watcher } from './children/watcher.ts'
import type { Core } from './core.ts'
import { Reporter } from './results/reporter.ts'
import { Spawner } from './spawn/spawner.ts'

export interface Parts {
  library: Library
  roster: Roster
  spawner: Spawner
  reporter: Reporter
  watcher: Watcher
  control: Control
}

export function assemble(core: Core): Parts {
  const library = new Library(core.ctx, core.config)
  const roster = new Roster(core)
  const spawner = new Spawner(core, library, roster)
  const reporter = new Reporter(core, roster)
  const watcher = new Watcher(core, roster, reporter)
  const control = new Control(core, { roster, watcher, reporter })
  return { library, roster, spawner, reporter, watcher, control }
}
