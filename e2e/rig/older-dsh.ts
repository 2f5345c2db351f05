// What `./run test` runs on the older releases of DSH. Every test runs on 0.2, so a test belongs here only if it
// reaches a call that differs there.
import { globSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** By file, in whichever folder: all of it, or the tests whose name or `describe` holds one of these texts. */
export type Selection = Record<string, 'all' | string[]>

export const ON_OLDER_DSH: Record<'0.1' | '0.1.5', Selection> = {
  '0.1': {
    // Each service, call and patch, once.
    contract: 'all',
    patches: 'all',

    // Lent tools, forks and commands, across a restart.
    'across-a-kill': ['through reloads', 'to a fork', 'waits for its command'],
    'across-a-shutdown': ['after the last delete', 'a fork and its parent'],

    // Tools, presets and code mode.
    checks: ['catches a false claim', 'asks the user once', 'in code mode'],
    'checks-merges': ['wrong together', 'applies nothing after a'],
    'checks-restarts': ['applies nothing after a', 'setup command'],
    delegation: 'all',
    lending: ['works in code mode'],
    'model-habits': ['the prefix'],
    'outside-tools': ['in code mode'],
    'restarted-rights': ['tightens open and closed', 'makes up for a tightening'],
    rights: 'all',

    // Logs: how a stop, a notice, a fork and a bill are written.
    channel: ['withdraws orders at a stop', 'survives a failed turn'],
    fork: 'all',
    pipelines: ['stuck behind the wait'],
    'pipelines-worktrees': ['three commits'],
    receipts: [
      'counts what every descendant',
      'puts a receipt under each result',
      'how each command ended',
      'counts a failed attempt',
    ],
    recovery: ['reports nothing, also after a crash', 'a shutdown in the middle of delegating'],
    stops: ['of a waiting parent', 'ends at a stop'],

    // Jobs, goals, routes and closed sessions.
    briefing: ['the images of'],
    commands: 'all',
    'host-asks': 'all',
    housekeeping: 'all',
    idle: [
      'opens a closed child',
      'the agents of its workflow',
      'the model that the user picked',
      'stays in the list of a page',
    ],
    'route-pools': ['moves the child within its turn', 'falls silent', "the user's pick"],

    // Erasure, settings.yaml, and a headless profile that has no storage.
    damage: ['section of settings.yaml'],
    'delete-disk': ['stops DSH listing', 'tells open pages'],
    'delete-restarts': 'all',
    'delete-tools': [
      'shows the whole tree',
      'damaged or empty',
      'stops a running child',
      'erases a running tree',
      'in the headless profile',
    ],
    'delete-web': 'all',
    'install-headless': ['waits for background children', 'is never 0 after', "child's background command"],

    // The page: its chat rows, details column, sessions and settings.
    approvals: ['in whichever tab', 'several questions', 'after a restart'],
    panel: ['opens a child with', 'works by keyboard alone', 'only callers that DSH trusts'],
    'delegate-command': ['completes a template'],
    'panel-chat': ['draws a call with its live state', 'makes a link of an image'],
    'panel-restarts': ['recovers by itself'],
    'panel-settings': ['adds a template that the next', 'works by keyboard alone', 'says that DSH is down'],
    'panel-use': ['leaves the composer and the header usable', 'follows a rename'],
    'queue-page': ['gives a new chat a session'],
  },
  // The rig does not speak the web API of DSH 0.1.5, and these need none.
  '0.1.5': { contract: 'all', 'install-headless': 'all' },
}

export const TESTS: string = join(import.meta.dirname, '../tests')

/** The path under `TESTS` of a file of a selection. */
export function pathOf(name: string): string {
  const [path, ...others] = globSync([`${name}.test.ts`, `*/${name}.ts`], { cwd: TESTS })
  if (!path || others.length > 0) throw new Error(`There must be one e2e file named "${name}".`)
  return path
}

/** For each file that the runner starts, what the full names of its selected tests match. */
export function patternsOf(selection: Selection): Map<string, RegExp> {
  const choices = Object.entries(selection).map(([name, texts]) => {
    const wanted = texts === 'all' ? '' : `.*(${texts.map(text => text.replace(/\W/g, '\\$&')).join('|')})`
    const folder = dirname(pathOf(name))
    // A folder's files are run by the file beside it, each in a `describe` of its name.
    return folder === '.' ? { file: name, pattern: `^${wanted}` } : { file: folder, pattern: `^${name}:${wanted}` }
  })
  const byFile = Map.groupBy(choices, ({ file }) => join(TESTS, `${file}.test.ts`))
  return new Map([...byFile].map(([file, its]) => [file, new RegExp(its.map(({ pattern }) => pattern).join('|'))]))
}
